"""Ties shipped weights to the features that they were made for."""

import hashlib
from functools import cache

import numpy as np

from whowrote.encoders.pieces import pieces, word_keys
from whowrote.encoders.views import VIEWS, CommonWords, samples_between
from whowrote.errors import WhowroteError
from whowrote.maths.keyset import KeySet
from whowrote.text.tokens import tokenize

_PROBE = 'It was the Été of 1890; "and," she said, "it wasn\'t the well-known Straße, nor the дом, nor the 家里!"'


@cache
def ngram_fingerprint() -> str:
    """Changes with the views, and with whatever gives a sample text other keys or values."""
    tokens = tokenize(_PROBE)
    common = CommonWords(tokenize("the it and nor").sequence().tobytes())
    (sample,) = samples_between(tokens, np.array([0, len(tokens)]), common)
    return _digest((VIEWS, sample.keys.tolist(), round(float(sample.values().sum(dtype=np.float64)), 2)))


@cache
def pieces_fingerprint() -> str:
    """Changes with whatever gives a sample text other rows of the learned encoder's table."""
    vocabulary = KeySet(np.sort(word_keys(tokenize("the it and nor"))))
    return _digest((vocabulary.keys.tolist(), pieces(tokenize(_PROBE), vocabulary).tolist()))


def _digest(described: object) -> str:
    return hashlib.sha256(repr(described).encode()).hexdigest()[:16]


def check_fingerprint(stored: str, present: str) -> None:
    if stored != present:
        raise WhowroteError(
            "stale-weights",
            "whowrote’s built-in weights were made for other features than it now counts. "
            "Install it again, or rebuild them with the programs in py/training/.",
        )
