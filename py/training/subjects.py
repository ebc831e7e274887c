"""Puts works on one subject side by side."""

from collections import Counter

import numpy as np

from whowrote.encoders.pieces import word_keys
from whowrote.text.tokens import Tokens

_LEAST_SHARING, _LEAST_HAVING = 4, 6
_LEAST_RARITY = 2.5


def word_counts(tokens: Tokens) -> dict[int, int]:
    return dict(zip(word_keys(tokens).tolist(), tokens.counts.tolist(), strict=True))


def by_subject(subjects: list[str], words: list[dict[int, int]]) -> list[int]:
    """The works' order. Where a work's subject is not stated, or is its alone, its most distinctive word stands in."""
    sharing, having = Counter(subjects), Counter(key for own in words for key in own)
    rarity = {
        key: max(np.log(len(words) / count) - _LEAST_RARITY, 0) * (count >= _LEAST_HAVING)
        for key, count in having.items()
    }

    def subject(at: int) -> tuple[str, int]:
        keyword = max(words[at], key=lambda key: rarity[key] * words[at][key], default=0)
        return subjects[at] if sharing[subjects[at]] >= _LEAST_SHARING else "", keyword

    return sorted(range(len(subjects)), key=subject)
