"""Texts and authors, with whatever has been counted from them so far."""

import hashlib
from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import replace
from functools import cached_property, wraps
from typing import Any, Concatenate, ParamSpec, TypeVar

import numpy as np

from whowrote.maths.arrays import Ints
from whowrote.results.documents import Document
from whowrote.text.tokens import Tokens, tokenize


class Memoizing:
    """Holds what `memoized` functions have computed from it, for as long as it lives."""

    @cached_property
    def memory(self) -> dict[Hashable, Any]:
        return {}


Owner = TypeVar("Owner", bound=Memoizing)
Arguments = ParamSpec("Arguments")
Value = TypeVar("Value")


def memoized(
    compute: Callable[Concatenate[Owner, Arguments], Value],
) -> Callable[Concatenate[Owner, Arguments], Value]:
    """Compute once for each text, corpus or model, and each set of further, hashable arguments."""

    @wraps(compute)
    def recall(owner: Owner, /, *args: Arguments.args, **kwargs: Arguments.kwargs) -> Value:
        key = (compute, args, tuple(kwargs.items()))
        if key not in owner.memory:
            owner.memory[key] = compute(owner, *args, **kwargs)
        value: Value = owner.memory[key]
        return value

    return recall


class Text(Memoizing):
    """A document and its counts."""

    def __init__(self, document: Document) -> None:
        self.document = document

    @cached_property
    def tokens(self) -> Tokens:
        return tokenize(self.document.text)

    @property
    def words(self) -> int:
        return self.tokens.words

    @cached_property
    def fingerprint(self) -> bytes:
        """Equal for texts with the same tokens."""
        return hashlib.sha256(self.tokens.sequence().data).digest()

    def with_text(self, text: str) -> "Text":
        """Other words under the same names, such as a passage of this text."""
        return Text(replace(self.document, text=text, source=text))

    def relabelled(self, *, author: str | None, title: str, name: str) -> "Text":
        """The same text under other names, without counting it again."""
        other = Text(replace(self.document, author=author, title=title, name=name))
        other.tokens, other.memory = self.tokens, self.memory
        return other


class Corpus(Memoizing):
    """The known texts, in an order that depends on their words alone, so that no file name can sway a result.

    `comparison` holds the user's own reference authors, who are not candidates.
    """

    def __init__(self, texts: Iterable[Text], comparison: Iterable[Text] = ()) -> None:
        self.texts = _in_content_order(texts)
        self.comparison = _in_content_order(comparison)
        self.authors = tuple(dict.fromkeys(text.document.author or "" for text in self.texts))
        numbers = {author: number for number, author in enumerate(self.authors)}
        self.labels: Ints = np.array([numbers[text.document.author or ""] for text in self.texts], np.intp)

    def with_texts(self, texts: Sequence[Text]) -> "Corpus":
        """Other words in the places of `texts` and then of `comparison`, so that the authors keep their numbers."""
        other = Corpus(())
        other.texts, other.comparison = tuple(texts[: len(self.texts)]), tuple(texts[len(self.texts) :])
        other.authors, other.labels = self.authors, self.labels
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


def _in_content_order(texts: Iterable[Text]) -> tuple[Text, ...]:
    return tuple(sorted(texts, key=lambda text: (text.fingerprint, text.document.author or "")))
