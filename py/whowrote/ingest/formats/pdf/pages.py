"""Printed pages back to running text: no running heads or page numbers, and no words broken at line ends."""

import re
import unicodedata
from collections import Counter, defaultdict
from itertools import pairwise

from whowrote.ingest.hyphens import mended

Page = list[str]

_MARGIN_LINES = 3
_PAGE_NUMBER = re.compile(
    r"[-–—\[(|· ]*(?:(?i:page|seite|p[aá]gina|p\.|s\.) ?)?(?:\d{1,4}|[ivx]{1,6})"
    r"(?: ?(?:/|of|von|sur|de|di) ?\d{1,4})?[-–—\])|· ]*"
)
_SENTENCE_ENDS = tuple(".!?:\"'”’»。！？")
_FULL_LINE = 0.85
_KOREAN_WORD = re.compile("[가-힣]+(?:\n[가-힣]+)?")


def within_margins(pages: list[Page]) -> list[slice]:
    """Peel from each page's top and bottom its number and the lines that neighbouring pages have there too."""
    seen = defaultdict(set)
    for number, page in enumerate(pages):
        for line in page[:_MARGIN_LINES] + page[-_MARGIN_LINES:]:
            seen[_shape(line)].add(number)
    in_body = Counter(_shape(line) for page in pages for line in page[_MARGIN_LINES:-_MARGIN_LINES])

    def is_margin(line: str, number: int) -> bool:
        others = seen.get(_shape(line), set())
        is_near = not others.isdisjoint((number - 2, number - 1, number + 1, number + 2))
        return is_near and len(others) >= max(min(3, len(pages) // 2 + 1), 2 * in_body[_shape(line)])

    def peeled(lines: Page, number: int) -> int:
        for depth, line in enumerate(lines):
            if not is_margin(line, number) and (depth or not _PAGE_NUMBER.fullmatch(line)):
                return depth
        return len(lines)

    return [
        slice(peeled(page[:_MARGIN_LINES], number), len(page) - peeled(page[::-1][:_MARGIN_LINES], number))
        for number, page in enumerate(pages)
    ]


def _shape(line: str) -> str:
    return re.sub(r"[\d\s]+", "", line)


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
