"""Rich Text Format. striprtf reads it; a few control words are first rewritten to ones that it treats rightly."""

import re

from striprtf.striprtf import rtf_to_text

from whowrote.ingest.formats.piece import Piece, removals

_END = r"(?![a-z0-9])"
_REWRITES = [
    (r"(?<![0-9a-f])[0-9a-f\r\n]{500,}", ""),  # pictures, which it would walk digit by digit
    (r"HYPERLINK(?=\s+[\"\\])", ""),  # or it adds each address to the text
    (r"\\ansicpg(?:0|10000)\b", ""),
    # Deleted or hidden text ends where it is switched off, or else with its group.
    (rf"\\(deleted|v)1?{_END}(?:(?!\\\1{_END})[^{{}}])*?(?=\\(?:\1[0]|plain){_END})", ""),
    (rf"\\(?:deleted1?|v1?|listtext){_END}", r"\\*"),
    (rf"\\(?:cell|nestcell|column|shptxt){_END}", r"\\par"),
    (rf"\\\*\s*\\shpinst{_END}|\\shp{_END}", r"\\qj"),  # or it drops text boxes
]
_LEFT_OUT = {"\\deleted": "deletions", "\\annotation": "comments", "\\footnote": "notes"}


def read(data: bytes) -> list[Piece]:
    markup = re.sub(rb"[\x80-\xff]", lambda byte: b"\\'%02x" % byte[0][0], data[data.index(b"{") :]).decode("ascii")
    # Escaped braces and backslashes are text, and must not look like markup below.
    markup = re.sub(r"\\[\\{}]", lambda escape: f"\\'{ord(escape[0][1]):02x}", markup)
    if "\\bin" not in markup and markup.count("{") > markup.count("}"):
        raise ValueError("the document is not closed")
    removed = removals(kind for word, kind in _LEFT_OUT.items() if word in markup)
    encoding = "mac_roman" if re.search(r"\\mac\b|\\ansicpg10000", markup[:100]) else "cp1252"
    for pattern, replacement in _REWRITES:
        markup = re.sub(pattern, replacement, markup)
    text: str = rtf_to_text(markup, encoding, errors="replace")  # type: ignore[no-untyped-call]
    # Characters beyond the basic plane come as two halves.
    text = text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
    return [Piece(re.sub(r"[\r\n]+", "\n\n", text), removed)]
