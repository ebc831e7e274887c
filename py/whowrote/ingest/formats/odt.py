"""OpenDocument text."""

from zipfile import ZipFile

from whowrote.errors import WhowroteError
from whowrote.ingest.formats.parsing import parse
from whowrote.ingest.formats.piece import Piece
from whowrote.ingest.formats.prose import Attributes, Prose, Role
from whowrote.ingest.zips import read_member

_ROLES: dict[str, Role] = {
    "p": "block",
    "h": "block",
    "s": "space",
    "tab": "space",
    "line-break": "line",
    "text-box": "float",
    "custom-shape": "float",
    "deletion": "deletions",
    "change-info": "hidden",
    "annotation": "comments",
    "note": "notes",
    "table-of-content": "matter",
    "alphabetical-index": "matter",
    "ruby-text": "hidden",
    "hidden-text": "hidden",
    "number": "hidden",
    "image": "hidden",
    "object": "hidden",
    "forms": "hidden",
}


def read(archive: ZipFile) -> list[Piece]:
    names = archive.namelist()
    if "encrypted-package" in names or (
        "META-INF/manifest.xml" in names and b"encryption-data" in read_member(archive, "META-INF/manifest.xml")
    ):
        raise WhowroteError("password", "is locked with a password. Save a copy without one and add that.")
    return [body(read_member(archive, "content.xml"))]


def body(markup: bytes | str) -> Piece:
    roles = _Roles()
    prose = Prose(roles)
    parse(markup, prose, lambda text: None if roles.in_deletion else prose.add(text))
    return prose.piece()


class _Roles:
    """Formatting lies in styles, which are declared before the body."""

    def __init__(self) -> None:
        self.styles: dict[str, Role] = {"Quotations": "quote"}
        self.declaring = self.change = self.in_deletion = ""
        self.deletions: set[str] = set()

    def __call__(self, tag: str, attributes: Attributes, prose: Prose) -> Role:
        if prose.depth == 1 and tag not in ("body", "automatic-styles"):
            return "hidden"
        if tag in ("title", "desc") and prose.parent not in ("p", "h", "span"):
            return "hidden"
        self._follow_changes(tag, attributes)
        if tag == "style":
            self.declaring = attributes.get("name", "")
            if inherited := self.styles.get(attributes.get("parent-style-name", "")):
                self.styles[self.declaring] = inherited
        elif tag == "text-properties" and attributes.get("display") == "none" and self.declaring:
            self.styles[self.declaring] = "hidden"
        elif tag in ("p", "span") and (role := self.styles.get(attributes.get("style-name", ""))):
            return role
        return _ROLES.get(tag, "inline")

    def _follow_changes(self, tag: str, attributes: Attributes) -> None:
        """Deleted text is usually stored apart, but may be left in place between two marks."""
        if tag == "changed-region":
            self.change = attributes.get("id", "")
        elif tag == "deletion":
            self.deletions.add(self.change)
        elif tag == "change-start" and attributes.get("change-id") in self.deletions:
            self.in_deletion = attributes["change-id"]
        elif tag == "change-end" and attributes.get("change-id") == self.in_deletion:
            self.in_deletion = ""
