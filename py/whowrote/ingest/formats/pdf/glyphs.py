"""A PDF page read glyph by glyph, for scripts that are not drawn in the order in which they are spelt.

pypdf follows the order of drawing, and ignores the spelling that a PDF gives for a cluster of glyphs (`ActualText`).
"""

import math
from dataclasses import dataclass, replace
from typing import Any

from pypdf import PageObject
from pypdf.generic import TextStringObject, create_string_object
from pypdf.generic._font import Font

from whowrote.ingest.formats.pdf.footnotes import Run
from whowrote.ingest.formats.pdf.typesetting import Glyph, in_reading_order

_SETTINGS = {b"Tc": "letter_spacing", b"Tw": "word_spacing", b"Tz": "stretch"}


def runs(page: PageObject) -> list[Run]:
    pen = _Pen(page["/Resources"])
    page.extract_text(visitor_operand_after=pen.after, visitor_operand_before=pen.before)
    return in_reading_order(pen.glyphs)


@dataclass
class _Type:
    resources: Any
    font: Font | None = None
    size: float = 0
    letter_spacing: float = 0
    word_spacing: float = 0
    stretch: float = 100


class _Pen:
    """pypdf says where each line starts, and this follows the pen along it."""

    def __init__(self, resources: Any) -> None:
        self.glyphs: list[Glyph] = []
        self.type = _Type(resources)
        self.saved: list[_Type] = []
        self.fonts: dict[int, Font] = {}
        self.spans: list[tuple[Any, int]] = []
        self.advance = 0.0

    def before(self, operator: bytes, operands: list[Any], *_: Any) -> None:
        if operator in (b"q", b"Do"):
            self.saved.append(replace(self.type))
        if operator == b"Do" and (form := self._resource("/XObject", operands[0])) and "/Resources" in form:
            self.type.resources = form["/Resources"]

    def after(self, operator: bytes, operands: list[Any], placing: list[float], line: list[float]) -> None:
        if operator in (b"BT", b"Td", b"TD", b"Tm", b"T*", b"'", b'"'):
            self.advance = 0
        if operator in (b"Tj", b"TJ", b"'", b'"'):
            for shown in operands[0] if operator == b"TJ" else operands[-1:]:
                if isinstance(shown, bytes | TextStringObject):
                    self._show(_bytes(shown), placing, line)
                else:
                    self.advance -= float(shown) * self.type.size * self.type.stretch / 100_000
        elif operator in (b"Q", b"Do") and self.saved:
            self.type = self.saved.pop()
        elif operator in _SETTINGS:
            setattr(self.type, _SETTINGS[operator], float(operands[0]))
        elif operator == b"Tf" and (font := self._resource("/Font", operands[0])):
            if id(font) not in self.fonts:
                self.fonts[id(font)] = _font(font)
            self.type.font, self.type.size = self.fonts[id(font)], float(operands[1])
        elif operator in (b"BMC", b"BDC"):
            spelling = operands[-1].get("/ActualText") if isinstance(operands[-1], dict) else None
            self.spans.append((spelling, len(self.glyphs)))
        elif operator == b"EMC" and self.spans:
            self._respell(*self.spans.pop())

    def _resource(self, kind: str, name: str) -> Any:
        resources = self.type.resources
        return resources[kind][name] if kind in resources and name in resources[kind] else None

    def _show(self, data: bytes, placing: list[float], line: list[float]) -> None:
        font, size, stretch = self.type.font, self.type.size, self.type.stretch / 100
        if font is None:
            return
        # Points are complex numbers, turned so that the line runs along the real axis.
        across, up, corner = complex(*placing[:2]), complex(*placing[2:4]), complex(*placing[4:])
        forward, upward, start = (line[n] * across + line[n + 1] * up for n in (0, 2, 4))
        # OCR programs mirror right-to-left words, so that their letters can be stored in order.
        scale = math.copysign(abs(forward), -1 if forward.real < 0 < upward.imag or size < 0 else 1)
        origin = (start + corner) * forward.conjugate() / (scale or 1)
        height = round(abs(size) * math.sqrt(abs(forward * upward)), 1)
        for code in font.decode(data):
            width = font.get_advance(code, font_size=size, horizontal_scaling=stretch) / 1000
            text = "".join(font.get_unicode_characters(code))
            left, right = sorted(origin.real + (self.advance + end) * scale for end in (0, width))
            self.glyphs.append(Glyph(text, left, right, origin.imag, height))
            spacing = font.get_spacing(
                code, character_spacing=self.type.letter_spacing, word_spacing=self.type.word_spacing
            )
            self.advance += width + spacing * stretch

    def _respell(self, spelling: Any, first: int) -> None:
        if isinstance(spelling, bytes | TextStringObject) and (drawn := self.glyphs[first:]):
            solid = [glyph for glyph in drawn if glyph.right > glyph.left] or drawn
            left, right = min(glyph.left for glyph in solid), max(glyph.right for glyph in solid)
            text = str(create_string_object(_bytes(spelling)))
            self.glyphs[first:] = [solid[0]._replace(text=text, left=left, right=right)]


def _font(resource: Any) -> Font:
    font = Font.from_font_resource(resource)
    # pypdf takes a default width of 0, which a font's marks often have, for none.
    if "/DescendantFonts" in resource and resource["/DescendantFonts"][0].get_object().get("/DW") == 0:
        font.character_widths["default"] = 0
    return font


def _bytes(string: bytes | TextStringObject) -> bytes:
    return string if isinstance(string, bytes) else string.get_original_bytes()
