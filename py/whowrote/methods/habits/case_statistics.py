"""Measures a case's statistics on the ridge's own kernel."""

from dataclasses import replace

import numpy as np

from whowrote.decision.case import CaseStatistics, Margins
from whowrote.maths.arrays import Flags, Floats, Ints
from whowrote.maths.products import inner
from whowrote.maths.ridge import Ridge
from whowrote.methods.habits.training_set import TrainingSet


class Likeness:
    """How alike the rows are, apart from what they share with the background's mean."""

    def __init__(self, training_set: TrainingSet, kernel: Floats, ridge: Ridge) -> None:
        self._training_set, self._ridge, count = training_set, ridge, len(training_set.labels)
        self._has_background = len(kernel) > count
        self._kernel = kernel[:count, :count]
        if self._has_background:
            self._kernel = self._kernel - np.outer(kernel[-1, :count], kernel[-1, :count]) / kernel[-1, -1]
        self._members = np.eye(len(training_set.classes))[training_set.labels]
        self._sizes = self._members.sum(axis=0)

    def case_statistics(self) -> CaseStatistics:
        whole = self.among(np.ones(len(self._members), np.bool_), self._ridge.coefficients)
        return replace(whole, margins=self._margins(whole.expected))

    def among(self, kept: Flags, coefficients: Floats) -> CaseStatistics:
        """For the fit with these coefficients, from the rows that it has seen and no others."""
        rows = np.flatnonzero(kept)
        labels, members, coefficients = self._training_set.labels[rows], self._members[rows], coefficients[rows]
        kernel, sizes = self._kernel[np.ix_(rows, rows)], members.sum(axis=0).clip(1)
        # Each row's mean inner product with the classes that are not its own.
        to_others = (inner(kernel, members.T) / sizes * (1 - members)).sum(axis=1) / max(len(sizes) - 1, 1)
        expected = ((to_others + self._ridge.constant)[:, None] * coefficients).sum(axis=0)
        precision = np.bincount(labels, coefficients[np.arange(len(rows)), labels], len(sizes)).clip(1e-3)
        words = (self._training_set.words * sizes / self._sizes).clip(1)
        means = self._mean_products(kernel, rows, to_others, 1 / sizes[labels])
        return CaseStatistics(self._has_background, expected, precision, words, *means)

    def _margins(self, expected: Floats) -> Margins | None:
        labels, works, rivals = self._training_set.labels, self._training_set.row_works, len(self._sizes) - 1
        groups = (np.flatnonzero(works == work) for work in sorted(set(works.tolist())))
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

    def _mean_products(
        self, kernel: Floats, rows: Ints, to_others: Floats, weights: Floats
    ) -> tuple[float, float | None, float | None]:
        labels, works, classes = self._training_set.labels[rows], self._training_set.row_works[rows], len(self._sizes)
        shift = float(np.average(to_others, weights=weights))
        # Without a background, a row of short or plain samples is unlike or like everyone, its own author included.
        general: Floats = np.zeros(len(labels))
        if classes > 2 and not self._has_background:
            general = (to_others - shift) * (classes - 1) / (classes - 2)
        first, second = np.nonzero(np.triu(labels[:, None] == labels, 1))
        products = kernel[first, second] - general[first] - general[second] - shift
        apart = works[first] != works[second]
        own, within = (
            float(np.average(products[pairs], weights=weights[first[pairs]] ** 2)) if pairs.any() else None
            for pairs in (apart, ~apart)
        )
        return shift, own, within
