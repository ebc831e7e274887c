"""Measures a case's statistics on the ridge's own kernel."""

from dataclasses import replace

import numpy as np

from whowrote.decision.case import CaseStatistics, Margins
from whowrote.maths.arrays import Floats, Ints
from whowrote.maths.products import inner
from whowrote.maths.ridge import Ridge
from whowrote.methods.habits.training_set import TrainingSet


class Likeness:
    """How alike the rows are, apart from what they share with the reference's mean."""

    def __init__(self, training_set: TrainingSet, kernel: Floats, ridge: Ridge) -> None:
        self._training_set, self._ridge, count = training_set, ridge, len(training_set.labels)
        self._has_background = len(kernel) > count
        self._kernel = kernel[:count, :count]
        if self._has_background:
            self._kernel = self._kernel - np.outer(kernel[-1, :count], kernel[-1, :count]) / kernel[-1, -1]
        self._members = np.eye(len(training_set.classes))[training_set.labels]
        self._sizes = self._members.sum(axis=0)
        self._sums = inner(self._kernel, self._members.T)
        self._means = self._mean_products()

    def case_statistics(self) -> CaseStatistics:
        whole = self.without(np.zeros(0, np.intp), self._ridge.coefficients)
        return replace(whole, margins=self._margins(whole.expected))

    def without(self, held: Ints, coefficients: Floats) -> CaseStatistics:
        """For the fit with these coefficients, which has not seen the `held` rows."""
        labels, coefficients = self._training_set.labels, coefficients[: len(self._members)]
        sizes = (self._sizes - self._members[held].sum(axis=0)).clip(1)
        sums = self._sums - inner(self._kernel[:, held], self._members[held].T)
        expected = ((self._to_others(sums / sizes) + self._ridge.constant)[:, None] * coefficients).sum(axis=0)
        precision = np.bincount(labels, coefficients[np.arange(len(labels)), labels]).clip(1e-3)
        words = self._training_set.words * sizes / self._sizes
        return CaseStatistics(self._has_background, expected, precision, words.clip(1), *self._means)

    def _margins(self, expected: Floats) -> Margins | None:
        labels, blocks, rivals = self._training_set.labels, self._training_set.blocks, len(self._sizes) - 1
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
        labels, blocks, classes = self._training_set.labels, self._training_set.blocks, len(self._sizes)
        weights, to_others = 1 / self._sizes[labels], self._to_others(self._sums / self._sizes)
        shift = float(np.average(to_others, weights=weights))
        # Without a reference, a row of short or plain samples is unlike or like everyone, its own author included.
        general = np.zeros(len(labels))
        if classes > 2 and not self._has_background:
            general = (to_others - shift) * (classes - 1) / (classes - 2)
        first, second = np.nonzero(np.triu(labels[:, None] == labels, 1))
        products = self._kernel[first, second] - general[first] - general[second] - shift
        apart = blocks[first] != blocks[second]
        own, within = (
            float(np.average(products[pairs], weights=weights[first[pairs]] ** 2)) if pairs.any() else None
            for pairs in (apart, ~apart)
        )
        return shift, own, within
