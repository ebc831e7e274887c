"""Bytes to documents: file formats, who wrote which file, clean-up and limits."""
