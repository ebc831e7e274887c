"""Follows a shared passage letter by letter, past words that were split or joined when its punctuation went."""

from typing import NamedTuple

import numpy as np

from whowrote.maths.arrays import Ints
from whowrote.text.characters import SYLLABLE, classify
from whowrote.text.tokens import Tokens


class Letters(NamedTuple):
    """A text's letters without anything between them, and where each word starts among them, and the last one ends."""

    points: Ints
    starts: Ints

    @classmethod
    def of(cls, tokens: Tokens) -> Letters:
        points, spaces = tokens.letters()
        kept = np.flatnonzero(classify(points) >= SYLLABLE)
        starts = np.searchsorted(kept, spaces[:-1][tokens.is_word.take(tokens.ids)])
        return cls(points.take(kept), np.append(starts, len(kept)))


def followed(text: Letters, source: Letters, here: Ints, there: Ints) -> tuple[Ints, Ints]:
    """The starts and ends of the runs of words that match the source's letters, around each pair of word numbers."""
    spans = [(0, 0)]
    for word, source_word in sorted(zip(here.tolist(), there.tolist(), strict=True)):
        if word >= spans[-1][1]:
            at, source_at = int(text.starts[word]), int(source.starts[source_word])
            low = at - _common_prefix(text.points[:at][::-1], source.points[:source_at][::-1])
            high = at + _common_prefix(text.points[at:], source.points[source_at:])
            spans.append((int(text.starts.searchsorted(low)), int(text.starts.searchsorted(high, "right")) - 1))
    starts, ends = np.array(spans[1:], np.intp).T
    return starts, ends


def _common_prefix(first: Ints, second: Ints) -> int:
    done, most = 0, min(len(first), len(second))
    while done < most:
        stop = min(4 * done + 256, most)
        if len(differences := np.flatnonzero(first[done:stop] != second[done:stop])):
            return done + int(differences[0])
        done = stop
    return most
