"""How far texts are about the same things."""

from collections.abc import Callable, Sequence

import numpy as np

from whowrote.maths.arrays import Flags, Floats, Ints, gather, spread
from whowrote.maths.products import inner
from whowrote.text.corpus import Text
from whowrote.text.tokens import Tokens

_SHORTEST_LETTERS = 4
_BUCKETS = 8192
MOST_WORKS = 12

IsCommon = Callable[[Tokens], Flags]


def subject_words(tokens: Tokens, is_common: IsCommon, power: int) -> tuple[Ints, Floats]:
    """The rarer types, and their weights. The higher the power, the more it stresses repeats."""
    is_long = (tokens.lengths >= _SHORTEST_LETTERS) | tokens.is_unspaced
    types = np.flatnonzero(tokens.is_word & is_long & (tokens.counts > 0) & ~is_common(tokens))
    return types, np.log1p(gather(tokens.counts, types)) ** power


def subject_cosines(writers: Sequence[Sequence[Text]], is_common: IsCommon) -> Floats:
    """For each two writers, the cosine of their rarer words."""
    vectors = np.array([_hashed([texts[at] for at in spread(len(texts), MOST_WORKS)], is_common) for texts in writers])
    return inner(vectors, vectors)


def _hashed(texts: Sequence[Text], is_common: IsCommon) -> Floats:
    """Their subject words, as a vector of length 1."""
    vector = np.zeros(_BUCKETS, np.float32)
    for tokens in (text.tokens for text in texts):
        types, weights = subject_words(tokens, is_common, 1)
        keys = gather(tokens.keys, types)
        signs = (keys >> np.uint64(63)) * 2.0 - 1
        vector += np.bincount((keys >> np.uint64(40)).astype(np.intp) % _BUCKETS, signs * weights, _BUCKETS)
    return vector / max(float(np.linalg.norm(vector)), 1.0)
