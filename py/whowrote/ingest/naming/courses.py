"""Downloads of submissions from Moodle, Canvas, Blackboard and Brightspace, under any folder name."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from whowrote.errors import WhowroteError
from whowrote.ingest.naming import accounts, vocabulary as words
from whowrote.ingest.naming.filenames import stem
from whowrote.ingest.naming.folders import Parts, Place, shared_folders

# Each of these starts the name of a file, or of the folder or zip that holds it.
_MOODLE = re.compile(r"(?P<name>.+?)(?:_(?P<id>\d+))?_assignsubmission_[a-z]+_?(?P<title>.*)")
_BRIGHTSPACE = re.compile(r"(?P<id>\d+)-\d+ - (?P<name>\D.*?) ?- (?:(?! - ).)*\d{4}(?:(?! - ).)*(?: - (?P<title>.+))?")
_BLACKBOARD = re.compile(
    r"(?P<name>.+_.+?)_(?i:attempt|poging|tentati(?:ve|va|vo)|intento|versuch)_\d{4}(?:-\d\d){5}(?:_(?P<title>.+)|\.txt)"
)
_CANVAS_WORK = r"_(?:(?P<file>[1-9]\d*)_(?P<title>.+)|(?P<page>text|link)\.html)"
_CANVAS = re.compile(rf"(?P<name>[\w-]+?)(?:[_-](?:LATE|late))?_(?P<id>[1-9]\d*){_CANVAS_WORK}")
_CANVAS_ANONYMOUS = re.compile(rf"(?:LATE_)?(?P<name>anon)_(?:LATE_)?(?P<id>[A-Za-z0-9]{{5}})(?:_LATE)?{_CANVAS_WORK}")
_PARTICIPANT = re.compile(r"(?i)participante?|teilnehmer.{0,3}|partecipante|deelnemer|deltagare|участник")

_CANVAS_HEADING = re.compile(rb"(?s)<h1>.*?</h1>")
_RECEIPT = re.compile(rb"(?ms)^Submission Field:\s*(.*?)\s*^Comments:\s*$")
_NOTHING_TYPED = b"There is no student submission text"


@dataclass(frozen=True)
class _Handin:
    """`download` is the folder that the system made, and `title` the student's own name for the file."""

    system: re.Pattern[str]
    download: Parts
    name: str
    id: str | None
    title: str


def students(paths: Sequence[Parts]) -> dict[Parts, Place]:
    """The places of those files that are submissions."""
    handins = dict(_handins(paths))
    by_system: dict[re.Pattern[str], dict[Parts, _Handin]] = defaultdict(dict)
    for path, handin in handins.items():
        by_system[handin.system][path] = handin
    return {
        **_in_moodle(by_system.pop(_MOODLE, {})),
        **_in_blackboard(by_system.pop(_BLACKBOARD, {})),
        **{path: Place(f"anon {h.id}", h.title) for path, h in by_system.pop(_CANVAS_ANONYMOUS, {}).items()},
        **{path: place for each in by_system.values() for path, place in _by_lasting_ids(each).items()},
    }


def is_paperwork(path: Parts, downloads: set[Parts]) -> bool:
    """Brightspace's list of submissions, or the page by which Canvas leads to a link."""
    page = _canvas(path[-1])
    return (path[-1] == "index.html" and path[:-1] in downloads) or bool(page and page["page"] == "link")


def downloads_among(paths: Sequence[Parts]) -> set[Parts]:
    return {handin.download for _, handin in _handins(paths)}


def typed_work(name: str, data: bytes) -> bytes | None:
    """What a student typed, out of the page or receipt that the system put around it. None for an empty receipt."""
    if (page := _canvas(name)) and page["page"] == "text":
        return _CANVAS_HEADING.sub(b"", data, 1)
    if not (receipt := _BLACKBOARD.fullmatch(name)) or receipt["title"]:
        return data
    if not (field := _RECEIPT.search(data)):
        raise WhowroteError("receipt", "is Blackboard's receipt. If work was typed into it, save that in a file.")
    if not field[1] or field[1].startswith(_NOTHING_TYPED):
        return None
    return b"<html>" + field[1] if b"</" in field[1] else field[1]


