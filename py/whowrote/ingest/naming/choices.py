"""The user's word on where the authors stand in the paths, and what else could be chosen."""

import re
from collections.abc import Callable, Iterator, Sequence

from whowrote.errors import WhowroteError
from whowrote.ingest.naming.filenames import Span, parts_of, stem
from whowrote.ingest.naming.folders import Parts, Place, folder_name
from whowrote.ingest.naming.vocabulary import most
from whowrote.results.layout import AuthorChoice

_CHOICE = re.compile(r"name|name:(?:last|([1-9]\d?)(?:-([1-9]\d?))?)|folder(?::([1-9]\d?))?")
_MOST_PARTS = 4


def rule(author_from: str) -> Callable[[Parts], Place]:
    """A file that lacks the part or the folder gets no author."""
    choice = _CHOICE.fullmatch(str(author_from).strip().lower())
    if not choice or int(choice[2] or 99) < int(choice[1] or 0):
        remedy = "Give name, name:2, name:1-2 or name:last for a file's name, or folder:1 for the folder that holds it."
        raise WhowroteError("bad-setting", f"“{author_from}” is no place to read authors from. {remedy}")
    level = int(choice[3] or 1)
    span = Span(int(choice[1]) - 1, int(choice[2] or choice[1]) - 1) if choice[1] else Span(-1, -1)

    def place(path: Parts) -> Place:
        name = stem(path[-1])
        if choice[0] == "name":
            return Place(name, name)
        if choice[0].startswith("folder"):
            return Place(folder_name(path[-1 - level]) if level < len(path) else None, name)
        return Place(*(span.divide(name) or (None, name)))

    return place


def offered(paths: Sequence[Parts]) -> tuple[AuthorChoice, ...]:
    """Each choice that gives most files an author, and that differs from those before it."""
    sample = paths[:: len(paths) // 200 + 1]
    found: dict[tuple[str | None, ...], AuthorChoice] = {}
    for author_from, label in _candidates(sample):
        authors = tuple(place.author for place in map(rule(author_from), sample))
        if most(authors):
            found.setdefault(authors, AuthorChoice(author_from, label, next(filter(None, authors))))
    return tuple(found.values())


def _candidates(paths: Sequence[Parts]) -> Iterator[tuple[str, str]]:
    for level in range(1, max(map(len, paths), default=0)):
        yield f"folder:{level}", "The file's folder" if level == 1 else f"The folder {level} levels up"
    yield "name", "The whole name"
    count = min(max((len(parts_of(stem(path[-1]), at_all_costs=True)) for path in paths), default=0), _MOST_PARTS)
    for number in range(1, count + 1):
        yield f"name:{number}", f"Part {number} of the name"
    for number in range(1, count):
        yield f"name:{number}-{number + 1}", f"Parts {number} and {number + 1} of the name"
    yield "name:last", "The last part of the name"
