"""In print, notes are small type at a column's end that starts with a number, and their marks are small numbers."""

import re
from collections import Counter
from itertools import pairwise
from typing import NamedTuple

from whowrote.ingest.formats.pdf.rows import Row

_SMALL = 0.92
_NUMBER = re.compile(r"\s*(?:\d{1,3}(?![\d/-]|[.:,]\d)|[*†‡])")
# After a letter or two, a small number is more often a power or part of a formula.
_BEFORE_MARK = re.compile(r"(?:[^\W\d_]{3}|[.,;:!?)\"'”’»])$")


class Line(NamedTuple):
    text: str
    is_small: bool
    is_large: bool
    had_mark: bool
    baseline: float


def lines_without_marks(pages: list[list[Row]]) -> list[list[Line]]:
    amounts: Counter[float] = Counter()
    for text, size in (run for page in pages for row in page for run in row.runs if run[1]):
        amounts[size] += len(text)
    usual = max(amounts, key=amounts.__getitem__, default=0)
    return [[line for row in page if (line := _line(row, usual)).text] for page in pages]


def _line(row: Row, usual: float) -> Line:
    runs, limit = row.runs, _SMALL * usual
    # A note's number may be in another size than its words.
    sizes = [size for text, size in runs if any(map(str.isalpha, text))] or [size for _, size in runs if size]
    is_small, is_large = all(size < limit for size in sizes), all(_SMALL * size > usual for size in sizes)
    kept, had_mark = "", False
    for text, size in runs:
        if not is_small and 0 < size < limit and _NUMBER.fullmatch(text.rstrip()) and _BEFORE_MARK.search(kept[-3:]):
            text, had_mark = text[len(text.rstrip()) :], True
        kept += text
    return Line(kept.strip(), is_small, is_large, had_mark, row.baseline)


def without_notes(pages: list[list[Line]]) -> list[list[str]]:
    """The pages must have lost their running heads and feet already."""
    bodies = []
    had_notes = runs_on = False
    for page in pages:
        body = []
        # A whole page in small type holds notes only if it continues them.
        may_have_notes = had_notes or not all(line.is_small for line in page)
        had_notes = False
        for column in _columns(page):
            tail = max((place + 1 for place, line in enumerate(column) if not line.is_small), default=0)
            starts = (place for place in range(tail, len(column)) if runs_on or _NUMBER.match(column[place].text))
            end = next(starts, len(column)) if may_have_notes else len(column)
            had_notes |= end < len(column)
            runs_on = end < len(column) and (column[-1].text[-1].islower() or column[-1].text[-1] in ",;-")
            body += [line.text for line in column[:end]]
        bodies.append(body)
    return bodies


def _columns(page: list[Line]) -> list[list[Line]]:
    """A new one starts wherever the reading goes back up the page."""
    starts = [place for place in range(1, len(page)) if page[place].baseline > page[place - 1].baseline + 1]
    return [page[start:end] for start, end in pairwise([0, *starts, len(page)])]
