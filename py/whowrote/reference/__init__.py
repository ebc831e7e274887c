"""What is common and what is personal in a language, learnt from reference authors."""
