"""A page's lines, in PDFium's order. Its own spaces and line ends are checked against where the characters stand."""

import re
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from whowrote.ingest.formats.pdf.characters import Characters, whole

# Shares of the type's size.
NEXT_LINE, WORD_GAP = 0.7, 0.17
_MARKS = "\u0300\u0301\u0302\u0303\u0304\u0306\u0307\u0308\u030a\u030b\u030c\u0327\u0328"
_ACCENTS = dict(zip("`´ˆ˜¯˘˙¨˚˝ˇ¸˛", _MARKS, strict=True))
_ACCENT = re.compile(f"[{''.join(_ACCENTS)}]")
_DOTLESS = {"ı": "i", "ȷ": "j"}
# TeX's bitmap fonts do not name their glyphs, and keep these at control codes.
_TEX_CODES = dict(
    zip(b"\x10\x11\x15\x16\x1b\x1c\x1d\x1e\x1f", ["“", "”", "–", "—", "ff", "fi", "fl", "ffi", "ffl"], strict=True)
)
_STRETCH = re.compile(r"[^ \r\n\ufffe](?:[^\r\n\ufffe]*[^ \r\n\ufffe])?\ufffe?")
# A note's mark may be in another size of type than what is around it.
_RUN = re.compile(r"\d+|[*†‡]|[^\d*†‡]+")

Run = tuple[str, float]
"""Text in one size of type; 0 for white space."""


class Row(NamedTuple):
    runs: list[Run]
    baseline: float


def in_order(characters: Characters, *, is_vertical: bool = False) -> list[Row]:
    return _Page(characters).rows(is_vertical)


class _Page:
    def __init__(self, characters: Characters) -> None:
        self.characters, self.text = characters, characters.text
        corners = (characters.boxes[:, ::2] + 1j * characters.boxes[:, 1::2]) * characters.turn
        self.left, self.right = np.sort(corners.real).T
        self.bottom, self.top = np.sort(corners.imag).T
        self.letters = list(self.text)
        self._join_accents()

    def rows(self, is_vertical: bool) -> list[Row]:
        found: list[Row] = []
        last = 0
        for start, end in pairwise([0, *([] if is_vertical else self._doubts()), len(self.text)]):
            for stretch in _STRETCH.finditer(self.text, start, end):
                row = self._row(*stretch.span())
                if found and (gap := self._gap(found[-1], last, row, stretch.start())) is not None:
                    longer = max(found[-1], row, key=lambda each: sum(len(text) for text, _ in each.runs))
                    found[-1] = Row([*found[-1].runs, (" " * (gap > WORD_GAP), 0), *row.runs], longer.baseline)
                else:
                    found.append(row)
                last = stretch.end() - 1
        return found

    def _doubts(self) -> list[int]:
        """Where a line or a word may start without PDFium's saying so."""
        drawn = np.array(self.characters.drawn, np.intp)
        before, after = drawn[:-1], drawn[1:]
        height = self.top[before] - self.bottom[before]
        is_apart = (after == before + 1) & (self.left[after] - self.right[before] > WORD_GAP / 1.5 * height)
        is_below = (self.top[after] < self.top[before] - height / 2) & (self.left[after] < self.left[before] - height)
        places: list[int] = after[is_apart | is_below].tolist()
        return places

    def _gap(self, row: Row, last: int, following: Row, first: int) -> float | None:
        """If these are one line, how far apart they are, as a share of the type's size."""
        size = max(size for _, size in row.runs + following.runs)
        if abs(row.baseline - following.baseline) >= NEXT_LINE * size:
            return None
        gap = float(self.left[first] - self.right[last]) / size
        return gap if abs(gap) < 1 else None

    def _row(self, start: int, end: int) -> Row:
        runs = [self._run(*run.span()) for run in _RUN.finditer(self.text, start, end)]
        return Row(runs, (self.characters.origin(self._middle(start, end)) * self.characters.turn).imag)

    def _run(self, start: int, end: int) -> Run:
        text = whole("".join(self.letters[start:end]).translate(_TEX_CODES).replace("\ufffe", "-"))
        return text, 0 if text.isspace() else self.characters.size(self._middle(start, end))

    def _middle(self, start: int, end: int) -> int:
        """Of the characters that were drawn: PDFium's own spaces have no size."""
        middle = (start + end) // 2
        return next(
            (i for part in (range(middle, end), range(start, middle)) for i in part if self.text[i] != " "), start
        )

    def _join_accents(self) -> None:
        """TeX draws an accent as a glyph of its own, which PDFium may put anywhere in the line."""
        accents = [accent.start() for accent in _ACCENT.finditer(self.text)]
        if not accents:
            return
        is_letter = np.array([each.isalpha() and each not in _ACCENTS for each in self.text])
        across, up, text = (self.left + self.right) / 2, (self.bottom + self.top) / 2, list(self.text)
        for index in accents:
            is_under = is_letter & (self.left < across[index]) & (across[index] < self.right)
            distances = np.where(is_under, np.abs(up - up[index]), np.inf)
            letter = int(distances.argmin())
            if distances[letter] < (self.top[letter] - self.bottom[letter]) / 2:
                base = self.letters[letter]
                self.letters[letter] = _DOTLESS.get(base, base) + _ACCENTS[self.text[index]]
                text[index] = "\n"  # What is on either side is then joined by where it stands.
        self.text = "".join(text)
