"""Sets of evenly spread 32-bit keys: counting them, and finding one set in another."""

import sys
from dataclasses import dataclass

import numpy as np

from whowrote.maths.arrays import Ints, gather

_HAS_VECTOR_SORT = sys.platform != "emscripten"


def distinct(keys: Ints) -> tuple[Ints, Ints]:
    """The distinct keys in order, and how often each occurs."""
    ordered = _sorted(keys)
    edges = _edges(ordered)
    return gather(ordered, edges[:-1]), edges[1:] - edges[:-1]


def totals(keys: Ints, counts: Ints) -> tuple[Ints, Ints, Ints]:
    """Like `distinct`, and then the sum of each key's counts. Quickest if the keys are a few sorted runs."""
    pairs = np.empty((len(keys), 2), "<u4")  # each is sorted and moved as one number
    pairs[:, 0], pairs[:, 1] = counts, keys
    pairs.view("<u8").ravel().sort(kind=None if _HAS_VECTOR_SORT else "stable")
    edges = _edges(pairs[:, 1])
    pairs[:, 0] = pairs[:, 0].cumsum(dtype=np.uint32)
    sums, ordered = pairs.take(edges[1:] - 1, axis=0, mode="clip").T
    return ordered.copy(), edges[1:] - edges[:-1], np.diff(sums, prepend=np.uint32(0))


def grouped(keys: Ints) -> tuple[Ints, Ints, Ints]:
    """The distinct keys in order, all the keys' places in that order, and the edges between each key's places."""
    order = np.argsort(keys.astype(np.uint16), kind="stable")
    order = gather(order, np.argsort(gather((keys >> 16).astype(np.uint16), order), kind="stable"))
    ordered = gather(keys, order)
    edges = _edges(ordered)
    return gather(ordered, edges[:-1]), order, edges


def _edges(ordered: Ints) -> Ints:
    changes = np.ones(len(ordered) + 1, np.bool_)
    np.not_equal(ordered[1:], ordered[:-1], out=changes[1:-1])
    return np.flatnonzero(changes)


def _sorted(keys: Ints) -> Ints:
    """NumPy sorts 16 bits by counting, which leaves its merging sort little to do. Its default is ten times slower."""
    if _HAS_VECTOR_SORT:
        return np.sort(keys)
    if len(keys) < 1 << 16:
        keys = gather(keys, np.argsort((keys >> 16).astype(np.uint16), kind="stable"))
    return np.sort(keys, kind="stable")


@dataclass(frozen=True, eq=False)
class KeySet:
    """Sorted distinct keys. Bisection beats a hash table under Pyodide, where each move by index is slow."""

    keys: Ints

    def __len__(self) -> int:
        return len(self.keys)

    def find(self, wanted: Ints) -> tuple[Ints, Ints]:
        """Which of the wanted keys are here, and where."""
        places = self.keys.searchsorted(wanted)
        found = np.flatnonzero(gather(self.keys, places) == wanted) if len(self) else places[:0]
        return found, gather(places, found)
