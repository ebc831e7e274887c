"""The Delta family. Each member is a scaling, learnt from known rows, followed by a metric."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from whowrote.maths.arrays import Floats
from whowrote.maths.products import inner

Scale = Callable[[Floats], Floats]
Metric = Callable[[Floats, Floats], Floats]
"""The distance from each row of the first to each row of the second."""

_CELLS_AT_ONCE = 1 << 17  # keeps the differences in the processor's cache


def z_scores(known: Floats) -> Scale:
    """Standard scores by the known rows (n − 1), without the columns that do not vary among them."""
    varying = np.flatnonzero(np.ptp(known, axis=0) > 0)
    mean = known.mean(axis=0)[varying]
    deviation = known.std(axis=0, ddof=1)[varying]
    return lambda rows: (rows.take(varying, axis=1) - mean) / deviation


def rank_weighted_z_scores(known: Floats) -> Scale:
    """Eder's weights, (n − i + 2) / n for the i-th column."""
    standardise = z_scores(known)
    count = standardise(known[:0]).shape[1]
    weights = (count + 1 - np.arange(count, dtype=np.float64)) / max(count, 1)
    return lambda rows: standardise(rows) * weights


def unscaled(known: Floats) -> Scale:
    return lambda rows: rows


def square_roots(known: Floats) -> Scale:
    return np.sqrt


def manhattan(first: Floats, second: Floats) -> Floats:
    distances = np.zeros((len(first), len(second)))
    step = max(_CELLS_AT_ONCE // max(second.shape[1], 1), 1)
    for start in range(0, len(second), step):
        block = second[start : start + step]
        for number, row in enumerate(first[: start + step] if first is second else first):
            distances[number, start : start + step] = np.abs(block - row).sum(axis=1)
    return np.maximum(distances, distances.T) if first is second else distances


def mean_manhattan(first: Floats, second: Floats) -> Floats:
    return manhattan(first, second) / max(first.shape[1], 1)


def mean_euclidean(first: Floats, second: Floats) -> Floats:
    squares = _squared_lengths(first)[:, None] + _squared_lengths(second) - 2 * inner(first, second)
    distances: Floats = np.sqrt(np.maximum(squares, 0)) / max(first.shape[1], 1)
    return distances


def cosine(first: Floats, second: Floats) -> Floats:
    """A row of zeros has no direction, and lies at distance 1 from every row."""
    lengths = np.sqrt(_squared_lengths(first)[:, None] * _squared_lengths(second))
    distances: Floats = np.clip(1 - inner(first, second) / np.where(lengths > 1e-9, lengths, np.inf), 0, 2)
    return distances


def min_max(first: Floats, second: Floats) -> Floats:
    """1 − Σ min / Σ max, which for rows without negatives follows from their sums and their Manhattan distance."""
    apart = manhattan(first, second)
    maxima = (first.sum(axis=1)[:, None] + second.sum(axis=1) + apart) / 2
    return apart / np.where(maxima > 0, maxima, 1)


def _squared_lengths(rows: Floats) -> Floats:
    lengths: Floats = np.einsum("ij,ij->i", rows, rows)
    return lengths


@dataclass(frozen=True)
class Delta:
    title: str
    scaling: Callable[[Floats], Scale]
    metric: Metric

    def among(self, rows: Floats) -> Floats:
        """Every row's distance to every other, scaled by all of them."""
        scaled = self.scaling(rows)(rows)
        upper: Floats = np.triu(self.metric(scaled, scaled), 1)
        return upper + upper.T


DELTAS = {
    "burrows": Delta("Burrows’s Delta", z_scores, mean_manhattan),
    "cosine": Delta("Cosine Delta", z_scores, cosine),
    "eder": Delta("Eder’s Delta", rank_weighted_z_scores, manhattan),
    "argamon": Delta("Argamon’s Delta", z_scores, mean_euclidean),
    "minmax": Delta("Min-max distance", unscaled, min_max),
    "simple": Delta("Eder’s Simple distance", square_roots, manhattan),
}
