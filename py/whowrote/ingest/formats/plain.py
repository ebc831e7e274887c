"""Plain text."""

import re

from whowrote.ingest.decoding import decode
from whowrote.ingest.formats import exports
from whowrote.ingest.formats.piece import Piece


def read(data: bytes) -> list[Piece]:
    text = decode(data)
    start = text[:300].lower()
    # Excel gives tab-separated tables the suffix .txt.
    if "author" in start and any({"author", "text"} <= _cells(line) for line in start.splitlines()):
        from whowrote.ingest.formats import delimited

        return delimited.rows_of(text)
    return [exports.piece(text)]


def _cells(line: str) -> set[str]:
    return {cell.strip(' "') for cell in re.split("\t|[,;](?! )", line)}
