"""Plain text, which may also be a chat or a table."""

import re
from itertools import pairwise

from whowrote.ingest.decoding import decode
from whowrote.ingest.formats import chat, exports
from whowrote.ingest.formats.columns import HEADER_ROWS, LONGEST_HEADING, names_author_and_text
from whowrote.ingest.formats.piece import Piece

_HEAD = 100_000
_SEPARATOR = re.compile("\t|[,;](?! )")


def read(data: bytes) -> list[Piece]:
    text = decode(data)
    if _is_table(text):
        from whowrote.ingest.formats import delimited

        return delimited.rows_of(text)
    return chat.in_text(text) or [exports.piece(text)]


def _is_table(text: str) -> bool:
    """Excel gives tab-separated tables the suffix .txt."""
    lines = filter(str.strip, text[:_HEAD].split("\n", HEADER_ROWS)[:HEADER_ROWS])
    return any(names_author_and_text(_SEPARATOR.split(one)) for one, two in pairwise(lines) if _has_cells(one, two))


def _has_cells(header: str, row: str) -> bool:
    separator = _SEPARATOR.search(header) if len(header) < 20 * LONGEST_HEADING else None
    return separator is not None and (separator[0] in row or row.startswith('"'))
