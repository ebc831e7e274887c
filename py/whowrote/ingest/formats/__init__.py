"""One module per file format, each with `read(data) -> list[Piece]`, imported when first needed."""

from whowrote.ingest.formats import plain
from whowrote.ingest.formats.piece import Piece


def read_pieces(name: str, data: bytes) -> list[Piece]:
    return plain.read(data)
