"""How far writers write about the same things."""

from collections.abc import Callable, Sequence

import numpy as np

from whowrote.maths.arrays import Flags, Floats, Ints, ranges
from whowrote.maths.hashing import factorize
from whowrote.maths.tally import Counted, add_up
from whowrote.text.corpus import Text
from whowrote.text.tokens import Tokens

_RARE_SHARE = 0.3  # of the writers
_SHORTEST_LETTERS = 4
_BUCKETS = 4096


def subject_likeness(writers: Sequence[Sequence[Text]]) -> Floats:
    """For each pair, the cosine of their rare words, in standard deviations above that of a usual pair."""
    count = len(writers)
    own = [add_up([_long_words(text) for text in texts]) for texts in writers]
    _, words = factorize(np.concatenate([keys for keys, _ in own]))
    owners: Ints = np.repeat(np.arange(count, dtype=np.intp), [len(keys) for keys, _ in own])
    users: Ints = np.bincount(words).take(words)
    weights = np.sqrt(np.concatenate([counts for _, counts in own])) * np.log((count + 1) / users)
    weights /= np.sqrt(np.bincount(owners, weights**2, count)).take(owners)
    shared = np.flatnonzero((users > 1) & (users <= max(_RARE_SHARE * count, 2)))
    shared = shared[np.argsort(words.take(shared), kind="stable")]
    owners, words, users, weights = (column.take(shared) for column in (owners, words, users, weights))
    firsts, cosines = np.searchsorted(words, words), np.zeros((count, count))
    for writer, row in enumerate(cosines):
        mine = np.flatnonzero(owners == writer)
        theirs = ranges(firsts[mine], users[mine])
        row[:] = np.bincount(owners[theirs], weights[theirs] * np.repeat(weights[mine], users[mine]), count)
    pairs = cosines[np.triu_indices(count, 1)]
    low, middle, high = np.quantile(pairs, (0.16, 0.5, 0.84))
    likeness: Floats = (cosines - middle) / max((high - low) / 2, 0.005)
    return likeness


def subject_vector(texts: Sequence[Text], is_common: Callable[[Tokens], Flags]) -> Floats:
    """The texts' rarer words, hashed into a vector of length 1."""
    vector = np.zeros(_BUCKETS, np.float32)
    for tokens in (text.tokens for text in texts):
        wanted = _is_long(tokens) & ~is_common(tokens)
        keys, weights = tokens.keys[wanted], np.log1p(tokens.counts[wanted])
        signs = (keys >> np.uint64(63)) * 2.0 - 1
        vector += np.bincount((keys >> np.uint64(40)).astype(np.intp) % _BUCKETS, signs * weights, _BUCKETS)
    return vector / max(float(np.linalg.norm(vector)), 1.0)


def _is_long(tokens: Tokens) -> Flags:
    return tokens.is_word & ((tokens.lengths >= _SHORTEST_LETTERS) | tokens.is_unspaced)


def _long_words(text: Text) -> Counted:
    tokens = text.tokens
    wanted = _is_long(tokens)
    return tokens.keys[wanted], tokens.counts[wanted]
