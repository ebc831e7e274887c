"""The marks that a text shows by itself: its case, its punctuation and its layout."""

from functools import reduce
from typing import Literal

import numpy as np

from whowrote.cache import memoized
from whowrote.maths.arrays import Flags, Ints, gather
from whowrote.text.characters import code_points, text_of
from whowrote.text.corpus import Text
from whowrote.text.levelling.excerpts import excerpt
from whowrote.text.levelling.punctuation import COMMAS
from whowrote.text.tokens import Tokens

Mark = Literal[
    "capitals",
    "lower case",
    "verse",
    "no punctuation",
    "no commas",
    "no apostrophes",
    "no quotes",
    "spacing",
    "broken words",
    "spelling",
]

_TOKENS = 1500
_LEAST_WORDS = 20
_LEAST_STOPS = 8
_WORDS_FOR_COMMAS = 400  # in fewer, many writers have none


@memoized
def surface_marks(text: Text) -> dict[Mark, bool]:
    """Whether it has each mark. One is left out if the text is near the line, or too short or caseless to show it."""
    tokens = excerpt([text], _TOKENS)
    if tokens.words < _LEAST_WORDS:
        return {}
    points, starts = code_points(tokens.text()), tokens.starts()
    initials = gather(points, starts)
    is_word = gather(tokens.is_word, tokens.ids)
    punctuation = np.count_nonzero(~is_word) / tokens.words
    judged: dict[Mark, bool | None] = {"no punctuation": _judge(punctuation, has=0.01, lacks=0.04)}
    upper, lower = _cases(initials, gather(tokens.word_shares, tokens.ids) == 1)
    cased = np.count_nonzero(upper | lower)
    if cased >= max(_LEAST_WORDS, tokens.words / 2):
        capitals = np.count_nonzero(upper) / cased
        judged["capitals"] = _judge(capitals, has=0.75, lacks=0.55)
        judged["lower case"] = _judge(capitals, has=0.005, lacks=0.02)
        if judged["no punctuation"] is False:
            is_shouted = _cases(gather(points, starts + 1), upper)[0]
            judged["verse"] = _is_verse(tokens, upper & ~is_shouted, lower, is_word | _is_among(initials, ",;"))
    if judged["no punctuation"] is False and tokens.words >= _WORDS_FOR_COMMAS:
        commas = np.count_nonzero(_is_among(initials, COMMAS))
        judged["no commas"] = _judge(commas / tokens.words, has=0, lacks=0.02)
    is_apart = np.diff(starts) > gather(tokens.lengths, tokens.ids[:-1])
    hyphens = np.flatnonzero(initials[1:-1] == ord("-")) + 1
    breaks = np.count_nonzero(lower[hyphens - 1] & ~is_apart[hyphens - 1] & is_apart[hyphens] & lower[hyphens + 1])
    judged["broken words"] = _judge(breaks / tokens.words, has=max(0.012, 6 / tokens.words), lacks=0.002)
    stops = np.flatnonzero(_is_among(initials[1:-1], ",.")) + 1
    if len(stops) >= _LEAST_STOPS:
        odd = is_apart[stops - 1] | ~is_apart[stops] & (upper | lower)[stops + 1]
        judged["spacing"] = _judge(np.count_nonzero(odd) / len(stops), has=0.8, lacks=0.4)
    return {mark: has for mark, has in judged.items() if has is not None}


def _judge(share: float, *, has: float, lacks: float) -> bool | None:
    progress = (share - lacks) / (has - lacks)
    return True if progress >= 1 else False if progress <= 0 else None


def _is_among(points: Ints, characters: str) -> Flags:
    return reduce(np.logical_or, (points == ord(character) for character in characters))


def _cases(initials: Ints, is_spelt: Flags) -> tuple[Flags, Flags]:
    """Which tokens start with a capital, and which with a small letter."""
    letters = text_of(initials * is_spelt)
    upper, lower = (np.frombuffer(bytes(map(test, letters)), np.bool_) for test in (str.isupper, str.islower))
    return upper, lower


def _is_verse(tokens: Tokens, upper: Flags, lower: Flags, runs_on: Flags) -> bool | None:
    """Lines may have been joined, so it goes by capitals in mid-sentence on words that are mostly without."""
    is_small = 2 * np.bincount(tokens.ids, lower, len(tokens.keys)) > tokens.counts
    strays = np.count_nonzero(upper[1:] & runs_on[:-1] & gather(is_small & (tokens.lengths > 1), tokens.ids[1:]))
    return _judge(strays / tokens.words, has=max(0.025, 10 / tokens.words), lacks=0.012)
