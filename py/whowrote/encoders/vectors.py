"""Samples as weighted vectors over a fixed set of features."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import numpy as np

from whowrote.encoders.views import Sample
from whowrote.maths.arrays import Floats, Ints, gather
from whowrote.maths.keyset import KeySet
from whowrote.maths.sparse import Sparse


@dataclass(frozen=True, eq=False)
class Vocabulary:
    keys: KeySet
    weights: Floats

    def __len__(self) -> int:
        return len(self.keys)

    def vector(self, sample: Sample) -> tuple[Ints, Floats]:
        """The columns that the sample has, and its values there."""
        found, columns = self.keys.find(sample.keys)
        return columns.astype(np.int32), gather(sample.values(), found) * gather(self.weights, columns)

    def means(self, groups: Iterable[Sequence[Sample]]) -> Sparse:
        """A row for each group of samples."""
        return Sparse([self._mean(group) for group in groups], len(self))

    def _mean(self, group: Sequence[Sample]) -> tuple[Ints, Floats]:
        if len(group) == 1:
            return self.vector(group[0])
        sums = np.bincount(*(np.concatenate(parts) for parts in zip(*map(self.vector, group), strict=True)))
        columns = np.flatnonzero(sums > 0)
        return columns.astype(np.int32), (gather(sums, columns) / len(group)).astype(np.float32)
