"""Tests on the known texts."""
