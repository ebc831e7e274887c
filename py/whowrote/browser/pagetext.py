"""Texts as the page holds them."""

from dataclasses import dataclass, field

from whowrote.results.documents import Omission, Removal, Side


@dataclass(frozen=True)
class PageText:
    """`source` is what was typed or what a file gave, before clean-up. `id` changes only when that does."""

    id: str
    author: str | None
    title: str
    name: str
    source: str
    omissions: tuple[Omission, ...] = field(default=(), kw_only=True)


@dataclass(frozen=True)
class PageCorpus:
    texts: tuple[PageText, ...]
    comparison: tuple[PageText, ...] = ()


@dataclass(frozen=True)
class ReadText(PageText):
    """A text that a file gave. `side` is where its folder or project puts it, if anywhere."""

    words: int
    side: Side | None
    removed: tuple[Removal, ...]
