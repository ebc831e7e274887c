"""Word documents. Notes, comments, headers and footers lie in other parts of the zip, which are not opened."""

import re
from zipfile import ZipFile

from whowrote.ingest.formats.parsing import elements, parse
from whowrote.ingest.formats.piece import Piece
from whowrote.ingest.formats.prose import Attributes, Prose, Role
from whowrote.ingest.unpacking import read_member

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
_CONTENTS_STYLE = re.compile(r"TOC|Contents|Verzeichnis\d|TM\d|TDC\d|Sommario\d", re.IGNORECASE)
_QUOTE_STYLE = re.compile(r"quot|zitat|cita|BlockText", re.IGNORECASE)


def read(archive: ZipFile) -> list[Piece]:
    links = (attributes for _, attributes in elements(read_member(archive, "_rels/.rels")))
    main = next(link["Target"] for link in links if link.get("Type", "").endswith("/officeDocument"))
    return [body(read_member(archive, main.lstrip("/")))]


def body(markup: bytes | str) -> Piece:
    reader = _Reader()
    parse(markup, reader.prose, reader.add)
    return reader.prose.piece()


class _Reader:
    """Word states a paragraph's or a run's properties inside it, so they are remembered until the next one starts."""

    def __init__(self) -> None:
        self.prose = Prose(self.role_of)
        self.is_hidden = self.is_contents = self.runs_on = False

    def role_of(self, tag: str, attributes: Attributes, prose: Prose) -> Role:
        if tag == "r":
            self.is_hidden = False
        elif tag in ("p", "tc"):
            if tag == "tc" or not self.runs_on:
                prose.end_paragraph()
            self.is_contents = self.runs_on = prose.is_quoting = False
        elif tag == "vanish":
            self.is_hidden = attributes.get("val") not in ("0", "false", "off")
        elif tag == "pStyle":
            style = attributes.get("val", "")
            self.is_contents = bool(_CONTENTS_STYLE.match(style))
            prose.is_quoting = bool(_QUOTE_STYLE.search(style))
        elif tag == "framePr":
            self.runs_on = attributes.get("dropCap") in ("drop", "margin")
        elif tag in ("del", "moveFrom") and prose.parent == "rPr":
            self.runs_on = True  # The paragraph mark itself was deleted.
        elif tag == "noBreakHyphen":
            prose.add("-")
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
