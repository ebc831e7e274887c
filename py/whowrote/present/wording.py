"""Counts and names in sentences."""

from collections.abc import Sequence

from whowrote.results.documents import Document

SOMEONE_ELSE = "someone else"


def listed(names: Sequence[str], most: int = 4) -> str:
    if len(names) > most + 1:
        names = [*names[:most], f"{len(names) - most:,} others"]
    return names[0] if len(names) == 1 else f"{', '.join(names[:-1])} and {names[-1]}"


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'s' * (count != 1)}"


def capitalised(words: str) -> str:
    return words[:1].upper() + words[1:]


def whose(title: str, author: str | None) -> str:
    """A known text, whose title alone may be no more than "Pasted text"."""
    return f"{title} by {author}" if author else title


def text_name(document: Document) -> str:
    """A file's name mostly holds its author's already."""
    return document.name if (document.author or "") in document.name else whose(document.name, document.author)
