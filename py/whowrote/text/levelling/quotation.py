"""Lost quotation marks. Any one passage may have no dialogue, so only much text shows that they are lost."""

from collections.abc import Sequence

import numpy as np

from whowrote.maths.arrays import Ints, gather
from whowrote.text.characters import code_points, text_of
from whowrote.text.corpus import Text
from whowrote.text.tokens import Tokens, tokenize

_LEAST_WORDS = 2000
_STRAY, _PLENTY = 0.002, 0.01  # marks a word
_QUOTE = tokenize('"').keys[0]


def lack_quotation_marks(texts: Sequence[Text]) -> bool | None:
    """None if they are too short to show it, or have neither plenty nor next to none."""
    words, marks = sum(text.words for text in texts), sum(_after_punctuation(text.tokens) for text in texts)
    return False if marks > _PLENTY * words else True if words >= _LEAST_WORDS and marks <= _STRAY * words else None


def has_quotation_marks(text: Text) -> bool:
    return _after_punctuation(text.tokens) > _STRAY * text.words


def unquoted(tokens: Tokens) -> tuple[str, Ints]:
    """The text without its quotation marks, and each new character's offset in the old."""
    points = code_points(tokens.text())
    offsets = np.delete(np.arange(len(points), dtype=np.intp), gather(tokens.starts(), _quotes(tokens)))
    return text_of(gather(points, offsets)), offsets


def _after_punctuation(tokens: Tokens) -> int:
    """Only these count, since the apostrophe of "goin'" or "boys'" reads as a quotation mark too."""
    return int(np.count_nonzero(gather(tokens.word_shares, gather(tokens.ids, _quotes(tokens).clip(1) - 1)) == 0))


def _quotes(tokens: Tokens) -> Ints:
    types = np.flatnonzero(tokens.keys == _QUOTE)
    return np.flatnonzero(tokens.ids == int(types[0])) if len(types) else types
