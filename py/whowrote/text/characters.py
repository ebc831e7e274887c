"""What each character is to the tokeniser, in tables that fill as characters are met."""

import sys
import unicodedata

import numpy as np

from whowrote.maths.arrays import Ints, look_up

UNSEEN, SPACE, PUNCTUATION, SYLLABLE, MARK, LETTER = range(6)
QUOTE = ord('"')
APOSTROPHE = ord("'")

# Scripts written without spaces have a token per character. Each counts as this much of a word, which is
# about one over the script's mean word length, so that a 500-word sample says as much in any language.
# The shares are whole sixteenths.
_UNSPACED = {
    "CJK": 0.625,
    "IDEOGRAPHIC": 0.625,
    "YI": 0.625,
    "HIRAGANA": 0.5,
    "KATAKANA": 0.25,
    "KATAKANA-HIRAGANA": 0.25,
    "THAI": 0.3125,
    "LAO": 0.3125,
    "KHMER": 0.3125,
    "MYANMAR": 0.375,
}
_SEPARATORS = "\u0f0b\u0f0c\u1361"  # Tibetan and Ethiopic write these where others leave a space
_QUOTES = '"“”„‟«»‹›‚「」『』'
_APOSTROPHES = "'‘’‛`´"

KINDS = np.zeros(sys.maxunicode + 1, np.uint8)
FOLDED = np.zeros(sys.maxunicode + 1, np.uint32)
WORD_SHARE = np.zeros(sys.maxunicode + 1, np.float32)


def code_points(text: str) -> Ints:
    return np.frombuffer(text.encode("utf-32-le", "surrogatepass"), np.uint32)


def text_of(points: Ints) -> str:
    return points.astype(np.uint32).tobytes().decode("utf-32-le", "surrogatepass")


def classify(points: Ints) -> Ints:
    """Each character's kind. Afterwards FOLDED and WORD_SHARE know these characters too."""
    kinds = look_up(KINDS, points)
    if UNSEEN in kinds.tobytes():
        for point in np.flatnonzero(np.bincount(points[kinds == UNSEEN].astype(np.intp))).tolist():
            FOLDED[point] = _fold(chr(point))
            kind, WORD_SHARE[point] = _describe(chr(point))
            KINDS[point] = kind  # last, since another thread takes it to mean that the rest is there
        kinds = look_up(KINDS, points)
    return kinds


def _describe(character: str) -> tuple[int, float]:
    category = unicodedata.category(character)
    if category[0] == "Z" or category in ("Cc", "Cf") or character in _SEPARATORS:
        return (MARK if character in "\u200c\u200d" else SPACE), 0
    if category[0] == "M":
        return MARK, 0
    if category[0] not in "LN":
        return PUNCTUATION, 0
    script = unicodedata.name(character, "").partition(" ")[0]
    return (SYLLABLE, _UNSPACED[script]) if script in _UNSPACED else (LETTER, 1)


def _fold(character: str) -> int:
    if character in _QUOTES:
        return QUOTE
    if character in _APOSTROPHES:
        return APOSTROPHE
    return ord(character.lower()[0].replace("ς", "σ"))
