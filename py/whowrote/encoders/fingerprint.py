"""Ties shipped weights to the features that they were made for."""

import hashlib
from functools import cache

import numpy as np

from whowrote.encoders.views import VIEWS, CommonWords, samples_between
from whowrote.errors import WhowroteError
from whowrote.text.tokens import tokenize

_PROBE = 'It was the Été of 1890; "and," she said, "it wasn\'t the well-known Straße, nor the дом, nor the 家里!"'


@cache
def ngram_fingerprint() -> str:
    """Changes with the views, and with whatever gives a sample text other keys or values."""
    tokens = tokenize(_PROBE)
    common = CommonWords(tokenize("the it and nor").sequence().tobytes())
    (sample,) = samples_between(tokens, np.array([0, len(tokens)]), common)
    described = (VIEWS, sample.keys.tolist(), round(float(sample.values().sum(dtype=np.float64)), 2))
    return hashlib.sha256(repr(described).encode()).hexdigest()[:16]


def check_fingerprint(stored: str, present: str) -> None:
    if stored != present:
        raise WhowroteError(
            "stale-weights",
            "whowrote’s built-in weights were made for other features than it now counts. "
            "Install it again, or rebuild them with the programs in py/training/.",
        )
