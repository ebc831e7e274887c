"""Printed lines back to running text: paragraphs, and no words broken at line ends."""

import re
import unicodedata
from itertools import pairwise

from whowrote.ingest.hyphens import mended

_SENTENCE_ENDS = tuple(".!?:\"'”’»。！？")
_FULL_LINE = 0.85
_KOREAN_WORD = re.compile("[가-힣]+(?:\n[가-힣]+)?")


def running_text(lines: list[str]) -> str:
    widths = sorted(map(len, lines))
    full = _FULL_LINE * widths[len(widths) * 3 // 4] if widths else 0
    ended = (
        line + "\n\n"
        if len(line) < full and not following[:1].islower() and (line.endswith(_SENTENCE_ENDS) or len(line) < full / 2)
        else line + "\n"
        for line, following in pairwise([*lines, ""])
    )
    return _without_korean_breaks(mended(unicodedata.normalize("NFC", "".join(ended))))


def _without_korean_breaks(text: str) -> str:
    """Korean lines break anywhere, without a hyphen. Halves are joined if the text has the whole word elsewhere."""
    words = set(_KOREAN_WORD.findall(text))
    return _KOREAN_WORD.sub(lambda word: whole if (whole := word[0].replace("\n", "")) in words else word[0], text)
