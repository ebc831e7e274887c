"""Excel workbooks: every visible sheet that has a header."""

import warnings
from collections.abc import Iterator
from io import BytesIO
from itertools import chain, islice
from typing import Any
from zipfile import ZipFile

from whowrote.errors import WhowroteError
from whowrote.ingest.formats import table
from whowrote.ingest.formats.columns import HEADER_ROWS, find_header
from whowrote.ingest.formats.piece import Piece
from whowrote.ingest.zips import packed, read_member

_COLUMNS = 200
_ROWS = 1 << 20
# openpyxl knows only the second of each pair. Excel writes the first for “Strict Open XML”.
_STRICT = {
    b"purl.oclc.org/ooxml/spreadsheetml/main": b"schemas.openxmlformats.org/spreadsheetml/2006/main",
    b"purl.oclc.org/ooxml/officeDocument/": b"schemas.openxmlformats.org/officeDocument/2006/",
}


def read(archive: ZipFile, data: bytes) -> list[Piece]:
    from openpyxl import load_workbook

    # openpyxl parses the parts itself, so sizes and entities are checked first.
    for info in archive.infolist():
        if b"<!ENTITY" in read_member(archive, info).replace(b"\0", b""):
            raise WhowroteError("entities", "defines XML entities, which no spreadsheet needs. Save it as .csv.")
    if b"purl.oclc.org/ooxml" in read_member(archive, "xl/workbook.xml"):
        data = packed((name, _transitional(read_member(archive, name))) for name in archive.namelist())
    with warnings.catch_warnings(action="ignore"):
        workbook = load_workbook(BytesIO(data), read_only=True, data_only=True, keep_links=False)
        sheets = [_sheet(sheet) for sheet in workbook.worksheets if sheet.sheet_state == "visible"]
    if all(sheet is None for sheet in sheets):
        raise table.no_header()
    return [piece for sheet in sheets for piece in sheet or ()]


def _transitional(part: bytes) -> bytes:
    for strict, usual in _STRICT.items():
        part = part.replace(strict, usual)
    return part


def _sheet(sheet: Any) -> list[Piece] | None:
    rows = _rows(sheet)
    top = list(islice(rows, HEADER_ROWS))
    if not (header := find_header([row for _, row in top])):
        return None
    return table.under(top[header[0]][1], chain(top[header[0] + 1 :], rows))


def _rows(sheet: Any) -> Iterator[tuple[int, list[str]]]:
    from openpyxl.utils.escape import unescape

    sheet.reset_dimensions()  # Some programs state them wrongly.
    for number, row in enumerate(islice(sheet.iter_rows(values_only=True), _ROWS), 1):
        if any(row):
            yield number, ["" if cell is None else unescape(str(cell)) for cell in row[:_COLUMNS]]
