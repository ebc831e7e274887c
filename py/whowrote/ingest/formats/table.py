"""Rows of author, title and text, under a header that names the columns."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from whowrote.errors import WhowroteError
from whowrote.ingest import limits
from whowrote.ingest.formats import html
from whowrote.ingest.formats.piece import Piece

HEADER_ROWS = 30

# In order of preference.
_NAMES = {
    "author": "author authors authorname authorid writer autor autorin auteur autore автор 作者 student sender from "
    "speaker username user name label",
    "title": "title titel titre título titulo titolo название 标题 work subject headline filename file id",
    "text": "text texts fulltext texte texto testo tekst текст 文本 正文 content contents body essay message passage "
    "excerpt sample review post comment answer response document",
}
_TEXT_IN_NAME = re.compile(r"^text|(?<!con)text$|content$|body$")
_TAG = re.compile(r"</(?:p|b|i|a|em|strong|div|span|li)>|<br ?/?>")


@dataclass(frozen=True)
class Columns:
    author: int | None
    title: int | None
    text: int


def columns_of(row: Sequence[str]) -> Columns | None:
    """Where each column is, if this row is a header."""
    names = [re.sub(r"\(.*\)|[\W_]", "", cell.casefold()) if len(cell) < 60 else "…" for cell in row]
    author, title, text = (
        next((names.index(name) for name in known.split() if name in names), None) for known in _NAMES.values()
    )
    if text is not None and author is None:
        author = next((place for place, name in enumerate(names) if "author" in name), None)
    elif author is not None and text is None:
        text = next((place for place, name in enumerate(names) if _TEXT_IN_NAME.search(name)), None)
    return None if text is None else Columns(author, title, text)


def find_header(rows: Sequence[Sequence[str]]) -> tuple[int, Columns] | None:
    """The row that names the most columns, since a title above the table may be “Texts”."""
    found = [(number, columns) for number, row in enumerate(rows[:HEADER_ROWS]) if (columns := columns_of(row))]
    return max(found, key=lambda header: named(header[1]), default=None)


def named(columns: Columns) -> int:
    return 1 + (columns.author is not None) + (columns.title is not None)


def no_header() -> WhowroteError:
    return WhowroteError("no-header", "has no column headed “text”. Head its columns author, title and text.")


def pieces(rows: Iterable[tuple[int, Sequence[str]]], columns: Columns) -> list[Piece]:
    """`rows` are those under the header, each with its number."""
    found = []
    for number, row in rows:
        author, title, text = (
            row[place] if place is not None and place < len(row) else ""
            for place in (columns.author, columns.title, columns.text)
        )
        if not (author + title + text).strip() or (len(text) < 60 and columns_of(row) == columns):
            continue
        piece = html.body(text) if _TAG.search(text) else Piece(text)  # Sites export their posts with the markup.
        name = None if columns.author is None else author
        found.append(replace(piece, author=name, title=title.strip() or f"Row {number}"))
        if len(found) > limits.TEXTS:
            raise WhowroteError("too-large", f"has more than {limits.TEXTS:,} rows. Add fewer, or join short texts.")
    return found
