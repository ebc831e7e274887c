"""Sparse rows and their products, on NumPy alone.

Values are stored in single precision and summed in double, so that every machine gets the same leading digits.
"""

from dataclasses import dataclass

import numpy as np

from whowrote.maths import products
from whowrote.maths.arrays import Floats, Ints, gather

Row = tuple[Ints, Floats]
"""A row's columns, in order and none of them twice, and its values there."""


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

    def times(self, wanted: Ints, matrix: Floats) -> Floats:
        """self[:, wanted] @ matrix."""
        numbers = np.full(self.width, -1, np.intp)
        numbers[wanted] = np.arange(len(wanted))
        product = np.empty((len(self), matrix.shape[1]))
        for number, (columns, values) in enumerate(self.rows):
            places = gather(numbers, columns)
            kept = np.flatnonzero(places >= 0)
            product[number] = products.combine(gather(values, kept), matrix.take(gather(places, kept), axis=0))
        return product
