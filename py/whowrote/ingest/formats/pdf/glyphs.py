"""A page read glyph by glyph, for scripts that are not drawn in the order in which they are spelt.

PDFium's own text misorders their words and invents spaces. Its characters and their boxes are right.
"""

import ctypes
from collections import defaultdict
from collections.abc import Iterator
from itertools import pairwise
from typing import Any

from pypdfium2 import PdfMatrix, raw

from whowrote.ingest.formats.pdf.characters import Characters, scaled, upright, whole
from whowrote.ingest.formats.pdf.rows import Row
from whowrote.ingest.formats.pdf.typesetting import Glyph, in_reading_order, is_right_to_left

_LONGEST_SPELLING = 2000


def rows(page: Any, characters: Characters) -> list[Row]:
    by_object = defaultdict(list)
    for index, box in enumerate(characters.boxes.tolist()):
        if box[0] != box[2] or not characters.text[index].isspace():  # A space with no width is PDFium's guess.
            by_object[_address(raw.FPDFText_GetTextObject(characters.handle, index))].append(index)
    glyphs: list[Glyph] = []
    last_span = None
    for drawn in page.get_objects([raw.FPDF_PAGEOBJ_TEXT]):
        span, spelling = _spelling(drawn)
        indexes = by_object[_address(drawn.raw)]
        if indexes and not span:
            glyphs += _glyphs(characters, indexes, _Axis(drawn))
        elif span and span == last_span:
            more = _outline(drawn, spelling)
            glyphs[-1] = glyphs[-1]._replace(
                left=min(glyphs[-1].left, more.left), right=max(glyphs[-1].right, more.right)
            )
        # PDFium has no character for a space that is drawn by itself.
        elif (glyph := _outline(drawn, spelling or " ")).left == glyph.right or span:
            glyphs.append(glyph)
        last_span = span
    return in_reading_order(glyphs)


def is_vertical(characters: Characters) -> bool:
    pairs = list(pairwise(characters.drawn))[:: len(characters.drawn) // 20 + 1]
    steps = [(characters.origin(second) - characters.origin(first)) * characters.turn for first, second in pairs]
    return 2 * sum(abs(step.imag) > abs(step.real) for step in steps) > len(steps) > 9


class _Axis:
    """A text object's place on the page."""

    def __init__(self, drawn: Any) -> None:
        self.forms = PdfMatrix()
        form = drawn
        while form := form.container:
            self.forms = self.forms.multiply(form.get_matrix())
        matrix = drawn.get_matrix().multiply(self.forms)
        self.origin = complex(matrix.e, matrix.f)
        self.turn = upright(matrix)
        self.size = scaled(drawn.get_font_size(), matrix)

    def glyph(self, text: str, origin: complex, box: tuple[float, ...]) -> Glyph:
        left, right = sorted((complex(*corner) * self.turn).real for corner in (box[:2], box[2:]))
        return Glyph(text, left, right, (origin * self.turn).imag, self.size)


def _glyphs(characters: Characters, indexes: list[int], axis: _Axis) -> Iterator[Glyph]:
    """The characters of one glyph share its place."""
    spellings: defaultdict[tuple[complex, tuple[float, ...]], str] = defaultdict(str)
    for index in indexes:
        spellings[characters.origin(index), tuple(characters.boxes[index].tolist())] += characters.text[index].replace(
            "\ufffe", "-"
        )
    for (origin, box), text in spellings.items():
        # PDFium reverses right-to-left text letter by letter, even inside a ligature.
        yield axis.glyph(whole(text[::-1] if is_right_to_left(text) else text), origin, box)


def _outline(drawn: Any, text: str) -> Glyph:
    axis = _Axis(drawn)
    glyph = axis.glyph(text, axis.origin, axis.forms.on_rect(*drawn.get_bounds()))
    return glyph._replace(left=min(glyph.left, (axis.origin * axis.turn).real)) if glyph.right > glyph.left else glyph


def _spelling(drawn: Any) -> tuple[int | None, str]:
    """The span of glyphs that this object belongs to, and the spelling that the PDF gives for it (`ActualText`)."""
    for number in range(raw.FPDFPageObj_CountMarks(drawn)):
        mark = raw.FPDFPageObj_GetMark(drawn, number)
        buffer, length = (ctypes.c_ubyte * _LONGEST_SPELLING)(), ctypes.c_ulong()
        if raw.FPDFPageObjMark_GetParamBlobValue(mark, b"ActualText", buffer, len(buffer), length):
            data = bytes(buffer)[: length.value]
            return _address(mark), data.decode("utf-16" if data.startswith(b"\xfe\xff") else "latin-1", "replace")
    return None, ""


def _address(pointer: Any) -> int | None:
    return ctypes.cast(pointer, ctypes.c_void_p).value
