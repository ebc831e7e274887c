"""Neighbouring characters, and the words they stand in."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from whowrote.maths.arrays import Floats, Ints
from whowrote.text.characters import code_points
from whowrote.text.corpus import Text
from whowrote.text.spelling import BLANK, stream_words

_LONGEST_WORD = 18


@dataclass(frozen=True, eq=False)
class Pairs:
    """Each distinct word once, commonest first, between spaces. Pair i is points[i : i + 2], seen weights[i] times."""

    spelt: str
    spaces: Ints
    counts: Floats

    @classmethod
    def of(cls, texts: Sequence[Text]) -> Pairs:
        counts = stream_words(texts)
        words = sorted(sorted(counts), key=counts.__getitem__, reverse=True)
        spelt = " ".join(["", *words, ""]) if words else " "
        spaces = np.flatnonzero(code_points(spelt) == BLANK)
        return cls(spelt, spaces, np.array([counts[word] for word in words], np.float64))

    @property
    def points(self) -> Ints:
        return code_points(self.spelt)

    @property
    def weights(self) -> Floats:
        return np.repeat(self.counts, np.diff(self.spaces))

    def commonest_words(self, cells: Ints, size: int, most: int) -> tuple[str, ...]:
        """For each of `size` cells, the first few words with a pair in it; `cells` gives each pair's."""
        order = np.argsort(cells.astype(np.uint16), kind="stable")
        word_numbers = np.repeat(np.arange(len(self.counts), dtype=np.int32), np.diff(self.spaces))
        cells, numbers = cells.take(order), word_numbers.take(order)
        fresh = np.flatnonzero(np.diff(cells, prepend=-1) | np.diff(numbers, prepend=-1))
        cells = cells.take(fresh)
        first = np.flatnonzero(np.arange(len(cells)) - np.searchsorted(cells, cells) < most)
        pairs = order.take(fresh.take(first))
        numbers = word_numbers.take(pairs)
        starts, ends = self.spaces.take(numbers) + 1, self.spaces.take(numbers + 1)
        listed: list[list[str]] = [[] for _ in range(size)]
        for cell, start, end, offset in np.stack((cells.take(first), starts, ends, pairs - starts), axis=1).tolist():
            word = self.spelt[start:end]
            if word[-1] == "σ":  # tokens fold the final sigma, which a reader would take for a misspelling
                word = word[:-1] + "ς"
            listed[cell].append(word if len(word) <= _LONGEST_WORD else f"…{word[max(offset - 2, 0) : offset + 4]}…")
        return tuple(", ".join(words) for words in listed)
