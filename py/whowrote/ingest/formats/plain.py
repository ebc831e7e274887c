"""Plain text."""

from whowrote.ingest.decoding import decode
from whowrote.ingest.formats.piece import Piece


def read(data: bytes) -> list[Piece]:
    return [Piece(decode(data))]
