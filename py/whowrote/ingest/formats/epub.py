"""E-books: the chapters in reading order."""

import posixpath
import re
from urllib.parse import unquote
from zipfile import ZipFile

from whowrote.errors import WhowroteError
from whowrote.ingest import divisions
from whowrote.ingest.decoding import decode
from whowrote.ingest.formats import html
from whowrote.ingest.formats.parsing import elements
from whowrote.ingest.formats.piece import Piece, removals
from whowrote.ingest.zips import read_member

_PUBLISHERS_PAGES = {
    "cover",
    "toc",
    "title-page",
    "titlepage",
    "imprint",
    "copyright-page",
    "colophon",
    "index",
    "loi",
    "notes",
}
_WIKISOURCE_PAGES = ["title.xhtml", "about.xhtml"]
_LINK = re.compile(r"<a\s[^<>]*>")
_ATTRIBUTE = re.compile(r"""([\w:]+)=["']([^"']*)""")
_HEADING_LENGTH = 60


def read(archive: ZipFile) -> list[Piece]:
    chapters, has_matter = _chapters(archive)
    if "META-INF/encryption.xml" in archive.namelist():
        locked = {unquote(a.get("URI", "")) for _, a in elements(read_member(archive, "META-INF/encryption.xml"))}
        if not locked.isdisjoint(chapters):
            raise WhowroteError("password", "is locked by DRM or a password. Add a copy that is not locked.")
    pieces = [html.body(decode(read_member(archive, path)), {"header": "block"}) for path in chapters]
    kinds = [removal.kind for piece in pieces for removal in piece.removed] + ["matter"] * has_matter
    return [Piece(_divided([piece.text for piece in pieces if piece.text.strip()]), removals(kinds))]


def _divided(chapters: list[str]) -> str:
    """Each chapter is named by its first line, if that is as short as a heading."""
    if len(chapters) < 2:
        return "".join(chapters)
    firsts = (chapter.strip().partition("\n")[0] for chapter in chapters)
    labels = (first if len(first) <= _HEADING_LENGTH else f"Part {number}" for number, first in enumerate(firsts, 1))
    return "\n".join(f"{divisions.mark(label)}\n\n{text}" for label, text in zip(labels, chapters, strict=True))


def _chapters(archive: ZipFile) -> tuple[list[str], bool]:
    """The paths of the running text, and whether any pages were passed over."""
    container = elements(read_member(archive, "META-INF/container.xml"))
    package_path = next(attributes["full-path"] for tag, attributes in container if tag == "rootfile")
    package = elements(read_member(archive, package_path))
    folder = posixpath.dirname(package_path)
    items = {attributes["id"]: attributes for tag, attributes in package if tag == "item"}
    # A guide entry with a fragment points into a chapter, so it matches no whole file here.
    matter = {a.get("href") for tag, a in package if tag == "reference" and a.get("type") in _PUBLISHERS_PAGES}
    for contents in (item["href"] for item in items.values() if "nav" in item.get("properties", "").split()):
        matter.update(_landmarks(archive, folder, contents))
    spine = [(items[a["idref"]], a.get("linear")) for tag, a in package if tag == "itemref" and a["idref"] in items]
    pages = [item for item, linear in spine if linear != "no" and "html" in item.get("media-type", "html")]
    if [item["href"] for item in pages[:1] + pages[-1:]] == _WIKISOURCE_PAGES:
        matter.update(_WIKISOURCE_PAGES)
    kept = [item for item in pages if item["href"] not in matter and "nav" not in item.get("properties", "").split()]
    paths = [_path(folder, item["href"]) for item in kept or pages]
    return list(dict.fromkeys(paths)), len(paths) < len(spine)


def _landmarks(archive: ZipFile, folder: str, contents: str) -> list[str]:
    """The publisher's pages as EPUB 3 names them, in its table of contents."""
    path = _path(folder, contents)
    markup = read_member(archive, path).decode(errors="replace") if path in archive.namelist() else ""
    links = (dict(_ATTRIBUTE.findall(link)) for link in _LINK.findall(markup))
    named = (link.get("href", "") for link in links if link.get("epub:type") in _PUBLISHERS_PAGES)
    return [posixpath.normpath(posixpath.join(posixpath.dirname(contents), href)) for href in named]


def _path(folder: str, href: str) -> str:
    return posixpath.normpath(posixpath.join(folder, unquote(href)))
