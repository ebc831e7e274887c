"""The project file: a zip of plain texts and one versioned JSON. docs/project-file.md describes it."""

import json
import re
import zipfile
from collections.abc import Sequence
from dataclasses import asdict, dataclass, field, replace
from io import BytesIO
from typing import IO, Any

from whowrote.errors import WhowroteError
from whowrote.ingest import limits, read_text
from whowrote.ingest.refusals import naming
from whowrote.ingest.unpacking import PROJECT_INDEX
from whowrote.ingest.zips import read_member
from whowrote.progress import track
from whowrote.results.documents import Document, Removal
from whowrote.settings import Settings
from whowrote.text.corpus import Corpus, Text

VERSION = 1
ROLES = ("known", "questioned", "comparison", "excluded")
_FORMAT = "whowrote-project"
_UNSAFE_IN_NAMES = re.compile(r'[\x00-\x1f<>:"/\\|?*\ud800-\udfff]')


@dataclass(frozen=True)
class Project:
    """`comparison` holds the user's own reference authors, and `excluded` texts that are kept but not used."""

    known: tuple[Document, ...] = ()
    questioned: tuple[Document, ...] = ()
    comparison: tuple[Document, ...] = ()
    excluded: tuple[Document, ...] = ()
    settings: Settings = field(default_factory=Settings)


def save_study(corpus: Corpus, questioned: Sequence[Text], settings: Settings, excluded: Sequence[Text] = ()) -> bytes:
    def by_name(texts: Sequence[Text]) -> tuple[Document, ...]:
        return tuple(sorted((text.document for text in texts), key=lambda d: (d.author or "", d.title)))

    asked = tuple(text.document for text in questioned)
    return save(Project(by_name(corpus.texts), asked, by_name(corpus.comparison), by_name(excluded), settings))


def save(project: Project) -> bytes:
    texts = [(role, document) for role in ROLES for document in getattr(project, role)]
    entries = []
    taken: set[str] = set()
    file = BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        for role, document in track(texts, "Saving"):
            path = _free_path(role, document, taken)
            _write(archive, path, document.source or document.text)
            labels = {"author": document.author, "title": document.title, "name": document.name}
            entries.append({"file": path, "role": role, **labels, "removed": list(map(asdict, document.removed))})
        index = {"format": _FORMAT, "version": VERSION, "settings": project.settings.to_dict(), "texts": entries}
        _write(archive, PROJECT_INDEX, json.dumps(index, ensure_ascii=False, indent=2))
    return file.getvalue()


def _write(archive: zipfile.ZipFile, path: str, text: str) -> None:
    info = zipfile.ZipInfo(path)
    info.external_attr = 0o644 << 16
    archive.writestr(info, text.encode("utf-8", "surrogatepass"), zipfile.ZIP_DEFLATED, compresslevel=1)


def _free_path(role: str, document: Document, taken: set[str]) -> str:
    """A path that every system can unpack, and that no other text has in any letter case."""
    names = filter(None, (document.author, document.title or "text"))
    stem = "/".join([role, *(_UNSAFE_IN_NAMES.sub("-", name)[:60].strip(". ") or "-" for name in names)])
    while stem.casefold() in taken:
        stem += f" ({len(taken)})"
    taken.add(stem.casefold())
    return stem + ".txt"


def is_project(file: IO[bytes]) -> bool:
    try:
        return _index_path(zipfile.ZipFile(file)) is not None
    except (zipfile.BadZipFile, ValueError, NotImplementedError):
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
        entries = [(entry, archive.getinfo(folder + entry["file"])) for entry in index["texts"]]
    limits.Budget().spend(name, size=sum(member.file_size for _, member in entries), texts=len(entries))
    by_role: dict[str, list[Document]] = {role: [] for role in ROLES}
    with naming(name):
        for entry, member in track(entries, "Opening"):
            source = read_member(archive, member).decode("utf-8", "surrogatepass")
            by_role[entry["role"]].append(_document(entry, source, settings.cleans))
    known, questioned, comparison, excluded = map(tuple, by_role.values())
    return Project(known, questioned, comparison, excluded, settings)


def _index_path(archive: zipfile.ZipFile) -> str | None:
    """A project that was unpacked and zipped again has its index inside a folder."""
    return min((path for path in archive.namelist() if path.rpartition("/")[2] == PROJECT_INDEX), key=len, default=None)


def _index(archive: zipfile.ZipFile) -> tuple[str, dict[str, Any]]:
    path = _index_path(archive)
    text = read_member(archive, path).decode("utf-8-sig", "surrogatepass") if path else "{}"
    _check_nesting(text)
    index = json.loads(text)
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


def _document(entry: dict[str, Any], source: str, clean: bool) -> Document:
    author = None if entry["author"] is None else str(entry["author"])
    document = read_text(source, author=author, title=str(entry["title"]), name=str(entry["name"]), clean=clean)
    removed = [Removal(str(item["kind"]), str(item["message"])) for item in entry.get("removed", ())]
    return replace(document, removed=tuple(dict.fromkeys([*removed, *document.removed])))
