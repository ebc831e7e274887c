"""Folders and zips to a flat list of files, none of which is read yet."""

import os
import re
import zipfile
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from io import BytesIO
from pathlib import Path
from typing import Protocol

from whowrote.errors import WhowroteError
from whowrote.ingest import limits
from whowrote.ingest.decoding import decode
from whowrote.ingest.refusals import naming, printable

PROJECT_INDEX = "whowrote.json"
_CLUTTER = {"__macosx", "thumbs.db", "desktop.ini", "icon", "__pycache__"}
_STYLO_OUTPUT = {"wordlist.txt", "table_with_frequencies.txt", "stylo_config.txt", "final_results.txt"}
_UTF8_NAMES = 0x800
_ENCRYPTED = 0x1
_NAME_ENCODINGS = ("utf-8", "cp850", "cp852", "cp866", "cp932", "gb18030", "cp949", "big5", "cp1252")
_CONTROLS = re.compile("[\x00-\x1f]")


@dataclass(frozen=True)
class File:
    """`parts` is the file's path, in which a zip counts as a folder."""

    parts: tuple[str, ...]
    size: int
    read: Callable[[], bytes]

    @property
    def path(self) -> str:
        return "/".join(self.parts)


class Unread(Protocol):
    """A file whose size is known before it is read."""

    @property
    def size(self) -> int: ...

    def read(self) -> bytes: ...


def in_memory(path: str, data: bytes | Unread) -> File:
    parts = _parts(path) or ("file",)
    return File(parts, len(data), lambda: data) if isinstance(data, bytes) else File(parts, data.size, data.read)


def on_disk(path: Path) -> Iterator[File]:
    """A file, or all those in a folder. Links to folders are followed, each once."""
    with naming(str(path)):
        size = path.stat().st_size
    root = _parts(Path(os.path.abspath(path)).name) or ("folder",)  # noqa: PTH100 (resolve would rename a link)
    if not path.is_dir():
        yield File(root, size, path.read_bytes)
        return
    seen: set[Path] = set()
    pending = [(path, root)]
    while pending:
        folder, parts = pending.pop()
        if (real := folder.resolve()) in seen:
            continue
        seen.add(real)
        with naming(str(folder)), os.scandir(folder) as listing:
            entries = [entry for entry in listing if not is_clutter(entry.name)]
        for entry in entries:
            inner = (*parts, _tidy(entry.name))
            if entry.is_dir():
                pending.append((Path(entry.path), inner))
            elif entry.is_file():
                yield File(inner, entry.stat().st_size, Path(entry.path).read_bytes)
            elif entry.is_symlink() and not Path(entry.path).exists():
                yield File(inner, 0, Path(entry.path).read_bytes)


def is_clutter(name: str) -> bool:
    """Whether a file or folder is the system's or a program's own, such as .DS_Store or Word's lock file."""
    name = name.lower().strip()
    return name.startswith((".", "~$")) or name.endswith("~") or name in _CLUTTER or name in _STYLO_OUTPUT


def without_page_assets(files: list[File]) -> list[File]:
    """A browser saves a page's pictures, frames and adverts beside it, in a folder named after it."""
    pages = (file.parts for file in files if file.parts[-1].endswith((".html", ".htm")))
    folders = {(*parts[:-1], parts[-1].rpartition(".")[0] + "_files") for parts in pages}
    if not folders:
        return files
    return [file for file in files if not any(file.parts[:depth] in folders for depth in range(len(file.parts)))]


def is_archive(name: str) -> bool:
    return name.lower().endswith(".zip")


def members(archive: File) -> list[File]:
    if sum(map(is_archive, archive.parts)) > limits.ARCHIVE_DEPTH:
        raise WhowroteError("too-deep", f"lies inside {limits.ARCHIVE_DEPTH} other zips. Unpack it and add its files.")
    opened = zipfile.ZipFile(BytesIO(archive.read()))
    files = [
        File((*archive.parts, *parts), info.file_size, partial(read_member, opened, info))
        for info, name in zip(opened.infolist(), _member_names(opened.infolist()), strict=True)
        if not name.endswith(("/", "\\")) and (parts := _parts(name)) and not any(map(is_clutter, parts))
    ]
    if any(file.parts[-1] == PROJECT_INDEX for file in files):
        raise WhowroteError("project", "is a whowrote project. Open it as one, or give it by itself as KNOWN.")
    if not files:
        raise WhowroteError("empty", "is an empty zip. Put the texts in it and add it again.")
    return files


def read_member(archive: zipfile.ZipFile, member: zipfile.ZipInfo | str) -> bytes:
    info = archive.getinfo(member) if isinstance(member, str) else member
    limits.check_file_size(info.file_size)
    if info.flag_bits & _ENCRYPTED:
        raise WhowroteError("password", "is locked with a password. Unpack it and add the files themselves.")
    # zipfile bounds what it unpacks at a time only for these two methods.
    if info.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise WhowroteError("unsupported", "is packed by an unusual method. Unpack it and add the files themselves.")
    with archive.open(info) as stream:
        return stream.read(info.file_size + 1)


def _member_names(infos: list[zipfile.ZipInfo]) -> list[str]:
    """Finder writes names in UTF-8 and Windows in its DOS code page, without saying so. zipfile assumes page 437."""
    unmarked = [i.orig_filename for i in infos if not i.flag_bits & _UTF8_NAMES and not i.orig_filename.isascii()]
    listing = "\n".join(_CONTROLS.sub(" ", name) for name in unmarked).encode("cp437")
    names = dict(zip(unmarked, decode(listing, _NAME_ENCODINGS).split("\n"), strict=False)) if unmarked else {}
    return [names.get(info.orig_filename, info.filename) for info in infos]


def _parts(path: str) -> tuple[str, ...]:
    return tuple(_tidy(part) for part in path.replace("\\", "/").split("/") if part not in ("", ".", ".."))


def _tidy(name: str) -> str:
    return printable(name) or "unnamed"
