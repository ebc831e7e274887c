"""Sparse rows and their products, on NumPy alone."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from whowrote.maths import products
from whowrote.maths.arrays import Flags, Floats, Ints, ranges

_CELLS_AT_ONCE = 1 << 22


@dataclass(frozen=True, eq=False)
class Sparse:
    """Row i holds the entries bounds[i]:bounds[i + 1] of `columns` and `values`, with no column twice."""

    bounds: Ints
    columns: Ints
    values: Floats
    width: int

    def __len__(self) -> int:
        return len(self.bounds) - 1

    @classmethod
    def stack(cls, rows: Sequence[tuple[Ints, Floats]], width: int) -> "Sparse":
        bounds = np.cumsum([0, *(len(columns) for columns, _ in rows)], dtype=np.intp)
        columns, values = (np.concatenate(parts) for parts in zip(*rows, strict=True))
        return cls(bounds, columns.astype(np.int32, copy=False), values.astype(np.float32, copy=False), width)

    def row(self, number: int) -> tuple[Ints, Floats]:
        entries = slice(self.bounds[number], self.bounds[number + 1])
        return self.columns[entries], self.values[entries]

    def row_numbers(self) -> Ints:
        return np.repeat(np.arange(len(self), dtype=np.int32), np.diff(self.bounds))

    @cached_property
    def column_counts(self) -> Ints:
        return np.bincount(self.columns, minlength=self.width)

    def with_row(self, dense: Floats) -> "Sparse":
        columns = np.flatnonzero(dense).astype(np.int32)
        bounds = np.append(self.bounds, self.bounds[-1] + len(columns))
        return Sparse(bounds, np.append(self.columns, columns), np.append(self.values, dense[columns]), self.width)

    def only(self, wanted: Flags) -> "Sparse":
        """The wanted columns, numbered anew."""
        kept = np.flatnonzero(wanted.take(self.columns))
        numbers = np.cumsum(wanted, dtype=np.int32) - 1
        columns = numbers.take(self.columns.take(kept))
        return Sparse(np.searchsorted(kept, self.bounds), columns, self.values.take(kept), int(wanted.sum()))

    def dense(self) -> Floats:
        matrix = np.zeros((len(self), self.width), np.float32)
        for number in range(len(self)):
            columns, values = self.row(number)
            matrix[number, columns] = values
        return matrix

    def times(self, matrix: Floats) -> Floats:
        """self @ matrix."""
        product = np.empty((len(self), matrix.shape[1]))
        for number in range(len(self)):
            columns, values = self.row(number)
            product[number] = products.combine(values, matrix.take(columns, axis=0))
        return product

    def transposed_times(self, matrix: Floats) -> Floats:
        """self.T @ matrix."""
        product = np.zeros((self.width, matrix.shape[1]), np.float32)
        for number, factors in enumerate(matrix.astype(np.float32)):
            columns, values = self.row(number)
            product[columns] += values[:, None] * factors
        return product


def inner(left: Sparse, right: Sparse) -> Floats:
    """left @ right.T: the crowded columns as dense blocks, and the others pair by pair."""
    pairs = left.column_counts.astype(np.int64) * right.column_counts
    crowded = pairs * products.PAIR_COST > len(left) * len(right)
    product = np.zeros((len(left), len(right)))
    place = np.cumsum(crowded, dtype=np.intp) // max(_CELLS_AT_ONCE * 4 // (len(left) + len(right)), 1)
    for block in range(int(place.max(initial=-1)) + 1):
        wanted = crowded & (place == block)
        dense = left.only(wanted).dense()
        product += products.inner(dense, dense if left is right else right.only(wanted).dense())
    # A column with one entry only adds to the diagonal of a matrix times itself.
    thin = ~crowded & (pairs > (left is right))
    if left is right:
        lone = left.only(~crowded & (pairs == 1))
        product += np.diag(np.bincount(lone.row_numbers(), lone.values**2, len(left)))
    thin_left = left.only(thin)
    return product + _pairwise(thin_left, thin_left if left is right else right.only(thin))


def _pairwise(left: Sparse, right: Sparse) -> Floats:
    order = _by_column(right.columns)
    rows, values = right.row_numbers().take(order), right.values.take(order)
    starts = np.cumsum(right.column_counts) - right.column_counts
    product = np.empty((len(left), len(right)))
    for number in range(len(left)):
        columns, factors = left.row(number)
        counts = right.column_counts.take(columns)
        entries = ranges(starts.take(columns), counts)
        product[number] = np.bincount(rows.take(entries), values.take(entries) * np.repeat(factors, counts), len(right))
    return product


def _by_column(columns: Ints) -> Ints:
    """A stable argsort in two 16-bit passes, which NumPy does by counting."""
    low = np.argsort(columns.astype(np.uint16), kind="stable")
    return low.take(np.argsort((columns >> 16).astype(np.uint16).take(low), kind="stable"))
