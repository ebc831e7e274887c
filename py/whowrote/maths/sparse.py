"""Sparse rows and their products, on NumPy alone.

Values are stored in single precision and summed in double, so that every machine gets the same leading digits.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from whowrote.maths import products
from whowrote.maths.arrays import Floats, Ints, gather

Row = tuple[Ints, Floats]
"""A row's columns, in order and none of them twice, and its values there."""

_FEWEST_DENSE_ROWS, _ROWS_AT_ONCE, _COLUMNS_AT_ONCE = 4, 48, 2048


def mean(rows: Sequence[Row], weights: Floats) -> Row:
    """The weights must sum to 1."""
    columns = np.concatenate([own for own, _ in rows], dtype=np.intp)
    sums = np.bincount(columns, np.concatenate([own * weight for (_, own), weight in zip(rows, weights, strict=True)]))
    used = np.flatnonzero(sums != 0)
    return used.astype(np.int32), gather(sums, used).astype(np.float32)


def dot(short: Row, long: Row) -> float:
    (columns, values), (other_columns, other_values) = short, long
    if not len(other_columns):
        return 0.0
    places = np.searchsorted(other_columns, columns)
    is_shared = gather(other_columns, places) == columns
    return float((values * is_shared * gather(other_values, places)).sum(dtype=np.float64))


@dataclass(frozen=True, eq=False)
class Sparse:
    rows: list[Row]
    width: int

    def __len__(self) -> int:
        return len(self.rows)

    def with_row(self, dense: Floats) -> Sparse:
        columns = np.flatnonzero(dense).astype(np.int32)
        return Sparse([*self.rows, (columns, dense[columns])], self.width)

    def heights(self) -> Ints:
        """How many entries each column has."""
        heights = np.zeros(self.width, np.intp)
        for first in range(0, len(self), 64):
            some = np.concatenate([columns for columns, _ in self.rows[first : first + 64]])
            heights += np.bincount(some, minlength=self.width)
        return heights

    def dense(self) -> Floats:
        matrix = np.zeros((len(self), self.width))
        for number, (columns, values) in enumerate(self.rows):
            matrix[number, columns] = values
        return matrix


class Projection:
    """Multiplies the `wanted` columns of sparse rows by a matrix that has a row for each."""

    def __init__(self, width: int, wanted: Ints, matrix: Floats) -> None:
        self.wanted, self.matrix = wanted, matrix
        self._places = np.full(width, len(wanted), np.int32)
        self._places[wanted] = np.arange(len(wanted), dtype=np.int32)

    def __call__(self, rows: Sequence[Row]) -> Floats:
        product = np.zeros((len(rows), self.matrix.shape[1]))
        for first in range(0, len(rows), _ROWS_AT_ONCE) if self.matrix.size else ():
            some = [(gather(self._places, columns), values) for columns, values in rows[first : first + _ROWS_AT_ONCE]]
            entries = sum(np.count_nonzero(places < len(self.wanted)) for places, _ in some)
            is_crowded = entries > products.CROWDED_SHARE * len(some) * len(self.wanted)
            is_dense = len(some) >= _FEWEST_DENSE_ROWS and (products.HAS_BLAS or is_crowded)
            product[first : first + len(some)] = self._dense(some) if is_dense else [*map(self._sparse, some)]
        return product

    def _sparse(self, row: Row) -> Floats:
        kept = np.flatnonzero(row[0] < len(self.wanted))
        return weighed((gather(row[0], kept), gather(row[1], kept)), self.matrix)

    def _dense(self, rows: Sequence[Row]) -> Floats:
        block = np.zeros((len(rows), len(self.wanted) + 1), np.float32)  # all unwanted entries fall on the last place
        for dense, (places, values) in zip(block, rows, strict=True):
            dense[places] = values
        product = np.zeros((len(rows), self.matrix.shape[1]))
        for first in range(0, len(self.wanted), _COLUMNS_AT_ONCE):
            part = slice(first, min(first + _COLUMNS_AT_ONCE, len(self.wanted)))
            product += products.inner(block[:, part].astype(np.float64), self.matrix[part].astype(np.float64).T)
        return product


def weighed(row: Row, matrix: Floats) -> Floats:
    """row @ matrix."""
    columns, values = row
    product = np.zeros(matrix.shape[1])
    for first in range(0, len(columns), _COLUMNS_AT_ONCE):
        part = slice(first, first + _COLUMNS_AT_ONCE)
        product += products.combine(values[part], matrix.take(columns[part], axis=0, mode="clip"))
    return product
