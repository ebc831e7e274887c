"""PDF files that have a text layer."""

import re
from contextlib import closing
from typing import Any, NamedTuple

import pypdfium2

from whowrote.errors import WhowroteError
from whowrote.ingest import limits
from whowrote.ingest.formats.pdf import footnotes, glyphs, margins, pages
from whowrote.ingest.formats.pdf.characters import Characters
from whowrote.ingest.formats.pdf.legibility import is_legible
from whowrote.ingest.formats.pdf.rows import Row, in_order
from whowrote.ingest.formats.piece import SCANNED, Piece, removals
from whowrote.progress import track
from whowrote.results.documents import Removal

_PLATES = 0.1  # A cover and some plates are no cause for a warning.
_FEWEST_LETTERS_A_PAGE = 25
# Right-to-left, Indic and East Asian scripts.
_REORDERED = re.compile("[\u0590-\u109f\u1780-\u17ff\u2e80-\ud7af\ufb1d-\ufdff\ufe70-\ufefc]")


class _Page(NamedTuple):
    rows: list[Row]
    edges: list[float]
    """Its bottom and top."""
    letters: int
    is_picture: bool
    is_garbled: bool
    is_cover: bool


def read(data: bytes) -> list[Piece]:
    with closing(_opened(data)) as document:
        if len(document) > limits.PDF_PAGES:
            raise WhowroteError("too-large", f"has more than {limits.PDF_PAGES:,} pages. Split it.")
        found = [_page(document, number) for number in track(range(len(document)), "Reading pages")]
    own = [page for page in found if not page.is_cover] or found
    _check_has_text(own)
    legible = [page for page in own if not page.is_garbled]
    lines = footnotes.lines_without_marks([page.rows for page in legible])
    trimmed = margins.without_margins(lines, [page.edges for page in legible])
    if any(page.is_picture for page in own) and not any(trimmed):
        raise WhowroteError("scan", "has only a stamp on each page, so it is probably a scan. Run OCR on it.")
    bodies = footnotes.without_notes(trimmed)
    has_marks = any(line.had_mark for page in trimmed for line in page)
    has_notes = has_marks or sum(map(len, bodies)) < sum(map(len, trimmed))
    removed = removals(["notes"] * has_notes + ["margins"] * (trimmed != lines) + ["matter"] * (len(own) < len(found)))
    unread = sum(page.is_picture or page.is_garbled for page in own)
    if unread > _PLATES * len(own) or len(legible) < len(own):
        message = f"{unread:,} of {len(own):,} pages, which are pictures or scans with no text layer that can be read"
        removed += (Removal(SCANNED, message),)
    return [Piece(pages.running_text([line for page in bodies for line in page]), removed)]


def _opened(data: bytes) -> Any:
    try:
        return pypdfium2.PdfDocument(data)
    except pypdfium2.PdfiumError as error:
        if error.err_code not in (pypdfium2.raw.FPDF_ERR_PASSWORD, pypdfium2.raw.FPDF_ERR_SECURITY):
            raise
        raise WhowroteError("password", "is locked with a password. Save a copy without one and add that.") from error


def _page(document: Any, number: int) -> _Page:
    with closing(document[number]) as page:
        characters = Characters(page)
        text = characters.text
        letters = sum(map(str.isalpha, margins.STAMP.sub("", text[:2000])))
        is_picture = letters < _FEWEST_LETTERS_A_PAGE and any(page.get_objects([pypdfium2.raw.FPDF_PAGEOBJ_IMAGE]))
        is_reordered = 20 * len(_REORDERED.findall(text)) > len(text)
        is_vertical = is_reordered and glyphs.is_vertical(characters)
        found = (
            glyphs.rows(page, characters)
            if is_reordered and not is_vertical
            else in_order(characters, is_vertical=is_vertical)
        )
        is_cover = number == 0 and margins.is_cover_sheet(text)
        return _Page(found, characters.edges, letters, is_picture, not is_legible(text), is_cover)


def _check_has_text(own: list[_Page]) -> None:
    if 2 * sum(page.is_garbled for page in own) > sum(bool(page.rows) for page in own):
        remedy = "Treat it as a scan: run OCR on it."
        raise WhowroteError("garbled", f"has fonts that do not say which letters they draw. {remedy}")
    is_bare = all(page.letters < _FEWEST_LETTERS_A_PAGE for page in own)
    if (is_bare and any(page.is_picture for page in own)) or not any(page.letters for page in own):
        raise WhowroteError("scan", "has no text layer, so it is probably a scan. Run OCR on it and add it again.")
