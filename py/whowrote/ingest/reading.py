"""Files and pasted text to documents."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from fnmatch import fnmatchcase
from os import PathLike
from pathlib import Path

from whowrote.errors import WhowroteError
from whowrote.ingest import cleanup, limits, unpacking
from whowrote.ingest.formats import read_pieces
from whowrote.ingest.formats.piece import SCANNED, Piece
from whowrote.ingest.layout import Place, places
from whowrote.ingest.refusals import naming, printable
from whowrote.ingest.unpacking import File, Unread
from whowrote.progress import track
from whowrote.results.attribution import Finding
from whowrote.results.documents import Document, Reading

_WORD = re.compile(r"[^\W_]")
# The replacement character, and UTF-8's quotation marks, accents and Cyrillic read one byte at a time.
_GARBLED = re.compile("\ufffd|â[€\x80].|[ÃÐ][\xa1-\xaa\xb0-\xba\xbc-\xbe]")
_GARBLED_SEARCH = 100_000


def read_text(
    source: str, *, author: str | None = None, title: str = "Pasted text", name: str | None = None, clean: bool = True
) -> Document:
    """A string as a document. The `source` of a document read from a file gives that document's `text` again."""
    text, removed = cleanup.clean(source) if clean else (cleanup.untouched(source), ())
    return Document(author, title, name or title, text, source, removed)


def has_words(text: str) -> bool:
    return _WORD.search(text) is not None


def read_files(files: Iterable[tuple[str, bytes | Unread]], *, clean: bool = True) -> Reading:
    """Read (relative path, content) pairs. Authors are guessed from all the paths together."""
    given = (unpacking.in_memory(path, data) for path, data in files)
    wanted = (file for file in given if not any(map(unpacking.is_clutter, file.parts)))
    return _Batch(clean, Exclusions(())).read(wanted)


def read_paths(
    paths: Iterable[str | PathLike[str]], *, clean: bool = True, exclude: "Exclusions | None" = None
) -> Reading:
    """Read files, folders and zips from the disk."""
    files = (file for path in paths for file in unpacking.on_disk(Path(path).expanduser()))
    return _Batch(clean, exclude or Exclusions(())).read(files)


class Exclusions:
    """Names or wildcard patterns of authors, titles, folders or files to leave out, in any letter case."""

    def __init__(self, patterns: Collection[str]) -> None:
        given = [patterns] if isinstance(patterns, str) else patterns
        self._patterns = {folded(pattern).replace("\\", "/").strip("/"): pattern for pattern in given}
        self._unused = set(self._patterns)

    def match(self, *names: str | None) -> bool:
        if not self._patterns:
            return False
        keys = [folded(name) for name in names if name]
        hits = {p for p in self._patterns if any(name == p or fnmatchcase(name, p) for name in keys)}
        self._unused -= hits
        return bool(hits)

    def findings(self) -> list[Finding]:
        return [
            Finding("nothing-excluded", f"No author, folder or file is called “{typed}”. Check its spelling.")
            for pattern, typed in self._patterns.items()
            if pattern in self._unused
        ]


def folded(name: str) -> str:
    return unicodedata.normalize("NFC", name).casefold()


class _Batch:
    def __init__(self, clean: bool, exclusions: Exclusions) -> None:
        self.clean = clean
        self.exclusions = exclusions
        self.budget = limits.Budget()
        self.skipped: list[Finding] = []

    def read(self, given: Iterable[File]) -> Reading:
        unpacked = [inner for file in given for inner in self._unpacked(file)]
        files = sorted(unpacking.gathered(unpacked), key=lambda file: file.parts)
        placed = [
            (file, place)
            for file, place in zip(files, places([file.parts for file in files]), strict=True)
            if not self.exclusions.match(place.author, place.title, place.name, file.path, *file.parts)
        ]
        found = [
            (place, document) for file, place in track(placed, "Reading") for document in self._documents(file, place)
        ]
        documents = (d for d in _under_folder_names(found) if not self.exclusions.match(d.author, d.title))
        return Reading(tuple(documents), tuple(self.skipped))

    @contextmanager
    def _skipping(self, name: str) -> Iterator[None]:
        try:
            with naming(name):
                yield
        except WhowroteError as error:
            self.skipped.append(Finding(error.code, error.message))

    def _unpacked(self, file: File) -> Iterator[File]:
        is_archive = unpacking.is_archive(file.parts[-1])
        self.budget.spend(file.path, size=file.cost, texts=not is_archive)
        if not is_archive:
            yield file
            return
        inside: list[File] = []
        with self._skipping(file.path):
            inside = unpacking.members(file)
        for member in inside:
            yield from self._unpacked(member)

    def _documents(self, file: File, place: Place) -> list[Document]:
        pieces: list[Piece] = []
        with self._skipping(place.name):
            limits.check_file_size(file.size)
            pieces = read_pieces(file.parts[-1], file.read()) or [Piece("")]
        size = sum(len(piece.text) for piece in pieces)
        self.budget.spend(place.name, size=max(0, size - file.size), texts=max(0, len(pieces) - 1))
        documents = []
        for piece in pieces:
            title = printable(piece.title or "") or place.title
            name = f"{place.name}: {title}" if len(pieces) > 1 else place.name
            author = place.author if piece.author is None else printable(piece.author) or None
            document = read_text(piece.text, author=author, title=title, name=name, clean=self.clean)
            self.skipped += [
                Finding(SCANNED, f"{name} was read without {removal.message}. Run OCR on it to read them too.")
                for removal in piece.removed
                if removal.kind == SCANNED
            ]
            self.skipped += _garbled(name, document.text)
            if has_words(document.text):
                documents.append(replace(document, removed=piece.removed + document.removed, side=place.side))
            else:
                self.skipped.append(_empty(name, piece))
        return documents


def _garbled(name: str, text: str) -> list[Finding]:
    """A file that mixes encodings, or was once saved in the wrong one, cannot be read rightly in any."""
    signs = _GARBLED.findall(text, 0, _GARBLED_SEARCH) if any(sign in text for sign in "Ãâ\ufffdÐ") else []
    if len(signs) < 3:
        return []
    message = f"{name} was read, but has garbled letters such as “{printable(signs[0])}”. Save it again as UTF-8."
    return [Finding("garbled", message)]


def _empty(name: str, piece: Piece) -> Finding:
    left_out = " and ".join(removal.message.lower() for removal in piece.removed)
    cause = f"has no words besides {left_out}" if left_out else "is empty: it has no words"
    return Finding("empty", f"{name} {cause}. Add a copy that holds the author's text.")


def _under_folder_names(found: list[tuple[Place, Document]]) -> Iterator[Document]:
    """Mail filed in an author's folder is that author's, unless the folder holds several senders.

    Names that differ only in letter case are one author's.
    """
    senders = defaultdict(set)
    for place, document in found:
        if document.author != place.author:
            senders[place.author].add(document.author)
    spellings: dict[str, str] = {}
    for place, document in found:
        filed = place.by_folder and document.author and len(senders[place.author]) == 1
        author = place.author if filed else document.author
        author = author and spellings.setdefault(folded(author), author)
        yield document if author == document.author else replace(document, author=author)
