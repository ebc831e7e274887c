"""The project file: a zip of plain texts and one versioned JSON. docs/project-file.md describes it."""

import json
import re
import zipfile
from collections.abc import Iterable, Sequence
from dataclasses import asdict, dataclass, field, replace
from io import BytesIO
from pathlib import Path
from typing import IO, Any, Literal, get_args

from whowrote.errors import WhowroteError
from whowrote.ingest import limits, read_text, zips
from whowrote.ingest.formats.piece import has_words
from whowrote.ingest.naming import folded
from whowrote.ingest.omissions import TITLES, omitting, reader_notes
from whowrote.ingest.refusals import naming, printable
from whowrote.ingest.unpacking import PROJECT_INDEX
from whowrote.progress import track
from whowrote.results.documents import Document, Omission, Removal
from whowrote.settings import Settings
from whowrote.storage.writing import write_whole
from whowrote.text.corpus import Corpus, Text

QuestionName = Literal["attribute", "compare", "check", "link"]
Role = Literal["known", "comparison", "questioned", "first", "second", "cohort", "earlier", "submitted", "accounts"]

VERSION = 2
_FORMAT = "whowrote-project"
_UNSAFE_IN_NAMES = re.compile(r'[\x00-\x1f<>:"/\\|?*\ud800-\udfff]')


@dataclass(frozen=True)
class Filing:
    """Where a text stands. `card` tells apart authors of one name; a text is left out alone or with its author."""

    role: Role
    card: int = 0
    excluded: bool = False
    author_excluded: bool = False

    @property
    def is_used(self) -> bool:
        return not (self.excluded or self.author_excluded)


@dataclass(frozen=True)
class Project:
    """The texts of all four questions, and the one that was chosen last."""

    texts: tuple[tuple[Document, Filing], ...] = ()
    question: QuestionName = "attribute"
    settings: Settings = field(default_factory=Settings)

    def used(self, role: Role) -> list[Document]:
        return [d for d, filing in self.texts if filing.role == role and filing.is_used and has_words(d.text)]


def save_study(corpus: Corpus, questioned: Sequence[Text], settings: Settings) -> bytes:
    def by_name(texts: Sequence[Text]) -> list[Text]:
        return sorted(texts, key=lambda text: (text.document.author or "", text.document.title))

    by_role: dict[Role, Sequence[Text]] = {
        "known": by_name(corpus.texts),
        "questioned": questioned,
        "comparison": by_name(corpus.comparison),
    }
    texts = tuple((text.document, Filing(role)) for role, own in by_role.items() for text in own)
    return save(Project(texts, settings=settings))


def save(project: Project) -> bytes:
    entries = []
    taken: set[str] = set()
    file = BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        for document, filing in track(project.texts, "Saving"):
            path = _free_path(filing.role if filing.is_used else "excluded", document, taken)
            _write(archive, path, document.source or document.text)
            labels = {"author": document.author, "title": document.title, "name": document.name}
            notes = {"removed": reader_notes(document), "omissions": document.omissions}
            entries.append({"file": path, **asdict(filing), **labels, **notes})
        heading = {"format": _FORMAT, "version": VERSION, "question": project.question}
        index = {**heading, "settings": project.settings.to_dict(), "texts": entries}
        _write(archive, PROJECT_INDEX, json.dumps(index, ensure_ascii=False, indent=2, default=asdict))
    return file.getvalue()


def write(path: Path, data: bytes) -> None:
    """A project file replaces no file but another project."""
    if path.is_file() and path.stat().st_size > 0:
        with path.open("rb") as file:
            if not is_project(file):
                raise WhowroteError("would-replace", f"{path} is not a whowrote project. Save under a new name.")
    write_whole(path, data)


def _write(archive: zipfile.ZipFile, path: str, text: str) -> None:
    info = zipfile.ZipInfo(path)
    info.external_attr = 0o644 << 16
    archive.writestr(info, text.encode("utf-8", "surrogatepass"), zipfile.ZIP_DEFLATED, compresslevel=1)


def _free_path(folder: str, document: Document, taken: set[str]) -> str:
    """A path that every system can unpack, and that no other text has in any letter case."""
    names = filter(None, (document.author, document.title or "text"))
    stem = "/".join([folder, *(_UNSAFE_IN_NAMES.sub("-", name)[:60].strip(". ") or "-" for name in names)])
    while folded(stem) in taken:
        stem += f" ({len(taken)})"
    taken.add(folded(stem))
    return stem + ".txt"


def is_project(file: IO[bytes]) -> bool:
    try:
        return _index_path(zipfile.ZipFile(file)) is not None
    except zipfile.BadZipFile, ValueError, NotImplementedError:
        return False


def saved_settings(file: IO[bytes], name: str) -> Settings:
    with naming(name):
        return _settings(_index(zipfile.ZipFile(file))[1])


