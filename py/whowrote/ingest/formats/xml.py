"""TEI, and other XML by its root element."""

import re

from whowrote.ingest.decoding import decode
from whowrote.ingest.formats import docx, html, odt
from whowrote.ingest.formats.parsing import parse
from whowrote.ingest.formats.piece import Piece
from whowrote.ingest.formats.prose import Attributes, Prose, Role

_ROOT = re.compile(r"<([A-Za-z][\w:.-]*)")
_BLOCKS = "p ab div div1 div2 div3 div4 head lg sp speaker item row opener closer salute signed dateline trailer text u"
_ROLES: dict[str, Role] = {
    **dict.fromkeys(_BLOCKS.split(), "block"),
    **dict.fromkeys(["byline", "castItem", "listBibl", "postscript", "para"], "block"),
    **dict.fromkeys(["lb", "l", "addrLine", "line", "v"], "line"),
    **dict.fromkeys(["bibl", "docAuthor", "docDate", "titlePart", "role", "roleDesc", "gap"], "space"),
    **dict.fromkeys(["listPerson", "listPlace"], "header"),
    **dict.fromkeys(["pb", "cb", "cell", "label", "stage", "milestone", "space", "s"], "space"),
    **dict.fromkeys(["teiHeader", "figDesc", "desc", "standOff", "facsimile", "interp", "argument"], "header"),
    **dict.fromkeys(["note", "footnote", "fn"], "notes"),
    "del": "deletions",
    "fw": "margins",
    "titlePage": "matter",
    "epigraph": "quote",
    "ref": "marker",
    "td": "space",
    "th": "space",
    "figure": "float",
    "binary": "hidden",
}
_EDITORS_CHOICE = {"corr", "reg", "expan"}
_DIVISIONS: dict[str, Role] = {
    **dict.fromkeys(["notes", "footnotes", "endnotes"], "notes"),
    **dict.fromkeys(["titlepage", "contents", "toc", "index", "imprint", "colophon", "advertisement"], "matter"),
    "editorial": "header",
}


def read(data: bytes) -> list[Piece]:
    markup = decode(data).lstrip()
    root = _ROOT.search(re.sub(r"(?s)<!--.*?-->", "", markup[:20_000]))
    name = root[1] if root else ""
    if name.lower() == "html":
        return [html.body(markup)]
    if name == "office:document":
        return [odt.body(markup)]
    if name in ("w:document", "w:wordDocument", "pkg:package"):
        return [docx.body(markup)]
    prose = Prose(_Roles("inline" if "tei" in name.lower() or name == "FictionBook" else "space"))
    parse(markup, prose)
    return [prose.piece()]


class _Roles:
    """In TEI an element may lie inside a word. In other XML nothing says so, and `otherwise` keeps words apart."""

    def __init__(self, otherwise: Role) -> None:
        self.otherwise = otherwise
        self.has_reading = False

    def __call__(self, tag: str, attributes: Attributes, prose: Prose) -> Role:
        if tag in _EDITORS_CHOICE and prose.parent == "choice":
            return "header"
        if tag in ("app", "lem", "rdg"):
            is_variant = tag == "rdg" and self.has_reading
            self.has_reading = tag != "app"
            return "header" if is_variant else "inline"
        if attributes.get("break") == "no" or (tag == "lb" and attributes.get("type") in ("inWord", "worddiv")):
            return "join"
        if tag.startswith("div") and (role := _DIVISIONS.get(attributes.get("type", "").lower())):
            return role
        if prose.parent == "FictionBook" and (tag != "body" or "notes" in attributes.get("name", "")):
            return "notes" if tag == "body" else "header"
        if tag == "a" and attributes.get("type") == "note":
            return "notes"
        if tag == "quote" and prose.parent.startswith(("div", "cit")):
            return "quote"
        return _ROLES.get(tag, self.otherwise)
