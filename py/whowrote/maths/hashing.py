"""64-bit keys for sequences, and grouping by key without sorting."""

from functools import cache

import numpy as np
from numpy.typing import NDArray

from whowrote.maths.arrays import Ints, Keys, gather

_BASE = 0x9E3779B97F4A7C15
_SPANS_AT_ONCE = 1 << 14  # keeps the working arrays in the processor's cache
_LEAST_BITS, _MOST_BITS = 15, 22  # of a bucket's number: a roomy table spares a short text most rounds


def scramble(values: Keys) -> Keys:
    """A one-to-one mixing, after which any few bits of a key serve as a bucket number."""
    mixed = values * np.uint64(_BASE)
    mixed ^= mixed >> np.uint64(32)
    mixed *= np.uint64(0xD6E8FEB86659FD93)
    return mixed


def gram_keys[Key: np.integer](keys: NDArray[Key], size: int, step: int = 1) -> NDArray[Key]:
    """A key for each run of `size` neighbours, or for every `step`th run."""
    base, count, limit = _BASE, max(len(keys) - size + 1, 0), 1 << 8 * keys.itemsize
    stride = 1
    while step == 1 and size % 2 == 0 and count:  # a run is a run of pairs, and so on
        pairs = keys[:-stride] * keys.dtype.type(base % limit)
        pairs += keys[stride:]
        keys, size, stride, base = pairs, size // 2, stride * 2, base * base % limit
    grams = keys[:count:step].copy()
    for offset in range(stride, size * stride, stride):
        grams *= keys.dtype.type(base % limit)
        grams += keys[offset : offset + count : step]
    return grams


def span_keys(values: Ints, starts: Ints, ends: Ints) -> Keys:
    """A key for each values[start:end] that depends on those values alone. Starts and ends must not decrease."""
    keys = np.empty(len(starts), np.uint64)
    for first in range(0, len(starts), _SPANS_AT_ONCE):
        batch = slice(first, first + _SPANS_AT_ONCE)
        low, high = int(starts[first]), int(ends[batch][-1])
        powers, inverses = _powers(max(high - low, 1 << 12).bit_length())
        sums = np.zeros(high - low + 1, np.uint64)
        sums[1:] = values[low:high]
        sums[1:] *= powers[: high - low]
        np.cumsum(sums, out=sums)
        begins = starts[batch] - low
        keys[batch] = (gather(sums, ends[batch] - low) - gather(sums, begins)) * gather(inverses, begins)
    return scramble(keys)


@cache
def _powers(bits: int) -> tuple[Keys, Keys]:
    forward, backward = (np.full(1 << bits, base, np.uint64) for base in (_BASE, pow(_BASE, -1, 1 << 64)))
    return np.cumprod(forward, out=forward), np.cumprod(backward, out=backward)


def factorize(keys: Keys) -> tuple[Ints, Ints]:
    """Number the distinct keys: the position of one example of each, in rising order, and every key's number.

    Like np.unique with an inverse, but in linear time and in no particular order.
    """
    example: Ints = np.empty(0, np.int32)
    waiting = np.arange(len(keys), dtype=np.int32)
    while len(waiting):
        bits = min(max(len(waiting).bit_length(), _LEAST_BITS), _MOST_BITS)
        keys = keys * np.uint64(_BASE)
        buckets = (keys >> np.uint64(64 - bits)).astype(np.intp)
        table = np.empty(1 << bits, np.int32)
        table[buckets] = np.arange(len(keys), dtype=np.int32)
        winners = gather(table, buckets)
        if not len(example):  # the first round, where most of the time goes
            example = winners
        else:
            example[waiting] = gather(waiting, winners)
        collided = np.flatnonzero(gather(keys, winners) != keys)
        waiting, keys = gather(waiting, collided), gather(keys, collided)
    examples = np.flatnonzero(example == np.arange(len(example), dtype=np.int32))
    numbers = np.empty(len(example), np.int32)
    numbers[examples] = np.arange(len(examples), dtype=np.int32)
    return examples, gather(numbers, example)
