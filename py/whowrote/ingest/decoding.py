"""Bytes to text."""

import re
from contextlib import suppress

from whowrote.errors import WhowroteError

_HEAD = 1 << 16
_CONTROLS = bytes([*range(9), *range(14, 32)])
# UTF-7 and HZ write other scripts in plain ASCII.
_SHIFTS = {b"+": re.compile(rb"\+[A-Za-z0-9+/]{3}"), b"~": re.compile(rb"~\{")}


def decode(data: bytes, among: tuple[str, ...] | None = None) -> str:
    if among is None and _may_be_plain_utf8(data):
        with suppress(UnicodeDecodeError):
            return data.decode("utf-8-sig")
    import chardet  # slow to load, and slower than decoding

    found = chardet.detect(data, max_bytes=len(data) or 1, prefer_superset=True, include_encodings=among)
    if found["encoding"] is not None:
        return data.decode(found["encoding"], "replace")
    if (found["mime_type"] or "").startswith("image/"):
        raise WhowroteError("binary", "is an image, not text. Run OCR on it and add the result.")
    raise WhowroteError("binary", "is a binary file, not text. Save its text as .txt, .docx or .pdf and add that.")


def _may_be_plain_utf8(data: bytes) -> bool:
    """Valid UTF-8 could still be binary, UTF-16, or an encoding that shifts between alphabets."""
    head = data[:_HEAD]
    if len(head.translate(None, _CONTROLS)) < len(head) or b"\0" in data or b"\x1b" in data:
        return False
    return not (data.isascii() and any(sign in data and shift.search(data) for sign, shift in _SHIFTS.items()))
