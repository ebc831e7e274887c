"""Plain text."""

import re

from whowrote.ingest.decoding import decode
from whowrote.ingest.formats import delimited
from whowrote.ingest.formats.piece import Piece

# Excel gives tab-separated tables the suffix .txt.
_TABLE_HEADER = re.compile(r'^(?=.*\bauthor"?(?:\t|\r?$))(?=.*\btext"?(?:\t|\r?$))', re.IGNORECASE | re.MULTILINE)


def read(data: bytes) -> list[Piece]:
    text = decode(data)
    is_table = "\t" in text[:300] and _TABLE_HEADER.search(text[:300])
    return delimited.rows_of(text) if is_table else [Piece(text)]
