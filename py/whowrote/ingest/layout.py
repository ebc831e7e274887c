"""Who wrote which file, going by `Author/work.txt` or `Author_Title.txt`."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from whowrote.ingest.unpacking import is_archive
from whowrote.results.documents import Side

Parts = tuple[str, ...]

# Folders that hold authors and are not one.
_SHELVES: dict[str, Side | None] = {
    "primary_set": "known",
    "reference_set": "known",
    "known": "known",
    "secondary_set": "questioned",
    "test_set": "questioned",
    "questioned": "questioned",
    "corpus": None,
}
# Files called essay_1 and letter_2 are not by two authors.
_GENRE = re.compile(
    r"(?:article|assignment|blog|book|chapter|doc|document|draft|e?mail|essay|file|final|letter|message|my|note|novel|page"
    r"|paper|part|poem|post|report|sample|scan|speech|story|text|the|week|work)s?\d*",
    re.IGNORECASE,
)
# How Moodle, Blackboard and Canvas name what a student handed in.
_SUBMISSION = re.compile(
    r"([^_]+)_\d+_assignsubmission_|.+_([^_]+)_attempt_\d{4}-\d\d-|([^\W\d_]+)_(?:LATE_|late_)?\d{3,}_\d{3,}_"
)
_SUFFIX = re.compile(r"(?<=.)\.[A-Za-z][A-Za-z0-9]{0,7}$")


@dataclass(frozen=True)
class Place:
    """`name` is the path without the folders that all the files share. `by_folder`: the author is one of several."""

    author: str | None
    title: str
    name: str
    side: Side | None
    by_folder: bool = False


def places(paths: Sequence[Parts]) -> list[Place]:
    groups: dict[Parts, list[Parts]] = defaultdict(list)
    for path in paths:
        groups[_shelf(path)].append(path)
    shared = _shared_folders(paths)
    found = {}
    for shelf, group in groups.items():
        side = next(filter(None, (_SHELVES.get(folder.lower()) for folder in reversed(shelf))), None)
        depth = _shared_folders(group)
        wrapper = group[0][depth - 1] if depth else None
        loose = [stem(path[-1]) for path in group if len(path) == depth + 1]
        has_folders = len(loose) < len(group)
        owner = None if has_folders or wrapper is None or wrapper.lower() in _SHELVES else _folder_name(wrapper)
        by_name = not (side and owner) and _names_give_authors(loose, owner)
        for path in group:
            title, name = stem(path[-1]), "/".join(path[shared:])
            if student := _student(path):
                found[path] = Place(student, title, name, side)
            elif len(path) > depth + 1:
                found[path] = Place(_folder_name(path[depth]), title, name, side, by_folder=True)
            elif by_name and (named := _author_and_title(title)):
                found[path] = Place(*named, name, side)
            else:
                found[path] = Place(None if by_name else owner, title, name, side)
    return [found[path] for path in paths]


def stem(name: str) -> str:
    return _SUFFIX.sub("", name)


def _shelf(path: Parts) -> Parts:
    """The start of a path up to the last folder that begins a layout of its own; a zip given by itself does."""
    ends = [number + 1 for number, folder in enumerate(path[:-1]) if folder.lower() in _SHELVES]
    return path[: max(ends, default=int(len(path) > 1 and is_archive(path[0])))]


def _shared_folders(paths: Sequence[Parts]) -> int:
    depth = 0
    for folders in zip(*(path[:-1] for path in paths), strict=False):
        if len(set(folders)) > 1:
            break
        depth += 1
    return depth


def _student(path: Parts) -> str | None:
    """Canvas's pattern is too plain to trust outside its own folder."""
    for match in filter(None, map(_SUBMISSION.match, path)):
        if not match[3] or any(folder.lower().startswith("submissions") for folder in path[:-1]):
            return match[1] or match[2] or match[3]
    return None


def _folder_name(folder: str) -> str:
    return stem(folder) if is_archive(folder) else folder


def _author_and_title(name: str) -> tuple[str, str] | None:
    author, _, title = (part.strip() for part in name.partition("_"))
    return (author, title) if title and any(map(str.isalpha, author)) and not _GENRE.fullmatch(author) else None


def _names_give_authors(names: list[str], folder: str | None) -> bool:
    """Whether files are named `Author_Title`, rather than being the works of the folder that they share."""
    named = [pair for name in names if (pair := _author_and_title(name))]
    if 2 * len(named) <= len(names):
        return False
    if folder is None:
        return True
    authors = {author for author, _ in named}
    if 1 < len(authors) < len(named):
        return True
    # Austen/Emma_158, Austen/Pride_and_Prejudice and Hamilton/essay_on_taxes are titles throughout.
    like_names = all(title[0].isalpha() and title[0].isupper() == author[0].isupper() for author, title in named)
    return like_names and (len(authors) > 1 or not named[0][0].islower())
