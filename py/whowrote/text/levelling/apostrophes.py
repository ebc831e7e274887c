"""Whether a text has lost its apostrophes, or been cut at them: "dont", "don t" and "do n't" for "don't".

It is judged by the words that the other texts write with one, so that no language needs a list.
"""

from collections.abc import Iterator, Sequence
from itertools import accumulate, pairwise
from typing import NamedTuple

import numpy as np

from whowrote.cache import memoized
from whowrote.maths.arrays import Flags, Keys, gather, look_up, spread
from whowrote.maths.hashing import span_keys
from whowrote.parallel import in_batches
from whowrote.text.characters import APOSTROPHE, FOLDED, code_points
from whowrote.text.corpus import Corpus
from whowrote.text.levelling.edits import values_at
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


def _words_of_each(texts: Sequence[Tokens]) -> Iterator[_Words]:
    """In one pass. Two line ends part the texts, since a word may be broken over one."""
    strings = ["\n\n" + tokens.text() for tokens in texts]
    whole = "".join(strings)
    points, offsets, starts, ends, _ = words_of(whole)
    letters, edges = letters_of(points, starts, ends)
    keys, pairs = span_keys(letters, edges[:-1], edges[1:]), span_keys(letters, edges[:-2], edges[2:])
    before = np.cumsum(look_up(FOLDED, code_points(whole)) == APOSTROPHE, dtype=np.int32)
    firsts = gather(offsets, starts)
    has_apostrophe = gather(before, gather(offsets, ends - 1)) > gather(before, firsts)
    bounds = firsts.searchsorted([*accumulate(map(len, strings), initial=0)])
    for first, stop in pairwise(bounds.tolist()):
        yield _Words(keys[first:stop], pairs[first : max(stop - 1, 0)], has_apostrophe[first:stop])


def lack_apostrophes(corpus: Corpus, texts: Sequence[Tokens]) -> list[bool | None]:
    """None for a text that has too few such words to show."""
    contractions = _contractions(corpus)

    def judged(batch: Sequence[Tokens]) -> Iterator[bool | None]:
        return (_lacks_apostrophes(words, contractions) for words in _words_of_each(batch))

    return in_batches(judged, texts, [2 * len(tokens.characters) for tokens in texts])


def _lacks_apostrophes(words: _Words, contractions: Keys) -> bool | None:
    def are_contractions(keys: Keys) -> Flags:
        return values_at(contractions, np.ones(len(contractions), np.bool_), keys, False)

    is_cut = are_contractions(words.pairs)
    is_kept = words.has_apostrophe.copy()
    is_kept[1:] &= ~is_cut
    lost = np.count_nonzero(is_cut) + np.count_nonzero(are_contractions(words.keys) & ~words.has_apostrophe)
    kept = int(np.count_nonzero(is_kept))
    # A plural can look like a possessive that has lost its apostrophe, so each one that is kept raises the bar.
    return True if lost >= _LEAST_LOST + _LOST_FOR_EACH_KEPT * kept else False if kept > lost else None


@memoized
def _contractions(corpus: Corpus) -> Keys:
    """Without those that are words in their own right, such as "well", to the writers who use apostrophes."""
    groups = writers(corpus)
    everyone = [*_words_of_each([excerpt(groups[at], 2 * TOKENS) for at in spread(len(groups), _MOST_WRITERS)])]
    written = [words.keys[words.has_apostrophe] for words in everyone]
    most = max(map(len, written))
    plain = [own.keys[~own.has_apostrophe] for own in everyone if 4 * np.count_nonzero(own.has_apostrophe) >= most]
    return np.setdiff1d(np.concatenate(written), np.concatenate(plain))
