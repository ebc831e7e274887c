"""Texts and authors, with whatever has been counted from them so far."""

import hashlib
from collections import deque
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import cached_property
from operator import attrgetter

import numpy as np

from whowrote.cache import Memoizing
from whowrote.maths.arrays import Ints
from whowrote.parallel import in_batches, mapped
from whowrote.results.documents import Document
from whowrote.text.tokens import Tokens, tokenize, tokenize_each


class Text(Memoizing):
    """A document and its counts."""

    def __init__(self, document: Document) -> None:
        self.document = document

    @cached_property
    def tokens(self) -> Tokens:
        return tokenize(self.document.characters)

    @property
    def words(self) -> int:
        return self.tokens.words

    @cached_property
    def fingerprint(self) -> bytes:
        """Equal for texts with the same tokens."""
        return hashlib.sha256(self.tokens.sequence().data).digest()

    def with_text(self, text: str) -> Text:
        """Other words under the same names, such as a passage of this text."""
        return Text(replace(self.document, text=text, source=text))

    def relabelled(self, *, author: str | None, title: str, name: str) -> Text:
        """The same text under other names, without counting it again."""
        other = Text(self.document.labelled(author=author, title=title, name=name))
        other.tokens, other.cache = self.tokens, self.cache
        return other


class Corpus(Memoizing):
    """The known texts, in an order that depends on their words alone, so that no file name can sway a result.

    `comparison` holds the user's own reference authors, who are not candidates. `identity` stands for the corpus in
    the caches of texts, which outlive it.
    """

    def __init__(self, texts: Iterable[Text], comparison: Iterable[Text] = ()) -> None:
        self.identity = object()
        self.unlevelled: Corpus | None = None
        self.texts = _in_content_order(texts)
        self.comparison = _in_content_order(comparison)
        self.authors = tuple(dict.fromkeys(text.document.author or "" for text in self.texts))
        numbers = {author: number for number, author in enumerate(self.authors)}
        self.labels: Ints = np.array([numbers[text.document.author or ""] for text in self.texts], np.intp)

    def with_texts(self, texts: Sequence[Text]) -> Corpus:
        """Other words in the places of `texts` and then of `comparison`, so that the authors keep their numbers."""
        other = Corpus(())
        other.texts, other.comparison = tuple(texts[: len(self.texts)]), tuple(texts[len(self.texts) :])
        other.authors, other.labels, other.unlevelled = self.authors, self.labels, self
        return other

    @cached_property
    def by_author(self) -> dict[str, list[Text]]:
        works: dict[str, list[Text]] = {author: [] for author in self.authors}
        for text, label in zip(self.texts, self.labels.tolist(), strict=True):
            works[self.authors[label]].append(text)
        return works

    @property
    def is_unspaced(self) -> bool:
        """Whether most of its words are in a script without spaces."""
        all_tokens = [text.tokens for text in self.texts]
        unspaced = sum((tokens.counts * tokens.word_shares)[tokens.is_unspaced].sum() for tokens in all_tokens)
        return bool(2 * unspaced > sum(tokens.words for tokens in all_tokens))


def size_of(texts: Iterable[Text]) -> int:
    """About how many tokens they have, without counting them."""
    return sum(len(text.document.characters) for text in texts) // 5


def count(texts: Iterable[Text], stage: str | None = None) -> None:
    """Tokenise those that have not been: long ones side by side, and short ones together."""
    new = [text for text in texts if "tokens" not in vars(text)]
    strings = [text.document.characters for text in new]
    for text, tokens in zip(new, in_batches(tokenize_each, strings, [*map(len, strings)], stage), strict=True):
        text.tokens = tokens


def joined(texts: Sequence[Text]) -> Text:
    """As one text, under the names of one of them."""
    first, *others = _in_content_order(texts)
    return first.with_text("\n\n".join(text.document.text for text in (first, *others))) if others else first


def _in_content_order(texts: Iterable[Text]) -> tuple[Text, ...]:
    texts = list(texts)
    count(texts)
    new = [text for text in texts if "fingerprint" not in vars(text)]
    deque(mapped(attrgetter("fingerprint"), new, size_of(new)), 0)
    return tuple(sorted(texts, key=lambda text: (text.fingerprint, text.document.author or "")))
