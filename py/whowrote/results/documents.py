"""Texts as they were read."""

from dataclasses import dataclass, field
from typing import Literal

Side = Literal["known", "questioned"]


@dataclass(frozen=True)
class Removal:
    """Something left out as not the author's running text."""

    kind: str
    message: str


@dataclass(frozen=True)
class Document:
    """One text. `source` is what its file gave; `text` is that after clean-up, and is what gets analysed."""

    author: str | None
    title: str
    name: str
    text: str = field(repr=False)
    source: str = field(default="", repr=False)
    removed: tuple[Removal, ...] = ()
    side: Side | None = None
