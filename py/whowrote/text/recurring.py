"""Wording that several writers have word for word, such as an assignment's question or a quoted post."""

from collections.abc import Sequence

import numpy as np

from whowrote.maths.arrays import Keys, gather, runs
from whowrote.maths.hashing import gram_keys
from whowrote.maths.keyset import distinct
from whowrote.progress import track
from whowrote.text.corpus import Text
from whowrote.text.overlap import Shared, covered, word_keys, word_places

_SHINGLE = 8
_SHORTEST_WORDS = 10  # anything shorter may be a set phrase


class Recurring:
    """The runs of words that at least so many of the `writers` have."""

    def __init__(self, writers: Sequence[Sequence[Text]], least: int) -> None:
        own = (np.concatenate(list(map(_shingles, texts))) for texts in track(writers, "Looking for shared passages"))
        keys = np.concatenate([np.zeros(0, np.uint64), *(distinct(shingles)[0] for shingles in own)])
        keys.sort()
        later = keys[least - 1 :]
        self._keys = distinct(later[later == keys[: len(later)]])[0]

    def passages(self, text: Text) -> list[Shared]:
        """Those of the text, in the form that `overlap.without` takes. They have no one source."""
        if not len(self._keys):
            return []
        shingles = _shingles(text)
        found = np.flatnonzero(gather(self._keys, np.searchsorted(self._keys, shingles)) == shingles)
        if not len(found):
            return []
        places, before = word_places(text), text.tokens.words_before()
        starts, ends = (places[edges] for edges in runs(covered(len(places), found, found + _SHINGLE)))
        words = before[ends] - before[starts]
        long = words >= _SHORTEST_WORDS
        return [Shared(-1, starts[long], ends[long], round(words[long].sum()))] if long.any() else []


def _shingles(text: Text) -> Keys:
    return gram_keys(word_keys(text), _SHINGLE)
