"""Who wrote which file, going by its path alone."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass

from whowrote.ingest.naming import filenames, vocabulary as words
from whowrote.ingest.naming.filenames import stem
from whowrote.ingest.unpacking import is_archive
from whowrote.results.documents import Side

Parts = tuple[str, ...]

# Folders that hold authors and are not one.
_SETS: dict[str, Side | None] = {
    "primary_set": "known",
    "reference_set": "known",
    "known": "known",
    "secondary_set": "questioned",
    "test_set": "questioned",
    "questioned": "questioned",
    "corpus": None,
}


@dataclass(frozen=True)
class Place:
    """`by_folder`: the author's folder is one of several. `assumed` says where an unsure author was read."""

    author: str | None
    title: str
    by_folder: bool = False
    assumed: str | None = None


def places(paths: Sequence[Parts], settled: Collection[Parts] = ()) -> dict[Parts, Place]:
    """`settled` files have authors by other means. Their folders count, and their names do not."""
    groups: dict[Parts, list[Parts]] = defaultdict(list)
    for path in paths:
        groups[_set_of(path)].append(path)
    found: dict[Parts, Place] = {}
    for group in groups.values():
        depth = shared_folders(group)
        filed = [path for path in group if len(path) > depth + 1]
        loose = [path for path in group if len(path) == depth + 1 and path not in settled]
        is_one_folder = depth and len(loose) == len(group) and group[0][depth - 1].lower() not in _SETS
        found |= {path: Place(None, stem(path[-1])) for path in group}
        found |= _in_folders(filed, depth, settled)
        found |= _in_one_folder(loose) if is_one_folder else _by_names(loose, filenames.guess(_stems(loose)))
    return found


def side_of(path: Parts) -> Side | None:
    return next(filter(None, (_SETS.get(folder.lower()) for folder in reversed(path[:-1]))), None)


def shared_folders(paths: Iterable[Parts]) -> int:
    depth = 0
    for folders in zip(*(path[:-1] for path in paths), strict=False):
        if len(set(folders)) > 1:
            break
        depth += 1
    return depth


def folder_name(folder: str) -> str:
    return stem(folder) if is_archive(folder) else folder


def _set_of(path: Parts) -> Parts:
    """The start of a path up to the last folder that begins a layout of its own; a zip given by itself does."""
    ends = [number + 1 for number, folder in enumerate(path[:-1]) if folder.lower() in _SETS]
    return path[: max(ends, default=int(len(path) > 1 and is_archive(path[0])))]


def _stems(paths: Iterable[Parts]) -> list[str]:
    return [stem(path[-1]) for path in paths]


def _in_folders(paths: list[Parts], depth: int, settled: Collection[Parts]) -> dict[Parts, Place]:
    """The first folders that differ are the authors, unless they are all such as “Essay 1” or “2019”."""
    open_paths = [path for path in paths if path not in settled]
    if not all(words.is_collection(folder_name(path[depth])) for path in paths):
        return {path: _filed(path, depth) for path in paths}
    if words.most(len(path) > depth + 2 for path in open_paths):
        assumed = "the folders one level down"
        return {path: _filed(path, depth + 1, assumed) for path in open_paths if len(path) > depth + 2}
    named = _by_names(open_paths, filenames.guess(_stems(open_paths)))
    whole = {path: Place(name, name) for path in open_paths if words.is_proper_name(name := stem(path[-1]))}
    for reading in (named, whole):
        filings = {(place.author, path[depth]) for path, place in reading.items() if place.author}
        if words.most(path in reading for path in open_paths) and len(filings) > len(dict(filings)):
            return {path: Place(p.author, p.title, assumed="the files' names") for path, p in reading.items()}
    if len(open_paths) < len(paths):
        return {}
    return {path: _filed(path, depth, "the folders' names") for path in paths}


def _filed(path: Parts, depth: int, assumed: str | None = None) -> Place:
    return Place(folder_name(path[depth]), stem(path[-1]), by_folder=True, assumed=assumed)


def _in_one_folder(paths: list[Parts]) -> dict[Parts, Place]:
    folder, names = folder_name(paths[0][-2]), _stems(paths)
    is_filed = side_of(paths[0]) is not None
    if words.is_collection(folder):
        return _by_names(paths, filenames.guess(names))
    if not is_filed and (pattern := filenames.guess(names, folder)):
        return _by_names(paths, pattern)
    is_clear = is_filed or (is_archive(paths[0][-2]) and words.is_proper_name(folder) and not filenames.guess(names))
    return {path: Place(folder, stem(path[-1]), assumed=None if is_clear else "the folder's name") for path in paths}


def _by_names(paths: list[Parts], pattern: filenames.Pattern | None) -> dict[Parts, Place]:
    if not pattern:
        return {}
    assumed = None if pattern.is_clear else "the files' names"
    return {path: Place(*named, assumed=assumed) for path in paths if (named := pattern.divide(stem(path[-1])))}
