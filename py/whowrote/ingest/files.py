"""Files to documents: read, named, joined where they are short messages, and cleaned."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from os import PathLike
from pathlib import Path

from whowrote.ingest import limits, pooling, unpacking
from whowrote.ingest.batch import Batch
from whowrote.ingest.exclusions import Exclusions
from whowrote.ingest.formats.piece import SCANNED, has_words
from whowrote.ingest.naming import Entry, choices, with_authors
from whowrote.ingest.naming.folders import Parts, side_of
from whowrote.ingest.reading import read_text
from whowrote.ingest.refusals import printable, quoted
from whowrote.ingest.unpacking import File, Unread
from whowrote.progress import track
from whowrote.results.attribution import Finding
from whowrote.results.documents import Reading, Side
from whowrote.results.layout import Guess, Layout

# The replacement character, and UTF-8's quotation marks, accents and Cyrillic read one byte at a time.
_GARBLED = re.compile("\ufffd|â[€\x80].|[ÃÐ][\xa1-\xaa\xb0-\xba\xbc-\xbe]")
_GARBLED_SEARCH = 100_000


def read_files(
    files: Iterable[tuple[str, bytes | Unread]],
    *,
    clean: bool = True,
    layout: Layout | None = None,
    side: Side = "known",
) -> Reading:
    """Read (relative path, content) pairs. Authors are guessed from all the paths together.

    On the questioned `side`, a sender's messages make a single text.
    """
    given = (unpacking.in_memory(path, data) for path, data in files)
    wanted = [file for file in given if not any(map(unpacking.is_clutter, file.parts))]
    if not wanted:
        return Reading((), (_no_files("That folder"),))
    return _read(wanted, Batch(layout or Layout(), Exclusions(())), clean, side)


def read_paths(
    paths: Iterable[str | PathLike[str]],
    *,
    clean: bool = True,
    exclude: Exclusions | None = None,
    layout: Layout | None = None,
    side: Side = "known",
) -> Reading:
    """Read files, folders and zips from the disk."""
    batch = Batch(layout or Layout(), exclude or Exclusions(()))

    def files() -> Iterator[File]:
        for path in paths:
            file = None
            for file in unpacking.on_disk(Path(path).expanduser()):
                yield file
            if not file:
                batch.skipped.append(_no_files(printable(str(path))))

    return _read(files(), batch, clean, side)


def _no_files(folder: str) -> Finding:
    return Finding("no-texts", f"{folder} is empty: it holds no files. Put the texts in it, or choose another.")


def _read(files: Iterable[File], batch: Batch, clean: bool, side: Side) -> Reading:
    layout = batch.layout
    if layout.author_from:
        choices.rule(layout.author_from)  # A mistake is reported before any file is read.
    entries = batch.entries(files)
    pieces_in = Counter(entry.path for entry in entries)
    entries, assumed = with_authors(entries, batch.listed, batch.excluded, layout.author_from)
    entries = [entry for entry in entries if not batch.exclusions.match(entry.piece.author, entry.piece.title)]
    entries = _with_words(entries, batch, pieces_in)
    joined = pooling.pool(entries, pieces_in, layout.pool, side)
    documents = []
    for entry in track(_within_limit(joined.entries, batch), "Cleaning"):
        piece, name = entry.piece, _name(entry, batch, pieces_in)
        document = read_text(piece.text, author=piece.author, title=piece.title or name, name=name, clean=clean)
        batch.skipped += [
            Finding(SCANNED, f"{name} was read without {removal.message}. Run OCR on it to read them too.")
            for removal in piece.removed
            if removal.kind == SCANNED
        ]
        batch.skipped += _garbled(name, text := document.text)
        if has_words(text):
            documents.append(document.labelled(removed=piece.removed + document.removed, side=side_of(entry.path)))
        else:
            batch.report_empty(name, [piece])
    guess = Guess(
        assumed=(*assumed, *batch.assumed),
        notes=(*batch.notes, *joined.notes),
        choices=choices.offered(
            list(dict.fromkeys(e.path for e in entries if e.piece.kind != "chat" or not e.piece.author))
        ),
        columns=tuple(batch.columns),
        senders=tuple(dict.fromkeys(e.piece.author for e in entries if e.piece.kind == "chat" and e.piece.author)),
        can_pool=joined.is_optional,
        is_pooled=bool(joined.notes),
    )
    return Reading(tuple(documents), tuple(batch.skipped), guess)


def _name(entry: Entry, batch: Batch, pieces_in: Counter[Parts]) -> str:
    file, piece = batch.name(entry.path), entry.piece
    if piece.kind == "chat":
        return f"{file}: {', '.join(dict.fromkeys(filter(None, (piece.author, piece.title))))}"
    return f"{file}: {piece.title}" if pieces_in[entry.path] > 1 else file


def _with_words(entries: Sequence[Entry], batch: Batch, pieces_in: Counter[Parts]) -> list[Entry]:
    """A file's empty rows or mails get one note. A chat's pictures and notices need none."""
    kept: list[Entry] = []
    empty: dict[Parts, list[str]] = {}
    for entry in entries:
        if has_words(entry.piece.text):
            kept.append(entry)
        elif entry.piece.kind != "chat":
            empty.setdefault(entry.path, []).append(entry.piece.title or "")
    for path, titles in empty.items():
        count = f"{len(titles):,} of its {pieces_in[path]:,} texts"
        message = f"{batch.name(path)} has no words in {count}: {quoted(titles, 4)}. Fill them in if they should count."
        batch.skipped.append(Finding("empty", message))
    return kept


def _within_limit(entries: Sequence[Entry], batch: Batch) -> list[Entry]:
    counts = Counter(entry.path for entry in entries)
    for path, count in counts.items():
        if count > limits.TEXTS:
            message = f"{batch.name(path)} has more than {limits.TEXTS:,} texts. Add fewer, or join short ones."
            batch.skipped.append(Finding("too-large", message))
        else:
            batch.budget.spend(batch.name(path), texts=count - 1)
    return [entry for entry in entries if counts[entry.path] <= limits.TEXTS]


def _garbled(name: str, text: str) -> list[Finding]:
    """A file that mixes encodings, or was once saved in the wrong one, cannot be read rightly in any."""
    head = text[:_GARBLED_SEARCH]
    signs = _GARBLED.findall(head) if any(sign in head for sign in "Ãâ\ufffdÐ") else []
    if len(signs) < 3:
        return []
    message = f"{name} was read, but has garbled letters such as “{printable(signs[0])}”. Save it again as UTF-8."
    return [Finding("garbled", message)]
