"""PDF files that have a text layer."""

import logging
import math
import re
from io import BytesIO
from typing import Any

from pypdf import PageObject, PdfReader

from whowrote.errors import WhowroteError
from whowrote.ingest import limits
from whowrote.ingest.formats.pdf import footnotes, glyphs, pages
from whowrote.ingest.formats.pdf.footnotes import Run
from whowrote.ingest.formats.piece import SCANNED, Piece, removals
from whowrote.progress import track
from whowrote.results.documents import Removal

_PLATES = 0.1  # A cover and some plates are no cause for a warning.
_FEWEST_LETTERS_A_PAGE = 25
_UNMAPPED = re.compile("[\x00-\x08\x0e-\x1f\ue000-\uf8ff\ufffd]|/(?:g|G|i|cid|uni)[0-9A-F]+")
# Right-to-left, Indic and East Asian scripts.
_REORDERED = re.compile("[\u0590-\u109f\u1780-\u17ff\u2e80-\ud7af\ufb1d-\ufdff\ufe70-\ufefc]")

# Without a handler, Python prints the libraries' warnings about harmless flaws to the terminal.
for _library in ("pypdf", "fontTools"):
    logging.getLogger(_library).addHandler(logging.NullHandler())


def read(data: bytes) -> list[Piece]:
    reader = PdfReader(BytesIO(_unlocked(data) if b"/Encrypt" in data else data))
    if len(reader.pages) > limits.PDF_PAGES:
        raise WhowroteError("too-large", f"has more than {limits.PDF_PAGES:,} pages. Split it.")
    runs = [_runs(reader.pages[number]) for number in track(range(len(reader.pages)), "Reading pages")]
    whole = ["".join(text for text, _ in page) for page in runs]
    _check_legible("".join(whole))
    bare = [page for page, text in zip(reader.pages, whole, strict=True) if _letters(text) < _FEWEST_LETTERS_A_PAGE]
    pictures = sum(map(_has_picture, bare))
    if (pictures and len(bare) == len(runs)) or not any(map(_letters, whole)):
        raise WhowroteError("scan", "has no text layer, so it is probably a scan. Run OCR on it and add it again.")
    lines = footnotes.lines_without_marks(runs)
    inner = pages.within_margins([[line.text for line in page] for page in lines])
    trimmed = [page[kept] for page, kept in zip(lines, inner, strict=True)]
    bodies = footnotes.without_notes(trimmed)
    if pictures and not any(trimmed):
        raise WhowroteError("scan", "has only a stamp on each page, so it is probably a scan. Run OCR on it.")
    has_marks = any(line.had_mark for page in trimmed for line in page)
    has_notes = has_marks or sum(map(len, bodies)) < sum(map(len, trimmed))
    removed = removals(["notes"] * has_notes + ["margins"] * (trimmed != lines))
    if pictures > _PLATES * len(runs):
        message = f"{pictures:,} of {len(runs):,} pages, which are pictures or scans with no text layer"
        removed += (Removal(SCANNED, message),)
    return [Piece(pages.running_text([line for page in bodies for line in page]), removed)]


def _unlocked(data: bytes) -> bytes:
    """A “secured” file opens without a password. The libraries with which pypdf undoes AES do not run in a browser."""
    import pypdfium2  # type: ignore[import-untyped]

    copy = BytesIO()
    try:
        with pypdfium2.PdfDocument(data) as document:
            document.save(copy, flags=pypdfium2.raw.FPDF_REMOVE_SECURITY)
    except pypdfium2.PdfiumError as error:
        if error.err_code not in (pypdfium2.raw.FPDF_ERR_PASSWORD, pypdfium2.raw.FPDF_ERR_SECURITY):
            raise
        raise WhowroteError("password", "is locked with a password. Save a copy without one and add that.") from error
    return copy.getvalue()


def _runs(page: PageObject) -> list[Run]:
    runs: list[Run] = []

    def note(text: str, placing: list[float], setting: list[float], font: Any, size: float) -> None:
        if text:
            scale = math.prod(abs(matrix[0] * matrix[3] - matrix[1] * matrix[2]) for matrix in (placing, setting))
            runs.append((text, round(abs(size or 0) * math.sqrt(scale), 1)))

    text = page.extract_text(visitor_text=note)
    if 20 * len(_REORDERED.findall(text)) > len(text):
        return glyphs.runs(page)
    # The visitor hears of embedded forms twice.
    return runs if "".join(run for run, _ in runs) == text else [(text, 0)]


def _letters(text: str) -> int:
    return sum(map(str.isalpha, text[:2000]))


def _has_picture(page: PageObject) -> bool:
    resources = page.get("/Resources")
    return resources is not None and bool(resources.get_object().get("/XObject"))


def _check_legible(text: str) -> None:
    if 5 * sum(map(len, _UNMAPPED.findall(text))) > len(text):
        raise WhowroteError(
            "garbled", "has fonts that do not say which letters they draw. Treat it as a scan: run OCR on it."
        )
