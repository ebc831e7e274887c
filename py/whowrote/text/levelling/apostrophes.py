"""Whether a text has lost its apostrophes, or been cut at them: "dont", "don t" and "do n't" for "don't".

It is judged by the words that the other texts write with one, so that no language needs a list.
"""

from typing import NamedTuple

import numpy as np

from whowrote.cache import memoized
from whowrote.maths.arrays import Flags, Keys, gather, look_up, spread
from whowrote.maths.hashing import span_keys
from whowrote.text.characters import APOSTROPHE, FOLDED, code_points
from whowrote.text.corpus import Corpus
from whowrote.text.levelling.excerpts import excerpt, writers
from whowrote.text.levelling.punctuation import letters_of, words_of
from whowrote.text.tokens import Tokens

TOKENS = 2000
_MOST_WRITERS = 12
_LEAST_LOST, _LOST_FOR_EACH_KEPT = 4, 4


class _Words(NamedTuple):
    """The keys of a text's words without their apostrophes, and of each two neighbours run together."""

    keys: Keys
    pairs: Keys
    has_apostrophe: Flags

    @classmethod
    def of(cls, tokens: Tokens) -> _Words:
        points, offsets, starts, ends, _ = words_of(tokens.text())
        letters, edges = letters_of(points, starts, ends)
        before = np.cumsum(look_up(FOLDED, code_points(tokens.text())) == APOSTROPHE, dtype=np.int32)
        has_apostrophe = gather(before, gather(offsets, ends - 1)) > gather(before, gather(offsets, starts))
        return cls(span_keys(letters, edges[:-1], edges[1:]), span_keys(letters, edges[:-2], edges[2:]), has_apostrophe)


def lacks_apostrophes(corpus: Corpus, tokens: Tokens) -> bool | None:
    """None if it has too few such words to show."""
    words, contractions = _Words.of(tokens), _contractions(corpus)
    is_cut = np.isin(words.pairs, contractions)
    is_kept = words.has_apostrophe.copy()
    is_kept[1:] &= ~is_cut
    lost = np.count_nonzero(is_cut) + np.count_nonzero(np.isin(words.keys[~words.has_apostrophe], contractions))
    kept = int(np.count_nonzero(is_kept))
    return True if lost >= max(_LEAST_LOST, _LOST_FOR_EACH_KEPT * kept) else False if kept > lost else None


@memoized
def _contractions(corpus: Corpus) -> Keys:
    """Without those that are words in their own right, such as "well", to the writers who use apostrophes."""
    groups = writers(corpus)
    everyone = [_Words.of(excerpt(groups[at], 2 * TOKENS)) for at in spread(len(groups), _MOST_WRITERS)]
    written = [words.keys[words.has_apostrophe] for words in everyone]
    most = max(map(len, written))
    plain = [own.keys[~own.has_apostrophe] for own in everyone if 4 * np.count_nonzero(own.has_apostrophe) >= most]
    return np.setdiff1d(np.concatenate(written), np.concatenate(plain))
