"""Counts by key and column, stored sparsely."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from whowrote.maths.arrays import Floats, Ints, Keys, ranges
from whowrote.maths.hashing import factorize

Counted = tuple[Keys, Floats | Ints]
"""Distinct keys, and the count of each."""


def count_keys(keys: Keys, weights: Floats | Ints | None = None) -> Counted:
    """Weights must be positive."""
    if len(keys) and int(keys.max()) < 8 * len(keys):  # small keys can be counted in place
        counts = np.bincount(keys.astype(np.intp), weights)
        present = np.flatnonzero(counts)
        return present.astype(np.uint64), counts.take(present)
    examples, numbers = factorize(keys)
    return keys.take(examples), np.bincount(numbers, weights, minlength=len(examples))


def add_up(parts: Sequence[Counted]) -> Counted:
    counts = np.concatenate([counts for _, counts in parts]).astype(np.float64)
    return count_keys(np.concatenate([keys for keys, _ in parts]), counts)


@dataclass(frozen=True, eq=False)
class Tally:
    """An entry for each key that a column has, in the order of the keys."""

    keys: Keys
    columns: Ints
    counts: Floats
    totals: Floats

    @classmethod
    def of(cls, columns: Sequence[Counted]) -> Tally:
        keys = np.concatenate([keys for keys, _ in columns])
        order = np.argsort(keys, kind="stable")
        numbers = np.repeat(np.arange(len(columns), dtype=np.int32), [len(keys) for keys, _ in columns])
        counts = np.concatenate([counts for _, counts in columns]).astype(np.float64)
        totals = np.bincount(numbers, counts, minlength=len(columns)).astype(np.float64)
        return cls(keys.take(order), numbers.take(order), counts.take(order), totals)

    def rows(self, keys: Keys) -> Floats:
        """A dense row of counts for each of the keys."""
        starts = np.searchsorted(self.keys, keys)
        lengths = np.searchsorted(self.keys, keys, side="right") - starts
        entries = ranges(starts, lengths)
        table = np.zeros((len(keys), len(self.totals)))
        table[np.repeat(np.arange(len(keys), dtype=np.intp), lengths), self.columns.take(entries)] = self.counts[
            entries
        ]
        return table
