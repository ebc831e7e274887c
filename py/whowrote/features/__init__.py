"""Documents to tokens and counts."""
