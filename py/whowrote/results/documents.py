"""Texts as they were read."""

from copy import copy
from dataclasses import dataclass, field, fields
from typing import Literal

from whowrote.results.attribution import Finding
from whowrote.results.layout import Guess
from whowrote.results.narrow import Characters, narrow_field

Side = Literal["known", "questioned"]
AsideKind = Literal["quotations", "bibliographies", "recurring"]


@dataclass(frozen=True)
class Removal:
    """Something left out as not the author's running text."""

    kind: str
    message: str


@dataclass(frozen=True)
class Omission:
    """A kind of aside that the user leaves out of a text. `lines` are the wordings of those that recur in others."""

    kind: AsideKind
    lines: tuple[str, ...] = ()


@dataclass(frozen=True)
class Document:
    """One text. `source` is what its file gave; `text` is that after omissions and clean-up, and is analysed."""

    author: str | None
    title: str
    name: str
    text: str = narrow_field()
    source: str = narrow_field(default="")
    removed: tuple[Removal, ...] = ()
    side: Side | None = None
    omissions: tuple[Omission, ...] = field(default=(), kw_only=True)

    def __repr__(self) -> str:
        shown = (one.name for one in fields(self) if one.name not in ("text", "source"))
        return f"Document({', '.join(f'{name}={getattr(self, name)!r}' for name in shown)})"

    @property
    def characters(self) -> Characters:
        """The text as it is kept. Slicing or measuring this spares making a long text's string anew."""
        kept: Characters = vars(self)["text"]
        return kept

    @property
    def source_characters(self) -> Characters:
        kept: Characters = vars(self)["source"]
        return kept

    def labelled(self, **labels: object) -> Document:
        """Like `dataclasses.replace`, but quicker, since the two share the text and source as they are kept."""
        other = copy(self)
        vars(other).update(labels)
        return other


@dataclass(frozen=True)
class Reading:
    """What a batch of files gave, and why any of them were skipped."""

    documents: tuple[Document, ...]
    skipped: tuple[Finding, ...] = ()
    guess: Guess = field(default_factory=Guess)


@dataclass(frozen=True)
class Preview:
    """A text as it will be analysed."""

    author: str | None
    title: str
    name: str
    words: int
    removed: tuple[Removal, ...]
    text: str = field(repr=False)


@dataclass(frozen=True)
class Aside:
    """Words still in the texts that may not be their authors'. `texts` are places in the list that was searched."""

    kind: AsideKind
    message: str
    excerpt: str
    texts: tuple[int, ...]


@dataclass(frozen=True)
class Previews:
    documents: tuple[Preview, ...]
    findings: tuple[Finding, ...] = ()
