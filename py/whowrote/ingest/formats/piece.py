"""What a reader gives."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from whowrote.results.documents import Removal

_LEFT_OUT = {
    "deletions": "Tracked deletions",
    "comments": "Comments",
    "notes": "Footnotes and endnotes",
    "margins": "Running heads and page numbers",
    "header": "The header and the editor's additions",
    "navigation": "Menus, scripts and other parts of the page around the text",
    "matter": "Cover, contents and the publisher's pages",
    "code": "Code",
    "addresses": "Web addresses",
    "replies": "Quoted replies and forwarded mail",
    "signature": "The signature",
    "attachments": "Attachments",
}


@dataclass(frozen=True)
class Piece:
    """One text of a file. Mail and tables name their own authors and titles."""

    text: str
    removed: tuple[Removal, ...] = ()
    author: str | None = None
    title: str | None = None


def removals(kinds: Iterable[str], others: Mapping[str, str] | None = None) -> tuple[Removal, ...]:
    found = set(kinds)
    messages = {kind: message for kind, message in _LEFT_OUT.items() if kind in found} | dict(others or {})
    return tuple(Removal(kind, message) for kind, message in messages.items())
