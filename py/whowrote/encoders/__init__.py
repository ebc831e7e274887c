"""Text to vectors, without labels."""
