"""Numerics that know nothing of text."""
