"""Work on large arrays, shared among the processor's cores. NumPy lets other threads run while it computes."""

import os
import sys
import threading
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence

from whowrote.progress import track

_MOST_THREADS = 4  # they take turns at Python between NumPy's calls, so more gain little
THREADS = 1 if sys.platform == "emscripten" else min(os.process_cpu_count() or 1, _MOST_THREADS)
_LEAST_ENTRIES = 20_000
_BATCH_ENTRIES = 1 << 18
_NAME = "whowrote"


def mapped[Item, Value](
    function: Callable[[Item], Value], items: Collection[Item], entries: float, stage: str | None = None
) -> Iterator[Value]:
    """Like `map`, and tracked if it has a `stage`. `entries` is about how many the items' arrays have in all.

    Threads would only hinder each other on small arrays, so those are worked on in turn.
    """
    steps = track(range(len(items)), stage) if stage else range(len(items))
    is_nested = threading.current_thread().name.startswith(f"{_NAME}_")
    if THREADS == 1 or len(items) < 2 or entries < _LEAST_ENTRIES * len(items) or is_nested:
        yield from (function(item) for _, item in zip(steps, items, strict=True))
        return
    from concurrent.futures import ThreadPoolExecutor

    with ThreadPoolExecutor(THREADS, _NAME) as pool:
        values = pool.map(function, items, buffersize=2 * THREADS)
        try:
            yield from (value for _, value in zip(steps, values, strict=True))
        finally:
            pool.shutdown(cancel_futures=True)


def in_batches[Item, Value](
    function: Callable[[Sequence[Item]], Iterable[Value]],
    items: Sequence[Item],
    entries: Sequence[float],
    stage: str | None = None,
) -> list[Value]:
    """Like `mapped`, for a function of several items. Each has so many `entries`, and a large one goes alone.

    A call to NumPy costs as much as thousands of entries, and arrays that outgrow the processor's cache are slow too.
    """
    batches: list[list[Item]] = []
    room = 0.0
    for item, size in zip(items, entries, strict=True):
        if size > room or not batches:
            batches.append([])
            room = _BATCH_ENTRIES
        batches[-1].append(item)
        room -= size
    # Threads go by the items' size, since the function still makes calls for each.
    worked = mapped(lambda batch: [*function(batch)], batches, sum(entries) * len(batches) / max(len(items), 1), stage)
    return [value for values in worked for value in values]
