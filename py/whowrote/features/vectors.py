"""Samples as weighted vectors over a fixed set of features."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import numpy as np

from whowrote.features.views import Sample
from whowrote.maths.arrays import Floats, Ints
from whowrote.maths.keyset import KeySet, distinct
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
        return columns.astype(np.int32), sample.values().take(found) * self.weights.take(columns)

    def means(self, groups: Iterable[Sequence[Sample]]) -> Sparse:
        """A row for each group of samples."""
        sums = np.zeros(len(self), np.float32)
        rows = []
        for group in groups:
            vectors = [self.vector(sample) for sample in group]
            if len(vectors) > 1:
                for columns, values in vectors:
                    sums[columns] += values
                columns = distinct(np.concatenate([columns for columns, _ in vectors]))[0]
                vectors = [(columns, sums.take(columns) / len(group))]
                sums[columns] = 0
            rows.append(vectors[0])
        return Sparse.stack(rows, len(self))
