"""Array types, and index arithmetic. Dtypes are always named, because wasm's default integer has 32 bits."""

from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.floating]
Ints = NDArray[np.integer]
Flags = NDArray[np.bool_]
Keys = NDArray[np.uint64]


def gather[Item: np.generic](values: NDArray[Item], indices: Ints) -> NDArray[Item]:
    """values[indices], for indices that are in range and not negative. Under Pyodide, checking takes a third longer."""
    gathered: NDArray[Item] = values.take(indices, mode="clip")
    return gathered


def look_up[Item: np.generic](table: NDArray[Item], indices: Ints) -> NDArray[Item]:
    """`gather`, several times quicker under Pyodide if most indices are bytes. The table must map bytes to bytes."""
    high = np.flatnonzero(indices > 255)
    if len(high) > len(indices) // 4:
        return gather(table, indices)
    translated = bytearray(indices.astype(np.uint8).data).translate(table[:256].astype(np.uint8).tobytes())
    found = np.frombuffer(translated, np.uint8).astype(table.dtype, copy=False)
    found.put(high, gather(table, gather(indices, high)))
    return found


def ranges(starts: Ints, lengths: Ints) -> Ints:
    """All of range(start, start + length), one range after another."""
    if not lengths.all():
        starts, lengths = starts[lengths > 0], lengths[lengths > 0]
    ends = np.cumsum(lengths, dtype=np.intp)
    steps = np.ones(ends[-1] if len(ends) else 0, np.intp)
    steps[:1] = starts[:1]
    steps.put(ends[:-1], starts[1:].astype(np.intp) - starts[:-1] - lengths[:-1] + 1)
    return np.cumsum(steps, out=steps)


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
