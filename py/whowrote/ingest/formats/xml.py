"""XML, by its root element."""

import re

from whowrote.errors import WhowroteError
from whowrote.ingest.decoding import decode
from whowrote.ingest.formats import docx, exports, html, ocr, odt, tei
from whowrote.ingest.formats.piece import Piece

_ROOT = re.compile(r"<([A-Za-z][\w:.-]*)")


def read(data: bytes) -> list[Piece]:
    markup = decode(data).lstrip()
    root = _ROOT.search(re.sub(r"(?s)<!--.*?-->", "", markup[:20_000]))
    name = root[1] if root else ""
    if name.lower() == "html":
        return [html.body(markup)]
    if name == "office:document":
        return [odt.body(markup)]
    if name in ("w:document", "w:wordDocument", "pkg:package"):
        return [docx.body(markup, markup)]
    if name.endswith(("alto", "PcGts")):
        return [ocr.alto(markup) if name.endswith("alto") else ocr.page(markup)]
    if name in ("tt", "tt:tt", "timedtext"):
        raise exports.subtitles()
    if name.endswith("mets") or "<charParams" in markup[:20_000]:
        raise WhowroteError(
            "unsupported", "is METS or FineReader XML, which is not read. Add the pages as ALTO or text."
        )
    return [tei.body(markup, "inline" if "tei" in name.lower() or name == "FictionBook" else "space")]
