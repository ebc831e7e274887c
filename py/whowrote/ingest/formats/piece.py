"""What a reader gives."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Literal

from whowrote.results.documents import Removal

_WORD = re.compile(r"[^\W_]")
WEB_ADDRESS = re.compile(r"(?:https?://|www\.)[^\s<>]*[^\s<>.,;:!?)\"'”’]")
SCANNED = "scanned-pages"
LeftOut = Literal[
    "deletions",
    "comments",
    "notes",
    "margins",
    "header",
    "navigation",
    "matter",
    "code",
    "addresses",
    "replies",
    "signature",
    "chat",
    "attachments",
    "entities",
    "stage",
]
_LEFT_OUT: dict[LeftOut, str] = {
    "deletions": "Tracked deletions",
    "comments": "Comments",
    "notes": "Footnotes and endnotes",
    "margins": "Running heads, and page or line numbers",
    "header": "The header and the editor's additions",
    "navigation": "Menus, scripts and other parts of the page around the text",
    "matter": "Cover, contents, page and line numbers, or the publisher's pages",
    "stage": "Speakers' names, stage directions and headings",
    "code": "Code",
    "addresses": "Web addresses",
    "replies": "Quoted replies and forwarded mail",
    "chat": "Time stamps, the app's own lines, quotes, code and links",
    "signature": "The signature and standard notices",
    "attachments": "Attachments",
    "entities": "Other files that this one includes by reference",
}


@dataclass(frozen=True)
class Table:
    """A header and the rows under it, each with its number. Rows that are `posts` may quote one another."""

    header: Sequence[str]
    rows: Sequence[tuple[int, Sequence[str]]]
    posts: bool = False


@dataclass(frozen=True, slots=True)
class Piece:
    """One text of a file. Mail, chats and tables name their own authors and titles; an empty author is none.

    `account` is an id that outlasts a change of name. A `table` stands for its rows until its columns are chosen.
    """

    text: str
    removed: tuple[Removal, ...] = ()
    author: str | None = None
    title: str | None = None
    kind: Literal["mail", "chat", "row"] | None = None
    account: str | None = None
    time: datetime | None = None
    table: Table | None = None


def removals(kinds: Iterable[str]) -> tuple[Removal, ...]:
    found = set(kinds)
    return tuple(Removal(kind, message) for kind, message in _LEFT_OUT.items() if kind in found)


def has_words(text: str) -> bool:
    return _WORD.search(text) is not None
