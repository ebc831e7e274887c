"""Printed pages back to running text: no running heads or page numbers, and no words broken at line ends."""

import re
import unicodedata
from collections import Counter, defaultdict
from itertools import pairwise

Page = list[str]

_MARGIN_LINES = 3
_PAGE_NUMBER = re.compile(
    r"[-–—\[(|· ]*(?:(?i:page|seite|p[aá]gina|p\.|s\.) ?)?(?:\d{1,4}|[ivx]{1,6})"
    r"(?: ?(?:/|of|von|sur|de|di) ?\d{1,4})?[-–—\])|· ]*"
)
_WORD = re.compile(r"[^\W\d_]+")
_COMPOUND = re.compile(r"[^\W\d_]+(?:-[^\W\d_]+)+")
_BROKEN = re.compile(r"(?<![^\W\d_])([^\W\d_]++) ?[-‐]\n([^\W\d_]+)")
_SENTENCE_ENDS = tuple(".!?:\"'”’»。！？")
_FULL_LINE = 0.85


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
    return _mended(unicodedata.normalize("NFC", "".join(ended)))


def _mended(text: str) -> str:
    """A hyphen at a line's end stays if the text itself suggests a compound."""
    unbroken = unicodedata.normalize("NFKC", _BROKEN.sub(" ", text)).lower()
    words = Counter(_WORD.findall(unbroken))
    compounds = Counter(pair for found in _COMPOUND.findall(unbroken) for pair in pairwise(found.split("-")))
    # A word processor breaks lines only at hyphens that were typed, and a typesetter mostly elsewhere.
    breaks = [(_key(head), _key(tail)) for head, tail in _BROKEN.findall(text)]
    is_typeset = 5 * sum(words[head + tail] > compounds[head, tail] for head, tail in breaks) > len(breaks)

    def mend(match: re.Match[str]) -> str:
        head, tail = _key(match[1]), _key(match[2])
        if compounds[head, tail] or words[head + tail]:
            is_compound = compounds[head, tail] > words[head + tail]
        elif match[2][0].isupper() and not match[1].isupper():
            is_compound = True
        else:
            is_compound = bool(words[head] and words[tail]) and min(len(head), len(tail)) > 2
            is_compound |= len(breaks) >= 10 and not is_typeset
        if match[0][len(match[1])] == " " and not words[head + tail] and (words[head] and words[tail]):
            return match[0]  # a dash
        return match[1] + "-" * is_compound + match[2]

    return _BROKEN.sub(mend, text)


def _key(word: str) -> str:
    return unicodedata.normalize("NFKC", word).lower()