def _canvas(name: str) -> re.Match[str] | None:
    """Canvas's pattern is so plain that “diary_2023_2024_notes” and a camera's dates fit it."""
    if anonymous := _CANVAS_ANONYMOUS.fullmatch(name):
        return anonymous
    found = _CANVAS.fullmatch(name)
    if not found or found["name"] != found["name"].lower() or not words.could_be_author(found["name"]):
        return None
    file = found["file"] or "000"
    return (
        None
        if len(file) < 3 or words.is_year(file) or re.fullmatch(r"20\d\d[01]\d{3}_\d{6}", f"{found['id']}_{file}")
        else found
    )


def _handins(paths: Sequence[Parts]) -> Iterator[tuple[Parts, _Handin]]:
    for path in paths:
        for depth, part in enumerate(path):
            found = (
                _MOODLE.fullmatch(part) or _BRIGHTSPACE.fullmatch(part) or _BLACKBOARD.fullmatch(part) or _canvas(part)
            )
            if found:
                title = stem(path[-1] if depth + 1 < len(path) else found["title"] or "Typed work")
                yield path, _Handin(found.re, path[:depth], found["name"], found.groupdict().get("id"), title)
                break


def _by_lasting_ids(handins: dict[Parts, _Handin]) -> dict[Parts, Place]:
    """In Canvas and Brightspace a student has the same id in every assignment."""
    names = accounts.names_of((str(handin.id), handin.name) for handin in handins.values())
    return {path: Place(names[str(handin.id)], handin.title) for path, handin in handins.items()}


def _in_moodle(handins: dict[Parts, _Handin]) -> dict[Parts, Place]:
    """Moodle deals new ids for each assignment, so only within one download does a second id mean a namesake."""
    ids: dict[Parts, dict[str, set[str | None]]] = defaultdict(lambda: defaultdict(set))
    for handin in handins.values():
        ids[handin.download][handin.name].add(handin.id)
    namesakes, merged = set(), set()
    for download, by_name in ids.items():
        repeated = {name for name in by_name if len(by_name[name]) > 1}
        if len(repeated) > 1 and 2 * len(repeated) > len(by_name):
            merged.add(download)
        else:
            namesakes |= repeated
    found = {}
    for path, handin in handins.items():
        if _PARTICIPANT.fullmatch(handin.name):
            found[path] = Place(f"{handin.name} {handin.id}", handin.title)
        elif handin.name in namesakes:
            assumed = "Moodle's names, with its ids to tell namesakes apart"
            found[path] = Place(accounts.told_apart(handin.name, str(handin.id)), handin.title, assumed=assumed)
        else:
            assumed = "Moodle's names, as if several assignments were in one folder"
            found[path] = Place(handin.name, handin.title, assumed=assumed if handin.download in merged else None)
    return found


def _in_blackboard(handins: dict[Parts, _Handin]) -> dict[Parts, Place]:
    """A name is “assignment_user”, and both may hold “_”. The assignment is what a download's names start with."""
    groups: dict[tuple[Parts, str], set[str]] = defaultdict(set)
    for handin in handins.values():
        groups[handin.download, handin.name.partition("_")[0]].add(handin.name)
    users = {name: user for names in groups.values() for name, user in _users(names)}
    return {path: Place(users[handin.name], handin.title) for path, handin in handins.items()}


def _users(names: set[str]) -> Iterator[tuple[str, str]]:
    paths = {name: tuple(name.split("_")) for name in names}
    shared = shared_folders(paths.values())
    for name, (*parts, last) in paths.items():
        # An assignment whose title has spaces has little use for “_”.
        parts = parts[1 if " " in parts[0] and len(names) == 1 else shared :]
        while parts and (" " in parts[0] or re.fullmatch(r"\d\d?", parts[0]) or words.is_work(parts[0])):
            del parts[0]
        yield name, "_".join([*parts, last])
