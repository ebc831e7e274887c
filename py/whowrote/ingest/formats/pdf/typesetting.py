"""Glyphs on a page back to lines of text in reading order."""

import math
import re
import unicodedata
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from whowrote.ingest.formats.pdf.rows import NEXT_LINE, WORD_GAP, Row

_SAME_PLACE = 0.08  # of the type's size
_DIRECTIONS = {"L": "L", "R": "R", "AL": "R", "EN": "1", "AN": "1", "CS": ",", "ES": ",", "ET": "%"}
# Stretches that run against their line, in a string with one of those directions for each glyph.
_LEFT_TO_RIGHT = re.compile(r"1*L(?:[^R]*[L1]%?)?|1(?:,?1)*%?")
_BRACKETS = {bracket: pair for pair in ("()", "[]", "«»") for bracket in pair}
_RIGHT_TO_LEFT = re.compile(r"R(?:[^L1]*R)?")


class Glyph(NamedTuple):
    text: str
    left: float
    right: float
    baseline: float
    size: float


def in_reading_order(glyphs: list[Glyph]) -> list[Row]:
    directions = _directions(glyphs)
    is_rtl_page = directions.count("R") > directions.count("L")
    rows = []
    for line in _lines(glyphs):
        shown = list(_spaced(_from_the_left(_clusters(line))))
        if "R" in (directions := _directions(shown)):
            shown = _with_brackets_turned(_unreversed(shown, is_rtl_page or "L" not in directions))
        if shown:
            rows.append(Row([(glyph.text, glyph.size) for glyph in shown], shown[0].baseline))
    return rows


def is_right_to_left(text: str) -> bool:
    return any(_DIRECTIONS.get(unicodedata.bidirectional(character)) == "R" for character in text)


def _directions(glyphs: list[Glyph]) -> str:
    return "".join(_DIRECTIONS.get(unicodedata.bidirectional(glyph.text[:1] or " "), " ") for glyph in glyphs)


def _is_mark(glyph: Glyph) -> bool:
    return unicodedata.category(glyph.text[:1] or " ")[0] == "M" or glyph.text in ("\u200c", "\u200d")


def _lines(glyphs: list[Glyph]) -> Iterator[list[Glyph]]:
    """Lines stay in the order in which they were drawn, which keeps columns apart."""
    line: list[Glyph] = []
    for glyph in glyphs:
        is_far = line and abs(glyph.baseline - line[0].baseline) > NEXT_LINE * max(glyph.size, line[0].size)
        if is_far and not (_is_mark(glyph) and abs(glyph.baseline - line[0].baseline) < glyph.size):
            yield line
            line = []
        line.append(glyph)
    yield line


def _clusters(line: list[Glyph]) -> list[Glyph]:
    """A mark joins its letter: the glyph before it or, in a script that is drawn backwards, the one that it is over."""
    clusters: list[Glyph] = []
    loose = []
    for glyph in line:
        if not _is_mark(glyph):
            clusters.append(glyph)
        elif not clusters or "\u0590" <= glyph.text < "\u0900" or is_right_to_left(clusters[-1].text):
            loose.append(glyph)
        else:
            last = clusters[-1]
            clusters[-1] = last._replace(text=last.text + glyph.text, right=max(last.right, glyph.right))
    for mark in loose if clusters else ():
        middle = (mark.left + mark.right) / 2
        distances = [
            math.inf if each.text == " " else max(each.left - middle, middle - each.right) for each in clusters
        ]
        place = distances.index(min(distances))
        clusters[place] = clusters[place]._replace(text=clusters[place].text + mark.text)
    return clusters


def _from_the_left(line: list[Glyph]) -> list[Glyph]:
    """Sorted, without the second strokes that imitate bold type. If the rest collide, their widths are untrue."""
    ordered: list[Glyph] = []
    for glyph in sorted(line, key=lambda glyph: glyph.left):
        if not ordered or glyph.text != ordered[-1].text or glyph.left - ordered[-1].left > _SAME_PLACE * glyph.size:
            ordered.append(glyph)
    collisions = sum(after.left < (before.left + before.right) / 2 for before, after in pairwise(ordered))
    return line if "R" not in _directions(line) and 20 * collisions > len(line) else ordered


def _spaced(line: list[Glyph]) -> Iterator[Glyph]:
    yield from line[:1]
    for before, after in pairwise(line):
        if after.left - before.right > WORD_GAP * after.size and " " not in (before.text, after.text):
            yield after._replace(text=" ")
        yield after


def _with_brackets_turned(line: list[Glyph]) -> list[Glyph]:
    """Programs differ on whether a bracket in right-to-left text is stored as it looks or as it is meant."""
    texts = [" ", *(glyph.text or " " for glyph in line), " "]
    for place, glyph in enumerate(line):
        if pair := _BRACKETS.get(glyph.text):
            opens, closes = texts[place][-1].isspace(), not texts[place + 2][0].isalnum()
            line[place] = glyph if opens == closes else glyph._replace(text=pair[closes])
    return line


def _unreversed(shown: list[Glyph], is_rtl: bool) -> list[Glyph]:
    for stretch in (_LEFT_TO_RIGHT if is_rtl else _RIGHT_TO_LEFT).finditer(_directions(shown)):
        shown[slice(*stretch.span())] = shown[slice(*stretch.span())][::-1]
    return shown[::-1] if is_rtl else shown
