"""Who wrote which file. What the layout clearly says is used; anything else is said to be assumed, or left open.

In order of strength: the user's choice, the file's own word (a table's column, a sender), a table that lists the files,
a course's download, and the path.
"""

import unicodedata
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from whowrote.ingest.formats.piece import Piece
from whowrote.ingest.naming import accounts, choices, courses, folders, vocabulary
from whowrote.ingest.naming.folders import Parts, Place
from whowrote.ingest.refusals import printable, quoted
from whowrote.results.attribution import Finding


@dataclass(frozen=True, slots=True)
class Entry:
    """A piece, and the path of the file that gave it."""

    path: Parts
    piece: Piece


def folded(name: str) -> str:
    return unicodedata.normalize("NFC", name).casefold()


def with_authors(
    entries: Sequence[Entry], listed: Mapping[Parts, Place], excluded: Sequence[Parts], author_from: str | None
) -> tuple[list[Entry], list[Finding]]:
    """Every piece gets a title, and an author if one can be had. Excluded files still show the layout."""
    paths = list(dict.fromkeys(entry.path for entry in entries))
    unsigned = {entry.path for entry in entries if entry.piece.author is None}
    if author_from:
        places = dict(zip(paths, map(choices.rule(author_from), paths), strict=True))
    else:
        stated = courses.students([*paths, *excluded]) | dict(listed)
        places = folders.places([*paths, *excluded], {*stated, *(set(paths) - unsigned)}) | stated
    named = list(_named(entries, places, is_chosen=bool(author_from)))
    assumed: dict[str, list[Parts]] = defaultdict(list)
    for path in paths:
        if (source := places[path].assumed) and path in unsigned and len(paths) > 1:
            assumed[source].append(path)
    return named, [_assumption(source, each, places) for source, each in assumed.items()]


def _assumption(source: str, paths: list[Parts], places: Mapping[Parts, Place]) -> Finding:
    authors = quoted((places[path].author or "" for path in paths), 4)
    return Finding("assumed-author", f"Authors were guessed from {source}: {authors}.")


def _named(entries: Sequence[Entry], places: Mapping[Parts, Place], *, is_chosen: bool) -> Iterator[Entry]:
    """Names that differ only in letter case are one author's."""
    pieces = [entry.piece for entry in entries]
    names = accounts.names_of((piece.account, piece.author or "") for piece in pieces if piece.account)
    signed = [names[piece.account] if piece.account else piece.author for piece in pieces]
    senders = defaultdict(set)
    for entry, author in zip(entries, signed, strict=True):
        if author is not None:
            senders[places[entry.path].author].add(author)
    spellings: dict[str | None, str | None] = {None: None}
    usual: dict[str, str] = {}
    for entry, author in zip(entries, signed, strict=True):
        piece, place = entry.piece, places[entry.path]
        # Mail filed in an author's folder is that author's, unless the folder holds several senders.
        is_filed = author and place.by_folder and len(senders[place.author]) == 1 and _is_person(place.author)
        if author is None or ((is_chosen or is_filed) and piece.kind != "chat"):
            author = place.author
        if author not in spellings:
            name = printable(author or "")
            spellings[author] = usual.setdefault(folded(name), name) or None
        title = printable(piece.title or "") or place.title
        yield Entry(entry.path, replace(piece, author=spellings[author], title=title))


def _is_person(folder: str | None) -> bool:
    return not vocabulary.is_collection(folder or "")
