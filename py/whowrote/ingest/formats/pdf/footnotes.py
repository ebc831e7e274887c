"""On a printed page, notes are small type at the end that starts with a number, and their marks are small numbers."""

import re
from collections import Counter
from typing import NamedTuple

Run = tuple[str, float]
"""Text in one size of type; 0 if the size is not known."""

_SMALL = 0.92
_NUMBER = re.compile(r"\s*(?:\d{1,3}(?![\d/-]|[.:,]\d)|[*†‡])")
# After a letter or two, a small number is more often a power or part of a formula.
_BEFORE_MARK = re.compile(r"(?:[^\W\d_]{3}|[.,;:!?)\"'”’»])$")


class Line(NamedTuple):
    text: str
    is_small: bool
    had_mark: bool


def lines_without_marks(pages: list[list[Run]]) -> list[list[Line]]:
    amounts: Counter[float] = Counter()
    for text, size in (run for page in pages for run in page):
        amounts[size] += len(text)
    limit = _SMALL * max(amounts, key=amounts.__getitem__)
    return [[line for runs in _rows(page) if (line := _line(runs, limit)).text] for page in pages]


def _rows(page: list[Run]) -> list[list[Run]]:
    rows: list[list[Run]] = [[]]
    for text, size in page:
        for part in text.splitlines(keepends=True):
            rows[-1].append((part, size))
            if part.splitlines() != [part]:
                rows.append([])
    return rows


def _line(runs: list[Run], limit: float) -> Line:
    is_small = all(0 < size < limit for text, size in runs if text.strip())
    kept, had_mark = "", False
    for text, size in runs:
        if not is_small and 0 < size < limit and _NUMBER.fullmatch(text.rstrip()) and _BEFORE_MARK.search(kept[-3:]):
            text, had_mark = text[len(text.rstrip()) :], True
        kept += text
    return Line(kept.strip(), is_small, had_mark)


def without_notes(pages: list[list[Line]]) -> list[list[str]]:
    """The pages must have lost their running heads and feet already."""
    bodies = []
    had_notes = runs_on = False
    for page in pages:
        tail = max((place + 1 for place, line in enumerate(page) if not line.is_small), default=0)
        starts = (place for place in range(tail, len(page)) if runs_on or _NUMBER.match(page[place].text))
        # A whole page in small type holds notes only if it continues them.
        end = next(starts, len(page)) if tail or had_notes else len(page)
        had_notes = end < len(page)
        runs_on = had_notes and (page[-1].text[-1].islower() or page[-1].text[-1] in ",;-")
        bodies.append([line.text for line in page[:end]])
    return bodies
