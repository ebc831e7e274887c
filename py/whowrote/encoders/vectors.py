"""Samples as weighted vectors over a fixed set of features."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from whowrote.encoders.views import SAMPLE_ENTRIES, Sample
from whowrote.maths.arrays import Floats, Ints, gather
from whowrote.maths.keyset import KeySet, totals
from whowrote.maths.sparse import Row, Sparse
from whowrote.parallel import mapped


@dataclass(frozen=True, eq=False)
class Vocabulary:
    keys: KeySet
    weights: Floats

    def __len__(self) -> int:
        return len(self.keys)

    def vector(self, sample: Sample) -> Row:
        """The columns that the sample has, and its values there."""
        return self._row(sample.keys, sample.values())

    def means(self, groups: list[list[Sample]], stage: str | None = None) -> Sparse:
        """A row for each group of samples. Empties the groups, so that the rows can take their memory."""

        def row_of(number: int) -> Row:
            group, groups[number] = groups[number], []
            return self.mean(group)

        return Sparse(
            list(mapped(row_of, range(len(groups)), SAMPLE_ENTRIES * sum(map(len, groups)), stage)), len(self)
        )

    def mean(self, group: Sequence[Sample]) -> Row:
        if len(group) == 1:
            return self.vector(group[0])
        # Values, which are at most 1, are summed in fixed point, so that they can be sorted together with their keys.
        unit = np.float32(2**31 // len(group))
        values = np.concatenate([sample.values() for sample in group]) * unit
        keys, _, sums = totals(np.concatenate([sample.keys for sample in group]), values.astype(np.uint32))
        return self._row(keys, sums.astype(np.float32) / (unit * len(group)))

    def _row(self, keys: Ints, values: Floats) -> Row:
        found, columns = self.keys.find(keys)
        return columns.astype(np.int32), gather(values, found) * gather(self.weights, columns)
