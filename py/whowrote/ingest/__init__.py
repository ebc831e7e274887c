"""Bytes to documents: file formats, who wrote which file, clean-up and limits."""

from whowrote.ingest.decoding import decode
from whowrote.ingest.reading import read_files, read_paths, read_text

__all__ = ["decode", "read_files", "read_paths", "read_text"]
