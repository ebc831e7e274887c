"""Texts as the page holds them."""

from dataclasses import dataclass


@dataclass(frozen=True)
class PageText:
    """`source` is what was typed or what a file gave, before clean-up. `id` lasts through edits and renaming."""

    id: str
    author: str | None
    title: str
    name: str
    source: str


@dataclass(frozen=True)
class PageCorpus:
    texts: tuple[PageText, ...]
    comparison: tuple[PageText, ...] = ()
