"""What a table's headings say about its columns."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

HEADER_ROWS = 30
LONGEST_HEADING = 60

# In order of preference.
_AUTHOR, _PERSON, _ACCOUNT, _TITLE, _TIME, _TEXT = map(
    str.split,
    (
        "author authors authorname authorid writer autor autorin auteur autore verfasser автор 作者 poet creator",
        "studentname student pupil schüler élève alumno studentid sender sendername from fromname speaker username "
        "screenname userscreenname userusername handle user account nickname name yourname fullname nom nombre nome "
        "naam имя 姓名 userid senderid label email emailaddress",
        "authorid userid senderid fromid studentid",
        "title titel titre título titulo titolo название заголовок 标题 work subject headline filename file id docid",
        "timestamp timestampms datetime createdat createdutc created postedat sentat published date time ts datum "
        "fecha data дата 日期 时间",
        "text texts fulltext texte texto testo tekst текст 文本 正文 content contents inhalt contenu contenido 内容 "
        "body essay message passage excerpt sample review post comment answer response document poem story article "
        "speech letter tweet transcript lyrics aufsatz selftext",
    ),
)
_PLAIN = {*_AUTHOR, *_PERSON, *_TITLE, *_TEXT}
_FIRST_NAME = re.compile(r"(?:author|student)?(?:(?:first|given|fore|vor)name|first|prénom)")
_LAST_NAME = re.compile(r"(?:author|student)?(?:(?:last|family|sur|nach)name|last)")
# “Post author” and “Author's name” are the author, and “author_gender” is not.
_LONGER_AUTHOR = re.compile(r".*author(?:s?(?:full|user|display)?(?:name|nm|id|code|label))?")
_WORD = re.compile(r"[^\W\d_]+")


@dataclass(frozen=True)
class Columns:
    """`texts` are the columns that could hold the text, and `certainty` grows with each one that is plainly named."""

    names: tuple[str, ...]
    author: tuple[int, ...]
    account: int | None
    title: int | None
    time: int | None
    texts: tuple[int, ...]
    certainty: int

    @property
    def has_first_names_only(self) -> bool:
        return len(self.author) == 1 and _FIRST_NAME.fullmatch(self.names[self.author[0]]) is not None


def _words(cell: str) -> list[str]:
    spaced = re.sub(r"\(.*\)|(?<=[a-z])(?=[A-Z])", " ", cell) if len(cell) < LONGEST_HEADING else ""
    return _WORD.findall(spaced.casefold())


def names_of(row: Sequence[str]) -> tuple[str, ...]:
    return tuple("".join(_words(cell)) for cell in row)


def columns_of(row: Sequence[str]) -> Columns:
    """Where each column is, if this row is the header."""
    names = names_of(row)
    texts = [place for place, name in enumerate(names) if name == "text"] or [
        place for place, cell in enumerate(row) if _names_text(cell)
    ]
    author, title = _author(names), _first(names, _TITLE)
    certainty = sum(1 + (names[place] in _PLAIN) for place in (*author[:1], title, *texts[:1]) if place is not None)
    return Columns(names, author, _first(names, _ACCOUNT), title, _first(names, _TIME), tuple(texts), certainty)


def names_author_and_text(row: Sequence[str]) -> bool:
    return any(map(_names_text, row)) and bool(_author(names_of(row)))


def _names_text(cell: str) -> bool:
    """A longer name counts by its last word, as in “Your essay”."""
    words = _words(cell)
    return "".join(words) in _TEXT or (0 < len(words) <= 4 and words[-1] in _TEXT)


def _author(names: Sequence[str]) -> tuple[int, ...]:
    """One column, or those that hold the parts of a name."""
    longer = [name for name in names if _LONGER_AUTHOR.fullmatch(name)]
    if (place := _first(names, [*_AUTHOR, *longer])) is not None:
        return (place,)
    parts = tuple(
        place for place, name in enumerate(names) if _FIRST_NAME.fullmatch(name) or _LAST_NAME.fullmatch(name)
    )
    if len(parts) < 2 and (place := _first(names, _PERSON)) is not None:
        return tuple(sorted({place, *parts})) if names[place] in ("name", "nom") else (place,)
    return parts


def _first(names: Sequence[str], wanted: Sequence[str]) -> int | None:
    return next((names.index(name) for name in wanted if name in names), None)


def find_header(rows: Sequence[Sequence[str]]) -> tuple[int, int] | None:
    """The header's place, and how surely it is one.

    It is the row that names the most columns, since a title above the table may be “Texts”. Failing that, it is the
    first with two headings or more.
    """
    found = [(number, certainty) for number, row in enumerate(rows[:HEADER_ROWS]) if (certainty := _certainty(row))]
    return max(found, key=lambda header: header[1], default=None)


def _certainty(row: Sequence[str]) -> int:
    columns = columns_of(row)
    # In a table without a header, a short text may happen to end in a word for text.
    if columns.certainty > 1 and (columns.texts or columns.certainty > 2):
        return columns.certainty + bool(columns.texts)
    filled = [name for cell, name in zip(row, columns.names, strict=True) if cell.strip()]
    return int(len(filled) > 1 and (bool(columns.author) or (all(filled) and not _has_sentence(row))))


def _has_sentence(row: Sequence[str]) -> bool:
    return any(cell.rstrip().endswith((".", "!", ":")) and " " in cell.strip() for cell in row)
