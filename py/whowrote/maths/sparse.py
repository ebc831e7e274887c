"""Sparse rows and their products, on NumPy alone.

Values are stored in single precision and summed in double, so that every machine gets the same leading digits.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

import numpy as np

from whowrote.maths import products
from whowrote.maths.arrays import Flags, Floats, Ints, gather
from whowrote.maths.columns import Columns, Row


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
    def stack(cls, rows: Sequence[Row], width: int) -> "Sparse":
        bounds = np.cumsum([0, *(len(columns) for columns, _ in rows)], dtype=np.intp)
        columns, values = (np.concatenate(parts) for parts in zip(*rows, strict=True))
        return cls(bounds, columns.astype(np.int32, copy=False), values.astype(np.float32, copy=False), width)

    def rows(self) -> list[Row]:
        return [(self.columns[start:end], self.values[start:end]) for start, end in pairwise(self.bounds.tolist())]

    @cached_property
    def by_column(self) -> Columns:
        return Columns(self.rows(), len(self), np.bincount(self.columns, minlength=self.width))

    def with_row(self, dense: Floats) -> "Sparse":
        columns = np.flatnonzero(dense).astype(np.int32)
        bounds = np.append(self.bounds, self.bounds[-1] + len(columns))
        return Sparse(bounds, np.append(self.columns, columns), np.append(self.values, dense[columns]), self.width)

    def only(self, wanted: Flags) -> "Sparse":
        """The wanted columns, numbered anew."""
        kept = np.flatnonzero(gather(wanted, self.columns))
        numbers = np.cumsum(wanted, dtype=np.int32) - 1
        columns = gather(numbers, gather(self.columns, kept))
        return Sparse(np.searchsorted(kept, self.bounds), columns, gather(self.values, kept), int(wanted.sum()))

    def dense(self) -> Floats:
        matrix = np.zeros((len(self), self.width))
        for number, (columns, values) in enumerate(self.rows()):
            matrix[number, columns] = values
        return matrix

    def times(self, matrix: Floats) -> Floats:
        """self @ matrix."""
        product = np.empty((len(self), matrix.shape[1]))
        for number, (columns, values) in enumerate(self.rows()):
            product[number] = products.combine(values, matrix.take(columns, axis=0))
        return product

    def transposed_times(self, matrix: Floats) -> Floats:
        """self.T @ matrix."""
        return self.by_column.transposed_times(matrix)


def inner(left: Sparse, right: Sparse) -> Floats:
    """left @ right.T. The right one keeps its layout by column for the next time."""
    return right.by_column.inner_with_itself() if left is right else right.by_column.inner_with(left.rows())
