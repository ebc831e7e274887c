"""A page's characters as PDFium finds them, with their places."""

import ctypes
import math
from typing import Any

import numpy as np
from pypdfium2 import raw

from whowrote.maths.arrays import Floats


class Characters:
    def __init__(self, page: Any) -> None:
        self.handle = page.get_textpage()
        count = self.handle.count_chars()
        units = (ctypes.c_ushort * (2 * count + 1))()
        is_aligned = raw.FPDFText_GetText(self.handle, 0, count, units) == count + 1
        self.text = "".join(map(chr, units[:count] if is_aligned else map(self._code, range(count))))
        """One for each of PDFium's indexes. It writes U+FFFE for a hyphen and the end of its line."""
        self.drawn = [index for index, character in enumerate(self.text) if character not in " \r\n"]
        boxes, get_box, handle = (raw.FS_RECTF * count)(), raw.FPDFText_GetLooseCharBox, self.handle.raw
        for index in range(count):
            get_box(handle, index, boxes[index])
        self.boxes: Floats = np.nan_to_num(np.frombuffer(boxes, np.float32)).reshape(-1, 4).astype(np.float64)
        """Two opposite corners of the room that each character takes up."""
        self.turn = upright(self._matrix(self.drawn[len(self.drawn) // 2])) if self.drawn else 1
        box = page.get_bbox()
        self.edges = sorted((complex(*corner) * self.turn).imag for corner in (box[:2], box[2:]))
        """The page's bottom and top, once it is turned."""

    def _code(self, index: int) -> int:
        return 0xFFFE if (code := raw.FPDFText_GetUnicode(self.handle, index)) == 2 else min(int(code), 0x10FFFF)

    def origin(self, index: int) -> complex:
        x, y = ctypes.c_double(), ctypes.c_double()
        raw.FPDFText_GetCharOrigin(self.handle, index, x, y)
        return complex(x.value, y.value)

    def size(self, index: int) -> float:
        return scaled(raw.FPDFText_GetFontSize(self.handle, index), self._matrix(index))

    def _matrix(self, index: int) -> Any:
        matrix = raw.FS_MATRIX()
        raw.FPDFText_GetMatrix(self.handle, index, matrix)
        return matrix


def upright(matrix: Any) -> complex:
    """Points are complex numbers. Times this, a line runs along the real axis, even if an OCR program mirrored it."""
    forward = complex(matrix.a, matrix.b) or 1
    return abs(forward) / forward * (-1 if matrix.a * matrix.d < matrix.b * matrix.c else 1)


def scaled(size: float, matrix: Any) -> float:
    return round(abs(size) * math.sqrt(abs(matrix.a * matrix.d - matrix.b * matrix.c)), 1)


def whole(text: str) -> str:
    """Characters beyond the basic plane come as two halves."""
    return text if text.isascii() else text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
