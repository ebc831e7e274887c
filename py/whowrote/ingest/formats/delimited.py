"""CSV and TSV. The separator is the one under which a header appears."""

import csv
from collections.abc import Iterator
from contextlib import suppress
from io import StringIO
from itertools import islice

from whowrote.errors import WhowroteError
from whowrote.ingest import limits
from whowrote.ingest.cleanup import with_plain_newlines
from whowrote.ingest.decoding import decode
from whowrote.ingest.formats import table
from whowrote.ingest.formats.columns import HEADER_ROWS, find_header
from whowrote.ingest.formats.piece import Piece

_SEPARATORS = ",;\t|"


def read(data: bytes) -> list[Piece]:
    return rows_of(decode(data))


def rows_of(text: str) -> list[Piece]:
    csv.field_size_limit(max(csv.field_size_limit(), limits.FILE_BYTES))
    lines = list(StringIO(with_plain_newlines(text).replace("\0", "")))
    # Line by line, so that a stray quotation mark in a title cannot swallow the header.
    tops = {s: [_cells(line[:10_000], s) for line in lines[:HEADER_ROWS]] for s in _SEPARATORS}
    headers = [(separator, *header) for separator, top in tops.items() if (header := find_header(top))]
    if not headers:
        if not text.strip():
            return []
        raise table.no_header()
    separator, place, _ = max(headers, key=lambda h: (h[2], -h[1] * (h[2] == 1), len(tops[h[0]][h[1]])))
    headings = tops[separator][place]
    width = len(headings)
    if separator == "\t":
        # Most programs write tab-separated text without quoting it, so a text may well start with a quotation mark.
        with suppress(WhowroteError):
            return table.under(headings, _rows(lines, place + 1, separator, width))
        if all(line.count("\t") == width - 1 for line in lines[place:] if line.strip()):
            return table.under(headings, enumerate((line.split("\t") for line in lines[place + 1 :]), place + 2))
    return table.under(headings, _rows(lines, place + 1, separator, width))


def _cells(line: str, separator: str) -> list[str]:
    return next(csv.reader([line], delimiter=separator, skipinitialspace=True), [])


def _rows(lines: list[str], first: int, separator: str, width: int) -> Iterator[tuple[int, list[str]]]:
    reader = csv.reader(islice(lines, first, None), delimiter=separator, skipinitialspace=True, strict=True)
    number = first + 1
    try:
        for row in reader:
            if any(map(str.strip, row[width:])):
                raise WhowroteError(
                    "ragged",
                    f"has {len(row)} cells on line {number} and {width} in its header. "
                    f"Put quotation marks around cells that hold {separator!r}.",
                )
            yield number, row
            number = first + reader.line_num + 1
    except csv.Error as error:
        raise WhowroteError(
            "ragged",
            f"has a quoted cell on line {number} that does not end properly. "
            "Close it, double any quotation marks inside it, or save the table as .xlsx.",
        ) from error
