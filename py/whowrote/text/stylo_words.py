"""Words as R's stylo parts them, for each value of its `corpus.lang`."""

import re
import unicodedata

import numpy as np

from whowrote.settings import StyloLanguage
from whowrote.text import characters

# Letters to our tokeniser, which stand in for the two marks that stylo keeps within words.
_CARET, _HYPHEN = "ˆ", "ˉ"
AS_STYLO_SPELLS = str.maketrans({_CARET: "^", _HYPHEN: "-"})

# Only the straight apostrophe counts, and of two in a row of contractions only the first.
_CONTRACTION = re.compile(r"'(?<=[^\W\d_]')((?:[dmst]|em|im|ll|re|ve)\b'?)", re.IGNORECASE)
_DASH = re.compile("-{2,5}")
_LONE_HYPHENS = re.compile(f"{_HYPHEN}(?<![^ ]{_HYPHEN}){_HYPHEN}*(?![^ ])")


def stylo_words(text: str, language: StyloLanguage) -> str:
    """The text with a space for all that is in no word. "English" words are runs of letters, without digits."""
    if language != "English":
        text = _CONTRACTION.sub(r"^\1", text).replace("^", _CARET)
    if language == "English.all":
        text = _DASH.sub(" ", text).replace("-", _HYPHEN)
    points = characters.code_points(text)
    is_letter = np.bincount(points.astype(np.intp)) > 0
    for point in np.flatnonzero(is_letter).tolist():
        is_letter[point] = unicodedata.category(chr(point))[0] in "LM"
    return _LONE_HYPHENS.sub(" ", characters.text_of(np.where(is_letter.take(points), points, ord(" "))))
