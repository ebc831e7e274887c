"""Sets of evenly spread 32-bit keys: counting them, and finding one set in another."""

import sys

import numpy as np

from whowrote.maths.arrays import Ints

# Native NumPy's default sort is vectorised; Pyodide's is four times slower than its stable one.
_STABLE = sys.platform == "emscripten"


def distinct(keys: Ints) -> tuple[Ints, Ints]:
    """The distinct keys in order, and how often each occurs."""
    ordered = np.sort(keys, stable=_STABLE)
    changes = np.ones(len(keys) + 1, np.bool_)
    np.not_equal(ordered[1:], ordered[:-1], out=changes[1:-1])
    edges = np.flatnonzero(changes)
    return ordered.take(edges[:-1]), edges[1:] - edges[:-1]


class KeySet:
    """Sorted distinct keys, with a table that says where to start looking. Several times quicker than bisection."""

    def __init__(self, keys: Ints) -> None:
        self.keys = keys
        bits = min(len(keys).bit_length() + 1, 23)
        self._shift = np.uint32(32 - bits)
        sizes = np.bincount((keys >> self._shift).astype(np.intp), minlength=1 << bits)
        self._first = np.cumsum(sizes, dtype=np.int32) - sizes.astype(np.int32)
        self._padded = np.append(keys, np.uint32(0xFFFFFFFF))

    def __len__(self) -> int:
        return len(self.keys)

    def find(self, wanted: Ints) -> tuple[Ints, Ints]:
        """Which of the wanted keys are here, and where."""
        places = self._first.take((wanted >> self._shift).astype(np.intp)).astype(np.intp)
        behind = np.flatnonzero(self._padded.take(places) < wanted)
        while len(behind):
            onward = places.take(behind) + 1
            places[behind] = onward
            behind = behind[self._padded.take(onward) < wanted.take(behind)]
        found = np.flatnonzero((self._padded.take(places) == wanted) & (places < len(self)))
        return found, places.take(found)
