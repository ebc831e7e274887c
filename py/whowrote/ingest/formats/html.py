"""Web pages, and the HTML inside e-books, mail and Markdown."""

import re
from collections.abc import Mapping
from html.parser import HTMLParser

from whowrote.ingest.decoding import decode
from whowrote.ingest.formats.piece import Piece
from whowrote.ingest.formats.prose import Attributes, Prose, Role


def _all(role: Role, names: str) -> dict[str, Role]:
    return dict.fromkeys(names.split(), role)


_BLOCKS = (
    "address article body caption center dd details div dl dt fieldset figcaption figure form h1 h2 h3 h4 h5 h6 header "
    "hgroup hr li main ol p section summary table td th tr ul"
)
_TAGS: dict[str, Role] = {
    **_all("block", _BLOCKS),
    **_all("navigation", "nav menu script noscript button select textarea dialog iframe footer aside label"),
    **_all("hidden", "title style template svg math rt rp object canvas video audio xml"),
    "blockquote": "quote",
    "pre": "verbatim",
    "br": "line",
    "del": "deletions",
}
# Values of class, id, role and epub:type, with "doc-" and any number taken off.
_NAMES: dict[str, Role] = {
    **_all("notes", "footnote footnotes endnote endnotes rearnote rearnotes noteref fnanchor footnote-ref ftn edn"),
    **_all("notes", "sdfootnote sdendnote msofootnotetext msofootnotereference msoendnotetext reflist sidenote"),
    **_all("navigation", "nav navbar navigation menu sidebar breadcrumb breadcrumbs banner contentinfo complementary"),
    **_all("navigation", "footer site-footer site-header cookie-banner cookie-notice skip-link mw-editsection navbox"),
    **_all("navigation", "sr-only screen-reader-text visually-hidden advertisement share-buttons"),
    **_all("comments", "comments comment-list comments-area msocomtxt msocomanchor"),
    **_all("matter", "toc cover titlepage halftitlepage copyright-page colophon imprint landmarks loi"),
    **_all("matter", "pagenum pageno pagebreak page-number lnum linenum line-number pg-boilerplate transnote"),
}
_VOID = {"area", "base", "br", "col", "embed", "hr", "img", "input", "link", "meta", "param", "source", "track", "wbr"}
_ENDED_BY_SIBLING = {
    "li": ("li",),
    "dd": ("dd", "dt"),
    "dt": ("dd", "dt"),
    "td": ("td", "th"),
    "tr": ("td", "th", "tr"),
}
_CONTENT = ("html", "body", "main", "article")
_INVISIBLE = re.compile(r"display\s*:\s*none|visibility\s*:\s*hidden", re.IGNORECASE)


def read(data: bytes) -> list[Piece]:
    return [body(decode(data))]


def body(markup: str, names: Mapping[str, Role] | None = None) -> Piece:
    """`names` gives roles to further tags, classes or ids."""
    parser = _Parser(names or {})
    parser.feed(markup)
    parser.close()
    prose = parser.prose
    prose.end_paragraph()
    if parser.main_start is not None:
        main = prose.paragraphs[parser.main_start : parser.main_end]
        if main and len(main) < len(prose.paragraphs):
            prose.paragraphs = main
            prose.left_out.add("navigation")
    return prose.piece()


class _Parser(HTMLParser):
    def __init__(self, names: Mapping[str, Role]) -> None:
        super().__init__()
        self.tags = {**_TAGS, **names}
        self.names = {**_NAMES, **{name: role for name, role in names.items() if name not in _TAGS}}
        self.prose = Prose(self._role_of)
        self.main_start: int | None = None
        self.main_end: int | None = None

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        prose = self.prose
        if prose.parent == "p" and _TAGS.get(tag) in ("block", "quote", "verbatim"):
            prose.end()
        while prose.parent in _ENDED_BY_SIBLING.get(tag, ()):
            prose.end()
        prose.start(tag, {name: value or "" for name, value in attrs})
        if tag in _VOID:
            prose.end()
        elif tag == "main" and self.main_start is None:
            self.main_start = len(prose.paragraphs)

    def handle_endtag(self, tag: str) -> None:
        if self.prose.open_tags[tag]:
            while self.prose.end() != tag:
                pass
            if tag == "main":
                self.main_end = len(self.prose.paragraphs)
        elif tag == "p":
            self.prose.end_paragraph()

    def handle_data(self, data: str) -> None:
        self.prose.add(data)

    def _role_of(self, tag: str, attributes: Attributes, prose: Prose) -> Role:
        if attributes and tag not in _CONTENT:
            if "hidden" in attributes or _INVISIBLE.search(attributes.get("style", "")):
                return "hidden"
            words = " ".join(attributes.get(name, "") for name in ("class", "role", "epub:type"))
            # A heading's id is made from its words, which may be anything.
            words += "" if tag[0] == "h" or tag in ("a", "section") else " " + attributes.get("id", "")
            for word in words.lower().split():
                if role := self.names.get(word.removeprefix("doc-").rstrip("0123456789")):
                    return role
            if tag == "a" and "#" in attributes.get("href", ""):
                return "marker"
        if (
            tag == "header"
            and prose.open_tags["body"]
            and not any(prose.open_tags[t] for t in ("article", "main", "section"))
        ):
            return "navigation"
        if tag == "code" and prose.parent == "pre":
            return "code"
        return self.tags.get(tag, "inline")
