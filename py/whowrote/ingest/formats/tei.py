"""TEI, whose names for elements also serve for FictionBook and for XML of no known kind."""

import re
from collections import Counter
from collections.abc import Callable
from dataclasses import replace

from whowrote.ingest import hyphens
from whowrote.ingest.formats.parsing import parse
from whowrote.ingest.formats.piece import Piece
from whowrote.ingest.formats.prose import Attributes, Prose, Role

_BLOCKS = "p ab div div1 div2 div3 div4 head lg sp item row opener closer salute signed dateline trailer text u"
_ROLES: dict[str, Role] = {
    **dict.fromkeys(_BLOCKS.split(), "block"),
    **dict.fromkeys(["byline", "listBibl", "postscript", "para"], "block"),
    **dict.fromkeys(["l", "addrLine", "line", "v"], "line"),
    **dict.fromkeys(["lb", "pb", "cb"], "wrap"),
    **dict.fromkeys(["speaker", "stage", "castList", "castItem", "set", "performance"], "stage"),
    **dict.fromkeys(["bibl", "docAuthor", "docDate", "titlePart", "gap"], "space"),
    **dict.fromkeys(["listPerson", "listPlace"], "header"),
    **dict.fromkeys(["cell", "label", "milestone", "space", "s"], "space"),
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
    **dict.fromkeys(["titlepage", "title_page", "contents", "toc", "index"], "matter"),
    **dict.fromkeys(["imprint", "colophon", "advertisement"], "matter"),
    "editorial": "header",
}
_UNSPOKEN = {"head", "trailer", "label", "byline", "epigraph", "sound", "view", "camera", "caption", "tech"}
_FRAMES = {"prologue", "epilogue", "induction"}
_NUMBERED = {"act", "scene", "volume", "book", "part", "chapter", "canto"}
_SPEECH = re.compile(r"<(?:\w+:)?sp[\s>]")
_SPEECH_END = re.compile(r"</(?:\w+:)?sp>")
_BODY = re.compile(r"<(?:\w+:)?body[\s>]")


def body(markup: str, otherwise: Role) -> Piece:
    """In TEI an element may lie inside a word. In other XML nothing says so, and `otherwise` keeps words apart."""
    roles = _Roles(otherwise, _is_play(markup))
    prose = Prose(roles)
    parse(markup, prose)
    piece = prose.piece()
    return replace(piece, text=hyphens.mended(piece.text)) if roles.has_printed_lines else piece


def _is_play(markup: str) -> bool:
    """Whether speeches are most of the body. A novel may have a few."""
    start = _BODY.search(markup)
    speeches = zip(_SPEECH.finditer(markup), _SPEECH_END.finditer(markup), strict=False)
    spoken = sum(end.end() - begin.start() for begin, end in speeches)
    return start is not None and 3 * spoken > markup.rfind("body>") - start.end() > 0


class _Roles:
    def __init__(self, otherwise: Role, is_play: bool) -> None:
        self.otherwise, self.is_play = otherwise, is_play
        self.has_printed_lines = False
        self.variants: dict[int, Callable[[], None] | None] = {}
        """By how deeply an `app` is nested: what takes back the reading that it has given, if any."""
        self.divisions: list[tuple[int, str]] = []
        self.counts: Counter[tuple[str, ...]] = Counter()

    def __call__(self, tag: str, attributes: Attributes, prose: Prose) -> Role:
        if tag in _EDITORS_CHOICE and prose.parent == "choice":
            return "header"
        if tag in ("app", "lem", "rdg"):
            return self._reading(tag, prose)
        if attributes.get("break") == "no" or (tag == "lb" and attributes.get("type") in ("inWord", "worddiv")):
            return "join"
        kind = attributes.get("type", "").lower() if tag.startswith("div") else tag if tag in _FRAMES else ""
        if role := _DIVISIONS.get(kind):
            return role
        if self.is_play and prose.parent in ("front", "back") and kind not in _FRAMES and tag != "castList":
            return "matter"
        if (self.is_play and tag in _UNSPOKEN) or _ROLES.get(tag) == "stage":
            prose.add(" ")
            return "stage"
        if kind in _NUMBERED or kind in _FRAMES:
            self._divide(kind, attributes.get("n", ""), prose)
        if prose.parent == "FictionBook" and (tag != "body" or "notes" in attributes.get("name", "")):
            return "notes" if tag == "body" else "header"
        if tag == "a" and attributes.get("type") == "note":
            return "notes"
        if tag == "quote" and prose.parent.startswith(("div", "cit")):
            return "quote"
        self.has_printed_lines |= _ROLES.get(tag) == "wrap"
        return _ROLES.get(tag, self.otherwise)

    def _reading(self, tag: str, prose: Prose) -> Role:
        """Of an apparatus, the lemma is kept wherever it stands, or else the first reading."""
        if tag == "app":
            self.variants[prose.open_tags["app"] + 1] = None
            return "inline"
        if take_back := self.variants.get(prose.open_tags["app"]):
            if tag == "rdg":
                return "header"
            take_back()
            prose.left_out.add("header")
        self.variants[prose.open_tags["app"]] = prose.checkpoint()
        return "inline"

    def _divide(self, kind: str, number: str, prose: Prose) -> None:
        if prose.open_tags["floatingText"] or prose.open_tags["sp"]:
            return
        self.divisions = [(depth, name) for depth, name in self.divisions if depth < prose.depth and kind not in name]
        outer = [] if kind in _FRAMES else [name for _, name in self.divisions]
        self.counts[*outer, kind] += 1
        name = kind if kind in _FRAMES else f"{kind} {number or self.counts[*outer, kind]}"
        self.divisions.append((prose.depth, name))
        label = ", ".join([*outer, name])
        prose.divide(label[0].upper() + label[1:])
