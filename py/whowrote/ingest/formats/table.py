"""Rows of author, title and text, under a header that names the columns."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import islice

from whowrote.errors import WhowroteError
from whowrote.ingest import limits
from whowrote.ingest.formats import html
from whowrote.ingest.formats.piece import Piece

HEADER_ROWS = 30

# In order of preference.
_AUTHOR, _PERSON, _TITLE, _TEXT = map(
    str.split,
    (
        "author authors authorname authorid writer autor autorin auteur autore verfasser автор 作者 poet creator",
        "studentname student pupil schüler élève alumno studentid sender from speaker username user name yourname "
        "fullname nom nombre nome naam имя 姓名 label email emailaddress",
        "title titel titre título titulo titolo название заголовок 标题 work subject headline filename file id",
        "text texts fulltext texte texto testo tekst текст 文本 正文 content contents inhalt contenu contenido 内容 "
        "body essay message passage excerpt sample review post comment answer response document poem story article "
        "speech letter tweet transcript lyrics aufsatz",
    ),
)
_NAME_PART = re.compile(r"(?:author|student)?(?:(?:first|given|last|family|sur|fore|vor|nach)name|first|last|prénom)")
# “Post author” and “Author's name” are the author, and “author_gender” is not.
_LONGER_AUTHOR = re.compile(r".*author(?:s?(?:full|user|display)?(?:name|nm|id|code|label))?")
_LONGEST_NAME = 60
_WORD = re.compile(r"[^\W\d_]+")
_TAG = re.compile(r"</(?:p|b|i|a|em|strong|div|span|li)>|<br ?/?>")
_NOT_A_TAG = re.compile(r"<(?![^<>]*>)")


@dataclass(frozen=True)
class Columns:
    """`texts` are the columns that could hold the text, and `certainty` grows with each one that is plainly named."""

    names: tuple[str, ...]
    author: tuple[int, ...]
    title: int | None
    texts: tuple[int, ...]
    certainty: int


def _words(cell: str) -> list[str]:
    spaced = re.sub(r"\(.*\)|(?<=[a-z])(?=[A-Z])", " ", cell) if len(cell) < _LONGEST_NAME else ""
    return _WORD.findall(spaced.casefold())


def _names(row: Sequence[str]) -> tuple[str, ...]:
    return tuple("".join(_words(cell)) for cell in row)


def columns_of(row: Sequence[str]) -> Columns | None:
    """Where each column is, if this row is a header. A longer name counts by its last word, as in “Your essay”."""
    names = _names(row)
    endings = tuple(words[-1] if 0 < len(words := _words(cell)) <= 4 else "" for cell in row)
    texts = [place for place, name in enumerate(names) if name == "text"] or [
        place for place, name in enumerate(names) if name in _TEXT or endings[place] in _TEXT
    ]
    if not texts:
        return None
    author, title = _author(names), _first(names, _TITLE)
    plain = {*_AUTHOR, *_PERSON, *_TITLE, *_TEXT}
    certainty = sum(1 + (names[place] in plain) for place in (*author[:1], title, texts[0]) if place is not None)
    return Columns(names, author, title, tuple(texts), certainty)


def _author(names: Sequence[str]) -> tuple[int, ...]:
    """One column, or those that hold the parts of a name."""
    longer = [name for name in names if _LONGER_AUTHOR.fullmatch(name)]
    if (place := _first(names, [*_AUTHOR, *longer])) is not None:
        return (place,)
    parts = tuple(place for place, name in enumerate(names) if _NAME_PART.fullmatch(name))
    if len(parts) < 2 and (place := _first(names, _PERSON)) is not None:
        return tuple(sorted({place, *parts})) if names[place] in ("name", "nom") else (place,)
    return parts


def _first(names: Sequence[str], wanted: Sequence[str]) -> int | None:
    return next((names.index(name) for name in wanted if name in names), None)


def find_header(rows: Sequence[Sequence[str]]) -> tuple[int, Columns] | None:
    """The row that names the most columns, since a title above the table may be “Texts”."""
    found = [(number, columns) for number, row in enumerate(rows[:HEADER_ROWS]) if (columns := columns_of(row))]
    # In a table without a header, a short text may happen to end in such a word.
    plausible = [(number, columns) for number, columns in found if columns.certainty > 1]
    return max(plausible, key=lambda header: header[1].certainty, default=None)


def no_header() -> WhowroteError:
    return WhowroteError("no-header", "has no column headed “text”. Head its columns author, title and text.")


def pieces(rows: Iterable[tuple[int, Sequence[str]]], columns: Columns) -> list[Piece]:
    """`rows` are those under the header, each with its number."""
    filled = list(islice(((n, row) for n, row in rows if _is_entry(row, columns)), limits.TEXTS + 1))
    if len(filled) > limits.TEXTS:
        raise WhowroteError("too-large", f"has more than {limits.TEXTS:,} rows. Add fewer, or join short texts.")
    place = _text_column([row for _, row in filled], columns)
    found = []
    for number, row in filled:
        text = _cell(row, place)
        # Sites export their posts with the markup.
        piece = html.body(_NOT_A_TAG.sub("&lt;", text)) if _TAG.search(text) else Piece(text)
        author = " ".join(_cell(row, part) for part in columns.author) if columns.author else None
        found.append(replace(piece, author=author, title=_cell(row, columns.title).strip() or f"Row {number}"))
    return found


def _cell(row: Sequence[str], place: int | None) -> str:
    return row[place] if place is not None and place < len(row) else ""


def _is_entry(row: Sequence[str], columns: Columns) -> bool:
    """Not an empty row, nor the header again."""
    is_filled = any(_cell(row, place).strip() for place in (*columns.author, columns.title, *columns.texts))
    return is_filled and (len(_cell(row, columns.texts[0])) >= _LONGEST_NAME or _names(row) != columns.names)


def _text_column(rows: list[Sequence[str]], columns: Columns) -> int:
    """Of several, such as an essay and a marker's comment, the one that holds by far the most."""
    sizes = {place: sum(len(_cell(row, place)) for row in rows) for place in columns.texts}
    longest, *others = sorted(sizes, key=sizes.__getitem__, reverse=True)
    if others and 3 * sizes[others[0]] > sizes[longest]:
        first, second = sorted((longest + 1, others[0] + 1))
        raise WhowroteError("ambiguous", f"has texts in columns {first} and {second}. Head only one of them “text”.")
    return longest
