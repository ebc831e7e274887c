"""Sets of evenly spread 32-bit keys: counting them, and finding one set in another."""

import sys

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
    both = keys.astype(np.uint64) << np.uint64(32) | counts.astype(np.uint32, copy=False)
    both.sort(kind=None if _HAS_VECTOR_SORT else "stable")
    ordered = (both >> np.uint64(32)).astype(np.uint32)
    edges = _edges(ordered)
    sums = gather(np.cumsum(both.astype(np.uint32), dtype=np.uint32), edges[1:] - 1)
    return gather(ordered, edges[:-1]), edges[1:] - edges[:-1], np.diff(sums, prepend=np.uint32(0))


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


class KeySet:
    """Sorted distinct keys, with a table that says where to start looking. Several times quicker than bisection."""

    def __init__(self, keys: Ints) -> None:
        self.keys = keys
        bits = min(len(keys).bit_length() + 1, 20)
        self._shift = np.uint32(32 - bits)
        sizes = np.bincount((keys >> self._shift).astype(np.intp), minlength=1 << bits)
        self._padded = np.append(keys, np.uint32(0xFFFFFFFF))
        # A bucket's first place stands beside the key there, since each look-up is slow under Pyodide.
        self._first = np.empty((1 << bits, 2), np.uint32)
        self._first[:, 0] = np.cumsum(sizes, dtype=np.intp) - sizes
        self._first[:, 1] = gather(self._padded, self._first[:, 0])

    def __len__(self) -> int:
        return len(self.keys)

    def find(self, wanted: Ints) -> tuple[Ints, Ints]:
        """Which of the wanted keys are here, and where."""
        first = self._first.take(wanted >> self._shift, axis=0, mode="clip")
        places, is_met = first[:, 0].astype(np.intp), first[:, 1] == wanted
        behind = np.flatnonzero(first[:, 1] < wanted)
        onward, sought = gather(places, behind) + 1, gather(wanted, behind)
        while (is_short := (met := gather(self._padded, onward)) < sought).any():
            onward += is_short
        places[behind], is_met[behind] = onward, met == sought
        found = np.flatnonzero(is_met & (places < len(self)))
        return found, gather(places, found)
