"""Texts as tokens and counts, and the passages that they share."""
