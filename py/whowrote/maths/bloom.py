"""A quick way to rule out most keys that are not in a set."""

import numpy as np

from whowrote.maths.arrays import Flags, Ints, gather

_MOST_BITS = 19  # of a block's number, so that the table stays in the processor's cache


class BloomFilter:
    """For evenly spread 32-bit keys. Each sets two bits of one block, so a test costs one look-up."""

    def __init__(self, keys: Ints) -> None:
        bits = min(len(keys).bit_length() + 2, _MOST_BITS)
        self._shift = np.uint32(32 - bits)
        self._blocks = np.zeros(1 << bits, np.uint32)
        np.bitwise_or.at(self._blocks, (keys >> self._shift).astype(np.intp), _masks(keys))

    def may_hold(self, keys: Ints) -> Flags:
        masks = _masks(keys)
        is_likely: Flags = gather(self._blocks, keys >> self._shift) & masks == masks
        return is_likely


def _masks(keys: Ints) -> Ints:
    """The lowest bits play no part, since those of a sum of odd keys vary little."""
    one, place = np.uint32(1), np.uint32(31)
    masks: Ints = one << (keys >> np.uint32(3) & place) | one << (keys >> np.uint32(8) & place)
    return masks
