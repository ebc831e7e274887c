"""How far texts are about the same things."""

from collections.abc import Callable, Sequence

import numpy as np

from whowrote.maths.arrays import Flags, Floats, spread
from whowrote.maths.products import inner, inner_by_row
from whowrote.text.corpus import Text
from whowrote.text.tokens import Tokens

_SHORTEST_LETTERS = 4
_BUCKETS, _MOST_WORKS = 8192, 12

IsCommon = Callable[[Tokens], Flags]


def subject_cosines(writers: Sequence[Sequence[Text]], is_common: IsCommon) -> Floats:
    """For each two writers, the cosine of their rarer words."""
    vectors = np.array([_rare_words(_some(texts), is_common, 1) for texts in writers])
    return inner(vectors, vectors)


def subject_excess(texts: Sequence[Text], works: Sequence[Text], is_common: IsCommon) -> Floats:
    """For each text, how much more of its keywords it shares with one of the works than they do with each other."""
    known, asked = (np.array([_rare_words([one], is_common, 2) for one in side]) for side in (_some(works), texts))
    usual = inner(known, known)[np.triu_indices(len(known), 1)].mean() if len(known) > 1 else 0.0
    excess: Floats = inner_by_row(asked, known).max(axis=1) - usual
    return excess


def _some(texts: Sequence[Text]) -> list[Text]:
    return [texts[at] for at in spread(len(texts), _MOST_WORKS)]


def _rare_words(texts: Sequence[Text], is_common: IsCommon, power: int) -> Floats:
    """Hashed into a vector of length 1. The higher the power, the more it stresses words that are repeated."""
    vector = np.zeros(_BUCKETS, np.float32)
    for tokens in (text.tokens for text in texts):
        wanted = tokens.is_word & ((tokens.lengths >= _SHORTEST_LETTERS) | tokens.is_unspaced) & ~is_common(tokens)
        keys, weights = tokens.keys[wanted], np.log1p(tokens.counts[wanted]) ** power
        signs = (keys >> np.uint64(63)) * 2.0 - 1
        vector += np.bincount((keys >> np.uint64(40)).astype(np.intp) % _BUCKETS, signs * weights, _BUCKETS)
    return vector / max(float(np.linalg.norm(vector)), 1.0)
