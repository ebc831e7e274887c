"""Array types, and index arithmetic. Dtypes are always named, because wasm's default integer has 32 bits."""

from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.floating]
Ints = NDArray[np.integer]
Flags = NDArray[np.bool_]
Keys = NDArray[np.uint64]


def ranges(starts: Ints, lengths: Ints) -> Ints:
    """All of range(start, start + length), one range after another."""
    ends = np.cumsum(lengths, dtype=np.intp)
    steps: Ints = np.arange(ends[-1] if len(ends) else 0, dtype=np.intp)
    steps += np.repeat((starts - (ends - lengths)).astype(np.intp), lengths)
    return steps


def runs(flags: Flags) -> tuple[Ints, Ints]:
    """Starts and ends of the unbroken runs of True."""
    edges = np.flatnonzero(np.diff(flags, prepend=False, append=False))
    return edges[::2], edges[1::2]


def spread(total: int, count: int) -> Ints:
    """Up to `count` indices below `total`, evenly spaced."""
    count = min(count, total)
    return ((2 * np.arange(count, dtype=np.int64) + 1) * total // max(2 * count, 1)).astype(np.intp)


def components(count: int, links: Iterable[tuple[int, int]]) -> Ints:
    """For each of `count` items, the lowest item that a chain of links leads to."""
    parents = list(range(count))

    def root(item: int) -> int:
        while parents[item] != item:
            parents[item] = parents[parents[item]]
            item = parents[item]
        return item

    for link in links:
        low, high = sorted(map(root, link))
        parents[high] = low
    return np.array([root(item) for item in range(count)], np.intp)
