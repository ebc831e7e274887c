"""How far writers write about the same things."""

from collections.abc import Callable, Sequence

import numpy as np

from whowrote.maths.arrays import Flags, Floats
from whowrote.text.corpus import Text
from whowrote.text.tokens import Tokens

_SHORTEST_LETTERS = 4
_BUCKETS = 4096


def subject_vector(texts: Sequence[Text], is_common: Callable[[Tokens], Flags]) -> Floats:
    """The texts' rarer words, hashed into a vector of length 1."""
    vector = np.zeros(_BUCKETS, np.float32)
    for tokens in (text.tokens for text in texts):
        wanted = tokens.is_word & ((tokens.lengths >= _SHORTEST_LETTERS) | tokens.is_unspaced) & ~is_common(tokens)
        keys, weights = tokens.keys[wanted], np.log1p(tokens.counts[wanted])
        signs = (keys >> np.uint64(63)) * 2.0 - 1
        vector += np.bincount((keys >> np.uint64(40)).astype(np.intp) % _BUCKETS, signs * weights, _BUCKETS)
    return vector / max(float(np.linalg.norm(vector)), 1.0)
