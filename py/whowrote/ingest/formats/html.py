"""Web pages, and the HTML inside e-books, mail and Markdown."""

import re
from collections.abc import Mapping
from html.parser import HTMLParser

from whowrote.ingest.decoding import decode
from whowrote.ingest.formats import chat
from whowrote.ingest.formats.piece import Piece, removals
from whowrote.ingest.formats.prose import Attributes, Prose, Role


def _all(role: Role, names: str) -> dict[str, Role]:
    return dict.fromkeys(names.split(), role)


_BLOCKS = (
    "address article body caption center dd details div dl dt fieldset figcaption figure form h1 h2 h3 h4 h5 h6 header "
    "hgroup hr legend li main ol p section summary table td th tr ul"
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
    **_all("notes", "sdfootnote sdendnote msofootnotetext msofootnotereference msoendnotetext"),
    **_all("notes", "reflist mw-references-wrap sidenote"),
    **_all("navigation", "nav navbar navigation menu sidebar breadcrumb breadcrumbs banner contentinfo complementary"),
    **_all("navigation", "footer site-footer site-header cookie-banner cookie-notice skip-link mw-editsection navbox"),
    **_all("navigation", "sr-only screen-reader-text visually-hidden advertisement share-buttons"),
    **_all("navigation", "sharedaddy related-posts comment-respond comment-form"),
    **_all("comments", "comments comment-list commentlist comments-area comment-body msocomtxt msocomanchor"),
    **_all("matter", "toc cover titlepage halftitlepage copyright-page colophon imprint landmarks loi"),
    **_all("matter", "pagenum pageno pagebreak page-number lnum linenum line-number pg-boilerplate transnote"),
    **_all("matter", "ws-noexport ws-pagenum licensecontainer"),
}
# Archives that wrap a work in its tags, summaries and notes. By a sign of each: the class of the divisions that hold
# the work, and the roles of what may lie in them or fill a file of its own.
_ARCHIVES: dict[str, tuple[str, dict[str, Role]]] = {
    **dict.fromkeys(
        ["archiveofourown.org/", 'class="userstuff'], ("userstuff", _all("matter", "preface afterword landmark"))
    ),
    'class="main_text"': ("main_text", {"notes": "header"}),  # Aozora Bunko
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
_MARGINS = {"header", "footer", "masthead"}
_BACK_LINK = re.compile(r"#_?(?:(?:ftnt?|cmnt|edn|fn|cite|footnote|linknote)[_-]?ref|FNanchor)")
# Google Docs puts its footnotes and then its comments after the text.
_DOCS_NOTES = re.compile(r'<a href="#(ftnt|cmnt)_ref1"')
_DOCS_KINDS = {"ftnt": "notes", "cmnt": "comments"}
# Browsers take these for comments, and older Pythons fail on them.
_MARKED_SECTION = re.compile(r"<!\[(?!CDATA\[)")
_ODD_COMMENT = re.compile(r"<!---?>")
_PROSE_LENGTH = 300
_INVISIBLE = re.compile(r"display\s*:\s*none|visibility\s*:\s*hidden", re.IGNORECASE)


def read(data: bytes) -> list[Piece]:
    markup = decode(data)
    return chat.in_page(markup) or [page(markup)]


def page(markup: str) -> Piece:
    """A whole web page, which may wrap all its text in an element with a class such as “sidebar”."""
    if found := _DOCS_NOTES.search(markup):
        piece = body(markup[: found.start()])
        return Piece(piece.text, removals([*(removal.kind for removal in piece.removed), _DOCS_KINDS[found[1]]]))
    piece = body(markup)
    if _prose_length(piece):
        return piece
    wrappers: dict[str, Role] = {n: "block" for n, role in _NAMES.items() if role == "navigation" and n not in _TAGS}
    whole = body(markup, wrappers)
    return whole if _prose_length(whole) > 5 * len(piece.text.strip()) or not piece.text.strip() else piece


def _prose_length(piece: Piece) -> int:
    return sum(size for size in map(len, piece.text.split("\n\n")) if size >= _PROSE_LENGTH)


def body(markup: str, names: Mapping[str, Role] | None = None) -> Piece:
    """`names` gives roles to further tags, classes or ids."""
    work_class, archives_names = next((found for sign, found in _ARCHIVES.items() if sign in markup), ("", {}))
    parser = _Parser({**archives_names, **(names or {})}, work_class)
    # A tag that never ends is dropped, as in a browser. Older Pythons' close() takes quadratic time over such tags.
    parser.feed(_ODD_COMMENT.sub("<!---->", _MARKED_SECTION.sub("<! ", markup)) + "\n")
    while parser.prose.depth:
        parser.handle_endtag(parser.prose.parent)
    prose = parser.prose
    prose.end_paragraph()
    content = _content(prose.paragraphs, parser.spans)
    if content and len(content) < len(prose.paragraphs):
        prose.paragraphs = content
        prose.left_out.add("navigation")
    return prose.piece()


def _content(paragraphs: list[str], spans: Mapping[str, list[int]]) -> list[str]:
    """An archive's work, or what lies in <main>, or in a page's one <article> if that is most of the page."""
    if edges := spans["work"]:
        return [each for start, end in zip(edges[::2], edges[1::2], strict=False) for each in paragraphs[start:end]]
    if spans["main"]:
        return paragraphs[spans["main"][0] : spans["main"][-1]]
    article = paragraphs[slice(*spans["article"])] if len(spans["article"]) == 2 else []
    return article if 2 * sum(map(len, article)) > sum(map(len, paragraphs)) else paragraphs


class _Parser(HTMLParser):
    def __init__(self, names: Mapping[str, Role], work_class: str) -> None:
        super().__init__()
        self.work_class, self.work_depth = work_class, 0
        self.tags = {**_TAGS, **names}
        self.names = {**_NAMES, **{name: role for name, role in names.items() if name not in _TAGS}}
        self.prose = Prose(self._role_of)
        self.spans: dict[str, list[int]] = {"main": [], "article": [], "work": []}
        """For these tags, how many paragraphs came before each start and each end."""

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        prose = self.prose
        # Whatever is still open here was left unclosed, or only wraps the page.
        while tag in ("body", "main") and prose.skipping in ("hidden", "navigation", "comments"):
            prose.end()
        if "p" in (prose.parent, prose.skipped_tag) and _TAGS.get(tag) in ("block", "quote", "verbatim"):
            self.handle_endtag("p")
        while prose.parent in _ENDED_BY_SIBLING.get(tag, ()):
            prose.end()
        attributes = {name: value or "" for name, value in attrs}
        prose.start(tag, attributes)
        if tag in _VOID:
            prose.end()
        elif tag in ("main", "article") and not prose.skipping:
            self.spans[tag].append(len(prose.paragraphs))
        elif tag == "div" and self.work_class and not self.work_depth and self._holds_work(attributes):
            self.work_depth = prose.depth
            self.spans["work"].append(len(prose.paragraphs))

    def _holds_work(self, attributes: Attributes) -> bool:
        classes = (name.rstrip("0123456789") for name in attributes.get("class", "").split())
        return self.work_class in classes and attributes.get("id") != "chapters"  # which holds their notes too

    def handle_endtag(self, tag: str) -> None:
        if self.prose.open_tags[tag]:
            while self.prose.end() != tag:
                pass
            if tag in ("main", "article") and not self.prose.skipping:
                self.spans[tag].append(len(self.prose.paragraphs))
            if self.prose.depth < self.work_depth:
                self.work_depth = 0
                self.spans["work"].append(len(self.prose.paragraphs))
        elif tag == "p":
            self.prose.end_paragraph()
        elif tag == "br":
            self.handle_starttag(tag, [])

    def handle_startendtag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self.handle_starttag(tag, attrs)
        if tag not in _VOID:
            self.handle_endtag(tag)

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
            if tag == "div" and not _MARGINS.isdisjoint((attributes.get("id"), attributes.get("title"))):
                return "navigation"
            if tag == "sup" and "reference" in words:
                return "notes"
            if tag == "a" and "#" in attributes.get("href", ""):
                if _BACK_LINK.search(attributes["href"]):
                    prose.mark_note()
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
