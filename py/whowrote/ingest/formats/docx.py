"""Word documents. Notes, comments, headers and footers lie in other parts of the zip, which are not opened."""

import posixpath
import re
from collections.abc import Callable
from functools import partial
from zipfile import ZipFile

from whowrote.errors import WhowroteError
from whowrote.ingest import limits
from whowrote.ingest.formats import read_pieces
from whowrote.ingest.formats.parsing import elements, parse
from whowrote.ingest.formats.piece import Piece
from whowrote.ingest.formats.prose import Attributes, Prose, Role
from whowrote.ingest.zips import read_member

_ROLES: dict[str, Role] = {
    "del": "deletions",
    "moveFrom": "deletions",
    "txbxContent": "float",
    "br": "line",
    "cr": "line",
    "tab": "space",
    "ptab": "space",
    "Fallback": "hidden",  # A second copy of a text box, for older programs.
    "rt": "hidden",
    "oMath": "hidden",
    "pPrChange": "hidden",
    "rPrChange": "hidden",
    "tabs": "hidden",
    # Word's XML files hold in one part what a .docx keeps apart.
    "hdr": "margins",
    "ftr": "margins",
    "footnote": "notes",
    "endnote": "notes",
    "comment": "comments",
    "glossaryDocument": "hidden",
}
_ELSEWHERE = {
    "footnoteReference": "notes",
    "endnoteReference": "notes",
    "commentReference": "comments",
    "headerReference": "margins",
    "footerReference": "margins",
}
_ANNOTATIONS: dict[str, Role] = {"Word.Comment": "comments", "Word.Deletion": "deletions"}
_OFF = ("0", "false", "off")
# A style's id is in the language of the user's Word, but its name is always in English.
_STYLE = re.compile(r'''styleId="([^"]*)"[^<>]*>\s*<\w+:name \w+:val="([^"]*)"''')
_CONTENTS_STYLE = re.compile(r"TOC|Contents|Verzeichnis\d|TM\d|TDC\d|Sommario\d", re.IGNORECASE)
_QUOTE_STYLE = re.compile(r"quot|zitat|cita|Block ?Text", re.IGNORECASE)


def read(archive: ZipFile) -> list[Piece]:
    links = (attributes for _, attributes in elements(read_member(archive, "_rels/.rels")))
    main = next(link["Target"] for link in links if link.get("Type", "").endswith("/officeDocument"))
    main = main.lstrip("/")
    styles = posixpath.join(posixpath.dirname(main), "styles.xml")
    declared = read_member(archive, styles).decode(errors="replace") if styles in archive.namelist() else ""
    return [body(read_member(archive, main), declared, partial(_inserted, archive, main))]


def _inserted(archive: ZipFile, main: str, link_id: str) -> Piece:
    """Sites that export to Word often wrap a web page, which Word converts when it opens the file."""
    folder, name = posixpath.split(main)
    links = elements(read_member(archive, posixpath.join(folder, "_rels", f"{name}.rels")))
    target = next(link["Target"] for _, link in links if link.get("Id") == link_id)
    data = read_member(archive, posixpath.normpath(posixpath.join(folder, target)).lstrip("/"))
    if data.startswith(b"PK"):
        raise WhowroteError("unsupported", "has another document packed inside it. Open it in Word and save it again.")
    return (read_pieces(target, data) or [Piece("")])[0]


def body(markup: bytes | str, styles: str, inserted: Callable[[str], Piece] | None = None) -> Piece:
    """`styles` is the markup that declares them."""
    reader = _Reader(dict(_STYLE.findall(styles)), inserted)
    parse(markup, reader.prose, reader.add)
    return reader.prose.piece()


class _Reader:
    """Word states a paragraph's or a run's properties inside it, so they are remembered until the next one starts."""

    def __init__(self, style_names: dict[str, str], inserted: Callable[[str], Piece] | None) -> None:
        self.style_names = style_names
        self.inserted, self.inserted_size = inserted, 0
        self.prose = Prose(self.role_of)
        self.is_hidden = self.is_contents = self.runs_on = self.is_placeholder = False

    def role_of(self, tag: str, attributes: Attributes, prose: Prose) -> Role:
        if tag == "r":
            self.is_hidden = False
        elif tag in ("p", "tc"):
            if tag == "tc" or not self.runs_on:
                prose.end_paragraph()
            self.is_contents = self.runs_on = prose.is_quoting = False
        elif tag == "vanish":
            self.is_hidden = attributes.get("val") not in _OFF
        elif tag == "pStyle":
            style = self.style_names.get(attributes.get("val", ""), attributes.get("val", ""))
            self.is_contents = bool(_CONTENTS_STYLE.match(style))
            prose.is_quoting = bool(_QUOTE_STYLE.search(style))
        elif tag == "framePr":
            self.runs_on = attributes.get("dropCap") in ("drop", "margin")
        elif tag in ("del", "moveFrom") and prose.parent == "rPr":
            self.runs_on = True  # The paragraph mark itself was deleted.
        elif tag == "noBreakHyphen":
            prose.add("-")
        elif tag in ("sdt", "showingPlcHdr"):
            self.is_placeholder = tag != "sdt" and attributes.get("val") not in _OFF
        elif tag == "sdtContent" and self.is_placeholder:
            return "hidden"  # A template's “Click here to enter text”.
        elif tag == "altChunk" and self.inserted:
            piece = self.inserted(attributes["id"])
            self.inserted_size += len(piece.text)
            limits.check_file_size(self.inserted_size)
            prose.end_paragraph()
            prose.paragraphs.append(piece.text)
            prose.left_out.update(removal.kind for removal in piece.removed)
        elif tag == "annotation":
            return _ANNOTATIONS.get(attributes.get("type", ""), "inline")
        elif tag in _ELSEWHERE:
            prose.left_out.add(_ELSEWHERE[tag])
        return _ROLES.get(tag, "inline")

    def add(self, text: str) -> None:
        if self.prose.parent in ("t", "delText") and not self.is_hidden:
            if self.is_contents:
                self.prose.left_out.add("matter")
            else:
                self.prose.add(text)
