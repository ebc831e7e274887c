"""How far a text is on the subject of each class's works. N-grams take that for likeness, so it is discounted."""

from dataclasses import replace
from itertools import pairwise

import numpy as np

from whowrote.decision.case import SubjectStatistics
from whowrote.encoders.pieces import word_keys
from whowrote.maths.arrays import Flags, Floats, Ints, gather, ranges, spread
from whowrote.text.corpus import Text
from whowrote.text.subjects import MOST_WORKS, IsCommon, subject_words
from whowrote.text.tokens import Tokens

_WORKS_COMPARED = 40


class SubjectOverlap:
    """An index of the works' subject words. Each class's texts come under their numbers in the study."""

    def __init__(self, classes: list[dict[int, Text]], is_common: IsCommon) -> None:
        self._is_common = is_common
        read = [(label, list(own)[at]) for label, own in enumerate(classes) for at in spread(len(own), MOST_WORKS)]
        self._labels, self._numbers = np.array(read, np.intp).T
        self._firsts = np.flatnonzero(np.diff(self._labels, prepend=-1))
        works = [self._vector(classes[label][number].tokens) for label, number in read]
        keys, weights = map(np.concatenate, zip(*works, strict=True))
        order = np.argsort(keys, kind="stable")
        self._keys, self._weights = gather(keys, order), gather(weights, order)
        self._works = gather(np.repeat(np.arange(len(works), dtype=np.intp), [len(own) for own, _ in works]), order)
        self._compared = spread(len(works), _WORKS_COMPARED)
        self._among = np.array([self._cosines(*works[at]) for at in self._compared])
        self.statistics = self.statistics_without(np.zeros(0, np.bool_))

    def of(self, tokens: Tokens, held: Flags | None = None) -> Floats:
        """For each class, the cosine with its nearest work that is not held."""
        cosines = self._cosines(*self._vector(tokens))
        nearest: Floats = np.maximum.reduceat(cosines if held is None else cosines * self._kept(held), self._firsts)
        return nearest

    def of_windows(self, tokens: Tokens, edges: Ints) -> Floats:
        """A row for the tokens from each edge to the next."""
        counts = (np.bincount(tokens.ids[first:stop], minlength=len(tokens.keys)) for first, stop in pairwise(edges))
        return np.array([self.of(replace(tokens, counts=own)) for own in counts])

    def shares(self, tokens: Tokens, label: int) -> Floats:
        """For each token, its share of the class's cosine."""
        types, weights = subject_words(tokens, self._is_common, 2)
        keys = gather(word_keys(tokens), types)
        nearest = np.where(self._labels == label, self._cosines(keys, weights), -1).argmax()
        words, entries = self._matches(keys)
        products = gather(weights, words) * gather(self._weights, entries) * (gather(self._works, entries) == nearest)
        by_token = gather(np.bincount(gather(types, words), products, len(tokens.keys)) / tokens.counts, tokens.ids)
        shares: Floats = by_token / max(by_token.sum(), 1e-12)
        return shares

    def statistics_without(self, held: Flags) -> SubjectStatistics:
        kept = self._kept(held)
        pairs = kept[self._compared, None] & kept & (self._compared[:, None] != np.arange(len(kept)))
        is_own = self._labels[self._compared, None] == self._labels
        own, others = (
            float(self._among[some].mean()) if some.any() else 0.0 for some in (pairs & is_own, pairs & ~is_own)
        )
        nearest = (self._among * (pairs & ~is_own)).max(axis=1).sum() / max(kept[self._compared].sum(), 1)
        return SubjectStatistics(own, others, float(nearest))

    def _kept(self, held: Flags) -> Flags:
        return ~np.isin(self._numbers, np.flatnonzero(held))

    def _vector(self, tokens: Tokens) -> tuple[Ints, Floats]:
        types, weights = subject_words(tokens, self._is_common, 2)
        return gather(word_keys(tokens), types), weights / max(float(np.linalg.norm(weights)), 1.0)

    def _cosines(self, keys: Ints, weights: Floats) -> Floats:
        words, entries = self._matches(keys)
        products = gather(weights, words) * gather(self._weights, entries)
        return np.bincount(gather(self._works, entries), products, len(self._labels)).astype(np.float64)

    def _matches(self, keys: Ints) -> tuple[Ints, Ints]:
        """For each of the index's entries that has one of these keys, which key it has, and its place."""
        firsts = self._keys.searchsorted(keys)
        lengths = self._keys.searchsorted(keys, side="right") - firsts
        return np.repeat(np.arange(len(keys), dtype=np.intp), lengths), ranges(firsts, lengths)
