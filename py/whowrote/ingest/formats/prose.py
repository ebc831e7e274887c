"""Running text, gathered from the elements of any markup. A format only says what role each element has."""

import re
from collections import Counter
from collections.abc import Callable, Mapping
from typing import Literal, get_args

from whowrote.ingest import divisions
from whowrote.ingest.formats.piece import LeftOut, Piece, removals

Kept = Literal["inline", "block", "quote", "verbatim", "float", "line", "wrap", "space", "join", "marker"]
Role = Kept | Literal["hidden"] | LeftOut
"""`float` is set after the paragraph that holds it, `join` mends a broken word, and `marker` may be a note's number.
Several `wrap`s in a row end one printed line. `hidden` is left out in silence."""
Attributes = Mapping[str, str]
Roles = Callable[[str, Attributes, "Prose"], Role]

_KEPT = set(get_args(Kept))
_BREAKS = {"line": "\n", "wrap": "\v", "space": " "}
_PARAGRAPHS = {"block", "quote", "verbatim"}
_NOTE_MARK = re.compile(r"\s*(?:[\[({]\w{1,4}[\])}]|\d{1,3}|[ivx]{1,5}|[*†‡§↩]+)\s*")


class Prose:
    def __init__(self, role_of: Roles) -> None:
        self.role_of = role_of
        self.paragraphs: list[str] = []
        self.left_out: set[str] = set()
        self.open_tags: Counter[str] = Counter()
        self._open: list[tuple[str, Role, int]] = []
        self._parts: list[str] = []
        self._interrupted: list[list[str]] = []
        self._floats: list[str] = []
        self.skipping: Role | None = None
        self._skip_depth = 0
        self._quotes = self._verbatim = 0
        self.is_quoting = self._joining = self._is_note = False

    @property
    def depth(self) -> int:
        return len(self._open)

    @property
    def parent(self) -> str:
        return self._open[-1][0] if self._open else ""

    @property
    def skipped_tag(self) -> str:
        return self._open[self._skip_depth - 1][0] if self.skipping else ""

    def mark_note(self) -> None:
        """A paragraph that opens with a link back to a note's mark is that note."""
        self._is_note |= not any(map(str.strip, self._parts[:9]))

    def divide(self, label: str) -> None:
        """Start an act, a scene or a chapter. One that has no words of its own gives way to the next."""
        self.end_paragraph()
        if self.paragraphs and divisions.is_mark(self.paragraphs[-1]):
            self.paragraphs.pop()
        self.paragraphs.append(divisions.mark(label))

    def checkpoint(self) -> Callable[[], None]:
        """A function that takes back all that is added from now on."""
        paragraphs, parts, length = len(self.paragraphs), self._parts, len(self._parts)

        def take_back() -> None:
            del self.paragraphs[paragraphs:], parts[length:]
            self._parts = parts

        return take_back

    def start(self, tag: str, attributes: Attributes) -> None:
        role: Role = "inline" if self.skipping else self.role_of(tag, attributes, self)
        self._open.append((tag, role, len(self._parts)))
        self.open_tags[tag] += 1
        if role != "inline":
            self._begin(role)

    def _begin(self, role: Role) -> None:
        if role not in _KEPT:
            self.skipping, self._skip_depth = role, self.depth
        elif role in _PARAGRAPHS:
            self.end_paragraph()
            self._quotes += role == "quote"
            self._verbatim += role == "verbatim"
        elif role == "float":
            self._interrupted.append(self._parts)
            self._parts = []
        elif role == "join":
            self._parts = [re.sub(r"[-¬]$", "", "".join(self._parts).rstrip())]
            self._joining = True
        elif role in _BREAKS and not self._joining:
            self._parts.append(_BREAKS[role])

    def end(self) -> str:
        tag, role, first_part = self._open.pop()
        self.open_tags[tag] -= 1
        if role == "inline":
            return tag
        if self.skipping:
            if self.depth < self._skip_depth:
                self.skipping = None
        elif role in _PARAGRAPHS:
            self.end_paragraph()
            self._quotes -= role == "quote"
            self._verbatim -= role == "verbatim"
        elif role == "float":
            self.end_paragraph()
            self._parts = self._interrupted.pop()
        elif role == "space" and not self._joining:
            self._parts.append(" ")
        elif role == "marker" and _NOTE_MARK.fullmatch("".join(self._parts[first_part : first_part + 9])):
            del self._parts[first_part:]
        return tag

    def add(self, text: str) -> None:
        if self.skipping:
            if not text.isspace():
                self.left_out.add(self.skipping)
            return
        if self._joining:
            text = text.lstrip()
            self._joining = not text
        self._parts.append(text if self._verbatim else text.replace("\n", " "))

    def end_paragraph(self) -> None:
        if self._is_note:
            self.left_out.add("notes")
            self._parts, self._is_note = [], False
        if self._parts:
            joined = "".join(self._parts)
            if "\v" in joined:
                joined = "\n".join(filter(None, map(str.strip, joined.split("\v"))))
            lines = (" ".join(line.split()) for line in joined.split("\n"))
            if paragraph := "\n".join(lines).strip():
                # Indenting marks a block quotation, so that it can be pointed out later.
                paragraph = "    " + paragraph.replace("\n", "\n    ") if self._quotes or self.is_quoting else paragraph
                (self._floats if self._interrupted else self.paragraphs).append(paragraph)
            self._parts = []
        if self._floats and not self._interrupted:
            self.paragraphs += self._floats
            self._floats = []

    def piece(self) -> Piece:
        while self._open:
            self.end()
        self.end_paragraph()
        return Piece("\n\n".join(self.paragraphs) + "\n", removals(self.left_out))
