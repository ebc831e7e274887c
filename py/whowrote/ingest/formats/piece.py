"""What a reader gives."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

from whowrote.results.documents import Removal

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
    "attachments",
    "entities",
    "stage",
]
_LEFT_OUT: dict[LeftOut, str] = {
    "deletions": "Tracked deletions",
    "comments": "Comments",
    "notes": "Footnotes and endnotes",
    "margins": "Running heads and page numbers",
    "header": "The header and the editor's additions",
    "navigation": "Menus, scripts and other parts of the page around the text",
    "matter": "Cover, contents, page and line numbers, or the publisher's pages",
    "stage": "Speakers' names, stage directions and headings",
    "code": "Code",
    "addresses": "Web addresses",
    "replies": "Quoted replies and forwarded mail",
    "signature": "The signature and standard notices",
    "attachments": "Attachments",
    "entities": "Other files that this one includes by reference",
}


@dataclass(frozen=True)
class Piece:
    """One text of a file. Mail and tables name their own authors and titles; an empty author is none."""

    text: str
    removed: tuple[Removal, ...] = ()
    author: str | None = None
    title: str | None = None


def removals(kinds: Iterable[str]) -> tuple[Removal, ...]:
    found = set(kinds)
    return tuple(Removal(kind, message) for kind, message in _LEFT_OUT.items() if kind in found)