def open_project(data: bytes, name: str = "The project file", settings: Settings | None = None) -> Project:
    """`settings` replaces the saved ones, which decide whether the texts are cleaned up."""
    with naming(name):
        archive = zipfile.ZipFile(BytesIO(data))
        folder, index = _index(archive)
        settings = settings or _settings(index)
        members = _members(archive, folder, [entry["file"] for entry in index["texts"]])
        entries = list(zip(index["texts"], members, strict=True))
    limits.Budget().spend(name, size=sum(member.file_size for _, member in entries), texts=len(entries))
    texts = []
    with naming(name):
        for entry, member in track(entries, "Opening"):
            source = zips.read_member(archive, member).decode("utf-8", "surrogatepass")
            texts.append((_document(entry, source, settings.cleans), _filing(entry)))
        return Project(tuple(texts), _one_of(get_args(QuestionName), index.get("question", "attribute")), settings)


def _members(archive: zipfile.ZipFile, folder: str, paths: Sequence[str]) -> list[zipfile.ZipInfo]:
    """Unpacking and zipping again can change how the names are encoded, their accents' form and their letter case."""
    inside = [info for info in archive.infolist() if info.filename.startswith(folder)]
    by_path = {
        name.split("/", folder.count("/"))[-1]: info for name, info in zip(zips.names(inside), inside, strict=True)
    }
    by_likeness = {folded(path): info for path, info in by_path.items()}
    for path in paths:
        if folded(path) not in by_likeness:
            remedy = f"Put it back, or take it out of {PROJECT_INDEX}."
            raise WhowroteError("damaged", f"lacks its text “{printable(path)}”. {remedy}")
    return [by_path.get(path) or by_likeness[folded(path)] for path in paths]


def _index_path(archive: zipfile.ZipFile) -> str | None:
    """A project that was unpacked and zipped again has its index inside a folder."""
    return min((path for path in archive.namelist() if path.rpartition("/")[2] == PROJECT_INDEX), key=len, default=None)


def _index(archive: zipfile.ZipFile) -> tuple[str, dict[str, Any]]:
    path = _index_path(archive)
    text = zips.read_member(archive, path).decode("utf-8-sig", "surrogatepass") if path else "{}"
    _check_nesting(text)
    try:
        index = json.loads(text)
    except json.JSONDecodeError as error:
        message = f"has a mistake in line {error.lineno} of {PROJECT_INDEX} ({error.msg}). Correct it."
        raise WhowroteError("damaged", message) from error
    if path is None or index.get("format") != _FORMAT:
        raise WhowroteError("not-a-project", "is not a whowrote project. Add it as known or questioned texts instead.")
    if index["version"] > VERSION:
        raise WhowroteError(
            "newer-project",
            f"was saved by a newer whowrote (file version {index['version']}; this one opens up to {VERSION}). "
            "Update whowrote, or reload the page, and open it again.",
        )
    return path.removesuffix(PROJECT_INDEX), index


def _check_nesting(text: str) -> None:
    """Deeply nested JSON ends the interpreter under Pyodide, where it would natively raise an error."""
    depth = 0
    for token in re.findall(r'"(?:[^"\\]++|\\.)*+"?|[\[\]{}]', text):
        depth += (token in "[{") - (token in "]}")
        if depth > 20:
            raise ValueError("nested too deeply")


def _settings(index: dict[str, Any]) -> Settings:
    try:
        return Settings.from_dict(index["settings"])
    except WhowroteError as error:
        raise WhowroteError(error.code, f"has a setting that cannot be used. {error.message}") from error


def _one_of(choices: Iterable[Any], value: Any) -> Any:
    if value not in choices:
        raise ValueError(f"unknown value {value!r}")
    return value


def _filing(entry: dict[str, Any]) -> Filing:
    if entry["role"] == "excluded":  # version 1 had no other way to leave texts out
        return Filing("known", author_excluded=True)
    switches = (_one_of((True, False), entry.get(key, False)) for key in ("excluded", "author_excluded"))
    return Filing(_one_of(get_args(Role), entry["role"]), int(entry.get("card", 0)), *map(bool, switches))


def _document(entry: dict[str, Any], source: str, clean: bool) -> Document:
    """Names are made printable, as those from any other file are."""
    author = None if entry["author"] is None else printable(str(entry["author"]))
    title, name = (printable(str(entry[key])) for key in ("title", "name"))
    document = read_text(source, author=author, title=title, name=name, clean=clean)
    removed = [Removal(str(item["kind"]), printable(str(item["message"]))) for item in entry.get("removed", ())]
    omissions = [
        Omission(_one_of(TITLES, item["kind"]), tuple(map(str, item.get("lines", ()))))
        for item in entry.get("omissions", ())
    ]
    noted = replace(document, removed=tuple(dict.fromkeys([*removed, *document.removed])))
    return omitting(noted, omissions, clean=clean)
