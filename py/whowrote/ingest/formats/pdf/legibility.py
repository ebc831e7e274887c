"""Fonts that do not say which letters they draw give text such as `7KH⇤WLGH`."""

import re
import unicodedata

_SAMPLE = 3000
_UNMAPPED = re.compile("[\x00-\x08\x0e-\x1f\ue000-\uf8ff\ufffd]")
# Inside a word: a control code, a symbol, or a capital after a small letter.
_INTRUDER = re.compile(
    "[^\\W\\d_](?:[\x00-\x08\x0e-\x1f\x7f-\x9f\xa1-\xa7\xa9-\xac\xb0-\xb3\u2190-\u27ff\ue000-\uf8ff\ufffd](?=[^\\W\\d_])|(?<=[a-z])(?=[A-Z]))"
)
_FEWEST_LETTERS = 200
# English has 0.38 vowels to a letter, and about 0.15 when its letters are shifted.
_VOWELS, _INTRUDERS = 0.22, 0.08


def is_legible(text: str) -> bool:
    text = text[:_SAMPLE]
    letters = sum(map(str.isalpha, text))
    if 5 * len(_UNMAPPED.findall(text)) > len(text) or len(_INTRUDER.findall(text)) > _INTRUDERS * letters + 3:
        return False
    latin = re.sub("[^a-z]", "", unicodedata.normalize("NFD", text).lower())
    is_latin = len(latin) >= max(_FEWEST_LETTERS, 0.8 * letters)
    return not is_latin or sum(map(latin.count, "aeiouy")) > _VOWELS * len(latin)
