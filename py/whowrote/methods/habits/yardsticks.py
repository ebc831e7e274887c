"""What the known texts say about the scores to expect. No fixed threshold suits both novels and news."""

from dataclasses import dataclass, replace

import numpy as np

from whowrote.maths.arrays import Floats, Ints
from whowrote.maths.products import inner
from whowrote.maths.ridge import Ridge
from whowrote.methods.habits.shelf import Shelf

_PERSONAL_SHARE = 0.25  # of what the parts of one work have in common; the rest is its subject
_USUAL_SIGNAL = 0.004


@dataclass(frozen=True)
class Margins:
    """How far a held-out row scores above another class with its own, and the `works` a class that were tried."""

    mean: float
    deviation: float
    works: float


@dataclass(frozen=True, eq=False)
class Yardsticks:
    """For each class: the score `expected` of another author's text, the `precision` with which its habits are
    known, and its `words`. A class's own texts score about precision × signal above what is expected.

    The rest are mean inner products. `shift` is between different authors, which is large when all are of a kind that
    the reference authors are not. `own` is what one author's works add to that, and `within` the parts of one work.
    """

    has_reference: bool
    expected: Floats
    precision: Floats
    words: Floats
    shift: float
    own: float | None
    within: float | None
    margins: Margins | None = None

    @property
    def signal(self) -> float:
        if self.own is not None:
            return max(self.own, 0.0)
        return _USUAL_SIGNAL if self.within is None else _PERSONAL_SHARE * max(self.within, 0.0)


class Likeness:
    """How alike the rows are, apart from what they share with the reference's mean."""

    def __init__(self, shelf: Shelf, kernel: Floats, ridge: Ridge) -> None:
        self._shelf, self._ridge, count = shelf, ridge, len(shelf.labels)
        self._has_reference = len(kernel) > count
        self._kernel = kernel[:count, :count]
        if self._has_reference:
            self._kernel = self._kernel - np.outer(kernel[-1, :count], kernel[-1, :count]) / kernel[-1, -1]
        self._members = np.eye(len(shelf.classes))[shelf.labels]
        self._sizes = self._members.sum(axis=0)
        self._sums = inner(self._kernel, self._members.T)
        self._means = self._mean_products()

    def yardsticks(self) -> Yardsticks:
        whole = self.without(np.zeros(0, np.intp), self._ridge.coefficients)
        return replace(whole, margins=self._margins(whole.expected))

    def without(self, held: Ints, coefficients: Floats) -> Yardsticks:
        """For the fit with these coefficients, which has not seen the `held` rows."""
        labels, coefficients = self._shelf.labels, coefficients[: len(self._members)]
        sizes = (self._sizes - self._members[held].sum(axis=0)).clip(1)
        sums = self._sums - inner(self._kernel[:, held], self._members[held].T)
        expected = ((self._to_others(sums / sizes) + self._ridge.constant)[:, None] * coefficients).sum(axis=0)
        precision = np.bincount(labels, coefficients[np.arange(len(labels)), labels]).clip(1e-3)
        words = self._shelf.words * sizes / self._sizes
        return Yardsticks(self._has_reference, expected, precision, words.clip(1), *self._means)

    def _margins(self, expected: Floats) -> Margins | None:
        labels, blocks, rivals = self._shelf.labels, self._shelf.blocks, len(self._sizes) - 1
        groups = (np.flatnonzero(blocks == block) for block in sorted(set(blocks.tolist())))
        spare = [held for held in groups if (self._members[held].sum(axis=0) < self._sizes).all()]
        if len(spare) < 3 or not rivals:
            return None
        rows = np.concatenate(spare)
        scores = self._members[rows] - np.concatenate([self._ridge.residuals(held) for held in spare]) - expected
        margins = scores[np.arange(len(rows)), labels[rows], None] - scores
        mean, square = (
            float(np.average((margins**power).sum(axis=1) / rivals, weights=1 / self._sizes[labels[rows]]))
            for power in (1, 2)
        )
        return Margins(max(mean, 0.0), max(square - mean**2, 1e-8) ** 0.5, len(spare) / len(self._sizes))

    def _to_others(self, to_classes: Floats) -> Floats:
        """Each row's mean over the classes that are not its own."""
        means: Floats = (to_classes * (1 - self._members)).sum(axis=1) / max(len(self._sizes) - 1, 1)
        return means

    def _mean_products(self) -> tuple[float, float | None, float | None]:
        labels, blocks, classes = self._shelf.labels, self._shelf.blocks, len(self._sizes)
        weights, to_others = 1 / self._sizes[labels], self._to_others(self._sums / self._sizes)
        shift = float(np.average(to_others, weights=weights))
        # Without a reference, a row of short or plain samples is unlike or like everyone, its own author included.
        general = np.zeros(len(labels))
        if classes > 2 and not self._has_reference:
            general = (to_others - shift) * (classes - 1) / (classes - 2)
        first, second = np.nonzero(np.triu(labels[:, None] == labels, 1))
        products = self._kernel[first, second] - general[first] - general[second] - shift
        apart = blocks[first] != blocks[second]
        own, within = (
            float(np.average(products[pairs], weights=weights[first[pairs]] ** 2)) if pairs.any() else None
            for pairs in (apart, ~apart)
        )
        return shift, own, within
