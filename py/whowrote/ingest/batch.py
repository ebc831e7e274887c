"""The files that were given together, unpacked and read into pieces. One that fails takes no other with it."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from operator import attrgetter

from whowrote.errors import WhowroteError
from whowrote.ingest import limits, unpacking
from whowrote.ingest.exclusions import Exclusions
from whowrote.ingest.formats import read_pieces, table
from whowrote.ingest.formats.piece import Piece, has_words
from whowrote.ingest.naming import Entry, courses
from whowrote.ingest.naming.filenames import stem
from whowrote.ingest.naming.folders import Parts, Place, shared_folders
from whowrote.ingest.naming.metadata import Catalogue
from whowrote.ingest.naming.paperwork import without_paperwork
from whowrote.ingest.refusals import naming
from whowrote.ingest.unpacking import File
from whowrote.progress import track
from whowrote.results.attribution import Finding
from whowrote.results.layout import Layout


class Batch:
    def __init__(self, layout: Layout, exclusions: Exclusions) -> None:
        self.layout = layout
        self.exclusions = exclusions
        self.budget = limits.Budget()
        self.skipped: list[Finding] = []
        self.assumed: list[Finding] = []
        self.notes: list[Finding] = []
        self.columns: dict[str, None] = {}
        self.excluded: list[Parts] = []
        self.listed: dict[Parts, Place] = {}
        """Files whose authors a table beside them gives."""
        self._shared_folders = 0
        self._past_limit: list[str] = []

    def name(self, path: Parts) -> str:
        """A path without the folders that all the files share."""
        return "/".join(path[self._shared_folders :])

    def entries(self, given: Iterable[File]) -> list[Entry]:
        """The pieces of those files that have words."""
        unpacked = [inner for file in given for inner in self._unpacked(file)]
        files = sorted(unpacking.gathered(unpacked), key=lambda file: file.parts)
        self._shared_folders = shared_folders(file.parts for file in files)
        files, paperwork = without_paperwork([file for file in files if not self._is_excluded(file)])
        self.skipped += paperwork
        # Where not all fit, it is the largest that are left out.
        fitting = {id(file) for file in sorted(files, key=attrgetter("cost")) if self._admit(file, file.cost)}
        contents = [(file.parts, self._pieces(file)) for file in track(files, "Reading") if id(file) in fitting]
        if self._past_limit:
            self.skipped.append(limits.past_the_batch(self._past_limit))
        others = [path for path, pieces in contents if not any(piece.table for piece in pieces)]
        catalogue = Catalogue([*others, *self.excluded])
        found = []
        for path, pieces in contents:
            texts = [text for piece in pieces for text in self._texts(piece, path, catalogue)]
            # A chat's file without words may still name the senders in the others.
            if any(text.kind == "chat" or has_words(text.text) for text in texts):
                found += [Entry(path, text) for text in texts]
            elif texts:
                self.report_empty(self.name(path), texts)
        chats = [entry for entry in found if entry.piece.kind == "chat"]
        if chats and not any(has_words(entry.piece.text) for entry in chats):
            self.report_empty(self.name(chats[0].path), [chats[0].piece])
        return found

    def report_empty(self, name: str, pieces: Sequence[Piece]) -> None:
        left_out = " and ".join(dict.fromkeys(r.message.lower() for piece in pieces for r in piece.removed))
        cause = f"has no words besides {left_out}" if left_out else "is empty: it has no words"
        self.skipped.append(Finding("empty", f"{name} {cause}. Add a copy that holds the author's text."))

    @contextmanager
    def _skipping(self, name: str) -> Iterator[None]:
        try:
            with naming(name):
                yield
        except WhowroteError as error:
            self.skipped.append(Finding(error.code, error.message))

    def _unpacked(self, file: File) -> Iterator[File]:
        if not unpacking.is_archive(file.parts[-1]):
            self.budget.spend(file.path, texts=1)
            yield file
            return
        inside: list[File] = []
        with self._skipping(file.path):
            inside = unpacking.members(file) if self._admit(file, file.cost) else []
        for member in inside:
            yield from self._unpacked(member)

    def _admit(self, file: File, size: int) -> bool:
        if has_room := self.budget.has_room_for(size):
            self.budget.spend(file.path, size=size)
        else:
            self._past_limit.append(self.name(file.parts))
        return has_room

    def _is_excluded(self, file: File) -> bool:
        if is_excluded := self.exclusions.match(self.name(file.parts), file.path, stem(file.parts[-1]), *file.parts):
            self.excluded.append(file.parts)
        return is_excluded

    def _pieces(self, file: File) -> list[Piece]:
        pieces: list[Piece] = []
        with self._skipping(self.name(file.parts)):
            limits.check_file_size(file.size)
            if (data := courses.typed_work(file.parts[-1], file.read())) is not None:
                pieces = read_pieces(file.parts[-1], data) or [Piece("")]
        size = sum(len(piece.text) for piece in pieces)
        size += sum(len(cell) for piece in pieces if piece.table for _, row in piece.table.rows for cell in row)
        return pieces if self._admit(file, max(0, size - file.size)) else []

    def _texts(self, piece: Piece, path: Parts, catalogue: Catalogue) -> list[Piece]:
        """A table holds texts, or lists the files that do."""
        if not piece.table:
            return [piece]
        self.columns |= dict.fromkeys(filter(None, piece.table.header))
        with self._skipping(name := self.name(path)):
            if (column := catalogue.file_column(piece.table, path[:-1])) is not None:
                self.listed |= catalogue.places(piece.table, column, path[:-1], self.layout)
                return []
            rows, findings = table.pieces(piece.table, self.layout)
            for finding in findings:
                kept = self.assumed if finding.code == table.ASSUMED_AUTHOR else self.notes
                kept.append(Finding(finding.code, f"{name} {finding.message}"))
            return rows or [Piece("")]
        return []
