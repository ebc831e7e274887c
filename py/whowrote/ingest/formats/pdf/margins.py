"""What a printer or a library puts around the text: running heads, page and line numbers, stamps and cover sheets."""

import re
from collections import Counter, defaultdict
from functools import partial
from itertools import groupby, pairwise

from whowrote.ingest.formats.pdf.footnotes import Line

_MARGIN_LINES = 3
_PAGE_NUMBER = re.compile(
    r"[-–—\[(|· ]*(?:(?i:page|seite|p[aá]gina|p\.|s\.) ?)?(?:\d{1,4}|[ivx]{1,6})"
    r"(?: ?(?:/|of|von|sur|de|di) ?\d{1,4})?[-–—\])|· ]*"
)
_NUMBERED_HEAD = re.compile(r"\d{1,4}\b.*|.*\b\d{1,4}")
# Shares of a page's height. A word processor's first line stands below the first, and a book's head above the second.
_MARGIN, _WIDE_MARGIN = 0.095, 0.15
_SET_APART = 1.25
_LEFT_NUMBER, _RIGHT_NUMBER = re.compile(r"^(\d{1,5})(?:\s+|$)"), re.compile(r"\s(\d{1,5})$")
STAMP = re.compile(r"This content downloaded +(?:from|on)\b[^\r\n]*|All use subject to [^\r\n]*(?i:terms)[^\r\n]*")
# JSTOR, Project MUSE, HeinOnline, Taylor & Francis, HAL, ResearchGate and Google Books.
_COVER_SHEET = re.compile(
    r"Stable URL: ?http|For additional information about this (?:article|book)|Your use of this HeinOnline"
    r"|To link to this article: ?http|HAL is a multi-disciplinary|See discussions, stats, and author profiles"
    r"|This is a (?:digital copy|reproduction) of a (?:library )?book"
)
_LONGEST_COVER = 3500


def is_cover_sheet(text: str) -> bool:
    return len(text) < _LONGEST_COVER and _COVER_SHEET.search(" ".join(text.split())) is not None


def without_margins(pages: list[list[Line]], edges: list[list[float]]) -> list[list[Line]]:
    pages = [[line for line in page if not STAMP.match(line.text)] for page in pages]
    pages = [_unnumbered(_unnumbered(page, _LEFT_NUMBER), _RIGHT_NUMBER) for page in pages]
    if len(pages) < _MARGIN_LINES:  # too few for heads to be known by their repeating
        pages = [_without_outliers(page, *edge) for page, edge in zip(pages, edges, strict=True)]
    inner = _within_margins([[line.text for line in page] for page in pages])
    return [page[kept] for page, kept in zip(pages, inner, strict=True)]


def _unnumbered(page: list[Line], pattern: re.Pattern[str]) -> list[Line]:
    """Line numbers count up with the lines, and stand on each or on every fifth or tenth."""
    found = ((place, line, pattern.search(line.text)) for place, line in enumerate(page))
    # Notes count up too, but in small type.
    numbers = {place: int(m[1]) for place, line, m in found if m and (line.text.isdigit() or not line.is_small)}

    def follows(step: int, pair: tuple[int, int]) -> bool:
        first, second = pair
        # Some programs draw a page's numbers one after another, apart from their lines.
        nearest = 0 if page[first].text.isdigit() else step / 2
        return numbers[second] - numbers[first] == step and nearest < second - first < 2 * step

    numbered: set[int] = set()
    for step, fewest in ((1, 3), (5, 2), (10, 2)):
        pairs = pairwise(place for place, number in numbers.items() if number % step == 0)
        for is_chain, links in groupby(pairs, key=partial(follows, step)):
            if is_chain and len(chain := list(links)) >= fewest:
                numbered.update(*chain)
    lines = (
        line._replace(text=pattern.sub("", line.text, count=1)) if place in numbered else line
        for place, line in enumerate(page)
    )
    return [line for line in lines if line.text]


def _without_outliers(page: list[Line], bottom: float, top: float) -> list[Line]:
    """Lines near the page's edge that are set apart from the rest, and read like neither a sentence nor a title."""
    heights = sorted({round(line.baseline) for line in page})
    gaps = [gap for upper, lower in pairwise(page) if (gap := upper.baseline - lower.baseline) > 1]
    if len(heights) < 3 or not gaps or top <= bottom:
        return page
    leading = sorted(gaps)[len(gaps) // 2] if len(gaps) > 4 else min(gaps)
    outliers: set[int] = set()
    for edge, inwards in ((top, heights[::-1]), (bottom, heights)):
        for count, (height, following) in enumerate(pairwise(inwards[: _MARGIN_LINES + 1]), 1):
            if not all(
                _may_be_head(line, abs(edge - height) / (top - bottom))
                for line in page
                if round(line.baseline) == height
            ):
                break
            if abs(following - height) > _SET_APART * leading:
                outliers.update(inwards[:count])
    return [line for line in page if round(line.baseline) not in outliers]


def _may_be_head(line: Line, depth: float) -> bool:
    is_near = depth < (_WIDE_MARGIN if line.is_small or _NUMBERED_HEAD.fullmatch(line.text) else _MARGIN)
    return is_near and not line.is_large and not line.text.endswith(tuple('.,!?:"”»。'))


def _within_margins(pages: list[list[str]]) -> list[slice]:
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

    def peeled(lines: list[str], number: int) -> int:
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
