"""Weights as small integers, which are quick to store, and to multiply by without BLAS."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from whowrote.maths import products
from whowrote.maths.arrays import Floats, Ints

_MOST_SUM = 0.99 * 2**31


@dataclass(frozen=True, eq=False)
class Quantised:
    """The matrix `levels * scales`, with a scale for each row."""

    levels: Ints
    scales: Floats

    @classmethod
    def of(cls, weights: Floats, most: int = 127) -> Quantised:
        scales = np.abs(weights).max(axis=1, keepdims=True).clip(1e-4) / most
        return cls(np.rint(weights / scales).astype(np.int8), scales)

    @cached_property
    def weights(self) -> Floats:
        weights: Floats = self.levels * self.scales
        return weights

    def applied_to(self, rows: Floats) -> Floats:
        """rows @ weights.T, in single precision."""
        return products.inner(rows, self.weights) if products.HAS_BLAS else self.paired_inner(rows)

    def paired_inner(self, rows: Floats) -> Floats:
        """Two rows of weights share each 64-bit integer, a half for each, so one multiplication serves both.

        The rows are made the largest integers whose sums fit 32 bits, which leaves six digits right.
        """
        length = float(np.einsum("ij,ij->i", rows, rows).max(initial=1e-12)) ** 0.5
        step = np.float32(length * self._longest / _MOST_SUM)
        pairs = products.blocked_inner(np.rint(rows / step).astype(np.int64), self._pairs)
        sums = pairs.view(np.int32)[:, : len(self.levels)].astype(np.float32)
        sums *= self.scales.T * step
        return sums

    @cached_property
    def _pairs(self) -> Ints:
        levels = np.pad(self.levels.astype(np.int64), ((0, len(self.levels) % 2), (0, 0)))
        return levels[::2] + (levels[1::2] << 32)

    @cached_property
    def _longest(self) -> float:
        return max(float(np.linalg.norm(self.levels, axis=1).max()), 1.0)
