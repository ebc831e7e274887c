"""Tells who wrote a text, with a measured error rate."""
