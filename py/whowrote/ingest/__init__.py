"""Bytes to documents: file formats, who wrote which file, clean-up and limits."""

from typing import TYPE_CHECKING

from whowrote.ingest.decoding import decode
from whowrote.ingest.reading import read_text

__all__ = ["decode", "read_files", "read_paths", "read_text"]

if TYPE_CHECKING:
    from whowrote.ingest.files import read_files, read_paths
else:
    # The page starts without what only files need.
    def __getattr__(name: str) -> object:
        if name not in __all__:
            raise AttributeError(name)
        from whowrote.ingest import files

        return getattr(files, name)
