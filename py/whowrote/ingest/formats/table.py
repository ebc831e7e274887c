"""A table's rows as texts, by the columns that the user chose or that its header names."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from html import unescape
from itertools import islice

from whowrote.errors import WhowroteError
from whowrote.ingest import limits
from whowrote.ingest.formats import html
from whowrote.ingest.formats.chat import discord
from whowrote.ingest.formats.chat.message import own_words
from whowrote.ingest.formats.columns import LONGEST_HEADING, Columns, columns_of, names_of
from whowrote.ingest.formats.piece import Piece, Table
from whowrote.ingest.formats.times import times_of
from whowrote.ingest.refusals import printable, quoted
from whowrote.results.attribution import Finding
from whowrote.results.layout import Layout

ASSUMED_AUTHOR = "assumed-column"
UNTITLED = re.compile(r"Row \d+")
_TAG = re.compile(r"</(?:p|b|i|a|em|strong|div|span|li)>|<br ?/?>")
_NOT_A_TAG = re.compile(r"<(?![^<>]*>)")
_ENTITY = re.compile(r"&#?\w{1,9};")
_PROSE_BYTES = 40
# How many times more a column must hold than any other to be taken for the text.
_BY_FAR = 3


def no_header() -> WhowroteError:
    return WhowroteError("no-header", "has no column headed “text”. Head its columns author, title and text.")


def under(header: Sequence[str], rows: Iterable[tuple[int, Sequence[str]]], *, posts: bool = False) -> list[Piece]:
    """What a reader gives for a table. `rows` are those under the header, each with its number."""
    names = names_of(header)
    entries = list(islice(((number, row) for number, row in rows if _is_entry(row, names)), limits.MESSAGES + 1))
    limits.check_messages(len(entries))
    table = Table([printable(heading) for heading in header], entries, posts)
    return discord.from_table(table) or [Piece("", table=table)]


def _is_entry(row: Sequence[str], names: tuple[str, ...]) -> bool:
    """Not an empty row, nor the header again."""
    longest = max((len(cell.strip()) for cell in row), default=0)
    return longest >= LONGEST_HEADING or (longest > 0 and names_of(row) != names)


def cells(table: Table, *places: int | None) -> list[str]:
    """A column, or several joined."""
    return [" ".join(row[p] for p in places if p is not None and p < len(row)).strip() for _, row in table.rows]


def chosen_columns(table: Table, layout: Layout) -> Columns:
    columns = columns_of(table.header)
    if layout.author_column:
        is_one = layout.author_column in table.header
        parts = [layout.author_column] if is_one else layout.author_column.split("+")
        columns = replace(columns, author=tuple(_place(table, part) for part in parts), account=None)
    return replace(
        columns,
        texts=(_place(table, layout.text_column),) if layout.text_column else columns.texts,
        title=_place(table, layout.title_column) if layout.title_column else columns.title,
        time=_place(table, layout.time_column) if layout.time_column else columns.time,
    )


def _place(table: Table, heading: str) -> int:
    headings = [each.casefold() for each in table.header]
    if (wanted := printable(heading).casefold()) not in headings:
        raise WhowroteError("no-column", f"has no column “{printable(heading)}”. Choose among {quoted(table.header)}.")
    return headings.index(wanted)


def pieces(table: Table, layout: Layout) -> tuple[list[Piece], list[Finding]]:
    """The rows, and what was assumed about them, in words that follow the file's name."""
    columns = chosen_columns(table, layout)
    place = columns.texts[0] if layout.text_column else _text_column(table, columns)
    notes = []
    if place not in columns.texts:
        notes.append(Finding("assumed-text", f"was read with “{table.header[place]}” as its text column."))
    unnamed = [heading for p, heading in enumerate(table.header) if p != place and _could_be_authors(table, columns, p)]
    authors: Sequence[str | None] = cells(table, *columns.author)
    if not columns.author:
        authors = [None] * len(table.rows)
        if unnamed:
            notes.append(Finding(ASSUMED_AUTHOR, f"has no column headed “author”, only {quoted(unnamed)}."))
    elif columns.has_first_names_only and not layout.author_column:
        heading = table.header[columns.author[0]]
        notes.append(Finding(ASSUMED_AUTHOR, f"names its authors only by “{heading}”, which people may share."))
        if any(_splits(authors, cells(table, table.header.index(other))) for other in unnamed):
            authors = [""] * len(table.rows)
    accounts, times = cells(table, columns.account), times_of(cells(table, columns.time))
    rows = zip(table.rows, cells(table, place), authors, cells(table, columns.title), accounts, times, strict=True)
    found = []
    for (number, _), cell, author, title, account, time in rows:
        if cell or author or title:
            body = _without_markup(cell)
            text = own_words(body.text) if table.posts else body.text
            found.append(Piece(text, body.removed, author, title or f"Row {number}", "row", account or None, time))
    return found, notes


def _without_markup(cell: str) -> Piece:
    """Sites export their posts with the tags, or only with the entities."""
    if _TAG.search(cell):
        return html.body(_NOT_A_TAG.sub("&lt;", cell))
    return Piece(_ENTITY.sub(lambda entity: unescape(entity[0]), cell))


def _could_be_authors(table: Table, columns: Columns, place: int) -> bool:
    if place in (*columns.author, columns.title, columns.time, *columns.texts) or not table.header[place]:
        return False
    values = [row[place] for _, row in table.rows[:100] if place < len(row)]
    return any(map(str.isalpha, "".join(values))) and max(map(len, values)) < LONGEST_HEADING


def _splits(names: Sequence[str | None], others: Sequence[str]) -> bool:
    return len(set(zip(names, others, strict=True))) > len(set(names))


def _text_column(table: Table, columns: Columns) -> int:
    """Of several, such as an essay and a marker's comment, the one that holds by far the most.

    Other columns count only if none is headed as a text, or if that one holds ids, as “text” does in quanteda's tables.
    """
    remedy = f"Head its columns author, title and text, or choose the text column among {quoted(table.header)}."
    refusal = WhowroteError("no-header", f"has no column headed “text”. {remedy}")
    if columns.certainty < 2 and any(len(heading.split()) > 2 for heading in table.header):
        raise refusal  # The header may well be a first row of data.
    if any(" " in cell or not cell.isascii() for place in columns.texts for cell in cells(table, place)):
        return _fullest(table, columns.texts)
    sizes = {place: _size(table, place) for place in range(len(table.header)) if place not in columns.author}
    place = max(sizes, key=sizes.__getitem__, default=None)
    is_prose = place is not None and sizes[place] > _PROSE_BYTES * len(table.rows)
    if place is not None and is_prose and all(_BY_FAR * sizes[p] < sizes[place] for p in sizes if p != place):
        return place
    if columns.texts:
        return _fullest(table, columns.texts)
    raise refusal


def _size(table: Table, place: int) -> int:
    return sum(len(cell.encode(errors="ignore")) for cell in cells(table, place))


def _fullest(table: Table, places: Sequence[int]) -> int:
    if len(places) == 1:
        return places[0]
    sizes = {place: _size(table, place) for place in places}
    fullest, other, *_ = sorted(sizes, key=sizes.__getitem__, reverse=True)
    if _BY_FAR * sizes[other] > sizes[fullest]:
        first, second = sorted((fullest + 1, other + 1))
        remedy = "Head only one of them “text”, or choose the text column."
        raise WhowroteError("ambiguous", f"has texts in columns {first} and {second}. {remedy}")
    return fullest
