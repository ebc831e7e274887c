"""Folders and zips to a flat list of files, none of which is read yet."""

import os
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from stat import S_ISDIR, S_ISREG
from typing import Protocol

from whowrote.errors import WhowroteError
from whowrote.ingest import limits, zips
from whowrote.ingest.refusals import naming, printable

PROJECT_INDEX = "whowrote.json"
_CLUTTER = {"__macosx", "thumbs.db", "desktop.ini", "icon", "__pycache__"}
_STYLO_OUTPUT = re.compile(
    r"(?:wordlist|table_with_frequencies|(?:stylo|classify|oppose|rolling_delta)_config|final_results"
    r"|freq_table_(?:primary|secondary)_set|words[_-](?:preferred|avoided)|cross_validation_summary"
    r"|(?:distance_table|features_analyzed|frequencies_analyzed)_\d+mfw_\d+c)\.txt"
    r"|.*_(?:mfw|mfc)s?_.*culled_.*"
)
_RECORDINGS = (".mp4", ".mov", ".m4v", ".avi", ".mkv", ".webm", ".wmv", ".mp3", ".m4a", ".wav", ".ogg", ".opus", ".aac")
_BOOK_INDEX = ("META-INF", "container.xml")


@dataclass(frozen=True)
class File:
    """`parts` is the file's path, in which a zip counts as a folder."""

    parts: tuple[str, ...]
    size: int
    read: Callable[[], bytes]
    read_span: Callable[[int, int], bytes] | None = None
    """From a start to an end, where that is possible: a large zip need not be held in memory."""

    @property
    def path(self) -> str:
        return "/".join(self.parts)

    @property
    def cost(self) -> int:
        """How many of its bytes will be held. A file past the limit is never read."""
        return 0 if self.size > limits.FILE_BYTES or (self.read_span and is_archive(self.parts[-1])) else self.size


class Unread(Protocol):
    """A file whose size is known before it is read."""

    @property
    def size(self) -> int: ...

    def read(self, *span: int) -> bytes:
        """All of it, or from a start to an end."""


def in_memory(path: str, data: bytes | Unread) -> File:
    parts = _parts(path) or ("file",)
    if isinstance(data, bytes):
        return _file(parts, len(data), lambda: data, lambda start, end: data[start:end])
    return _file(parts, data.size, data.read, data.read)


def on_disk(path: Path) -> Iterator[File]:
    """A file, or all those in a folder. Links to folders are followed, each once."""
    with naming(str(path)):
        path.stat()
    root = _parts(Path(os.path.abspath(path)).name) or ("folder",)  # noqa: PTH100 (resolve would rename a link)
    seen: set[tuple[int, int]] = set()
    pending = [(path, root)]
    while pending:
        path, parts = pending.pop()
        try:
            status = path.stat()
            if not S_ISDIR(status.st_mode):
                # A pipe is read only if it was asked for by name.
                if S_ISREG(status.st_mode) or parts == root:
                    yield _file(parts, status.st_size, path.read_bytes, partial(_span_on_disk, path))
            elif (identity := (status.st_dev, status.st_ino or hash(path.resolve()))) not in seen:
                seen.add(identity)
                inside = (inner for inner in path.iterdir() if not is_clutter(inner.name))
                pending += [(inner, (*parts, _tidy(inner.name))) for inner in sorted(inside, reverse=True)]
        except OSError as error:
            yield _refused(parts, error)


def _span_on_disk(path: Path, start: int, end: int) -> bytes:
    with path.open("rb") as file:
        file.seek(start)
        return file.read(end - start)


def _file(
    parts: tuple[str, ...], size: int, read: Callable[[], bytes], read_span: Callable[[int, int], bytes] | None = None
) -> File:
    if parts[-1].lower().endswith(_RECORDINGS):
        return _refused(parts, WhowroteError("binary", "is sound or video, not text. Add a transcript as .txt."))
    return File(parts, size, read, read_span)


def _refused(parts: tuple[str, ...], error: Exception) -> File:
    """Stands in for what cannot be read, so that it is reported with the other files and does not end the batch."""

    def read() -> bytes:
        raise error

    return File(parts, 0, read)


def is_clutter(name: str) -> bool:
    """Whether a file or folder is the system's or a program's own, such as .DS_Store or Word's lock file."""
    name = name.lower().strip()
    return name.startswith((".", "~$")) or name.endswith("~") or name in _CLUTTER or bool(_STYLO_OUTPUT.fullmatch(name))


def gathered(files: list[File]) -> list[File]:
    """One file for each document that was saved as several."""
    return _with_books_packed(_without_page_assets(files))


def _with_books_packed(files: list[File]) -> list[File]:
    """Apple Books keeps an EPUB as a folder."""
    for root in [file.parts[:-2] for file in files if file.parts[-2:] == _BOOK_INDEX]:
        depth = len(root)
        inside = [file for file in files if file.parts[:depth] == root]
        if any(file.parts[-1].endswith(".opf") for file in inside):
            name = re.sub(r"(?i)(?:\.epub)?(?:\.zip)?$", "", root[-1] if root else "book", count=1) + ".epub"
            book = File((*root[:-1], name), sum(file.size for file in inside), partial(_book, inside, depth))
            files = [*(file for file in files if file.parts[:depth] != root), book]
    return files


def _book(files: list[File], depth: int) -> bytes:
    return zips.packed(("/".join(file.parts[depth:]), file.read()) for file in files if file.size)


def _without_page_assets(files: list[File]) -> list[File]:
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
    opened = zips.opened(
        zips.Spans(archive.read_span, archive.size) if archive.read_span and archive.size else archive.read()
    )
    files = [
        _file((*archive.parts, *parts), info.file_size, partial(zips.read_member, opened, info))
        for info, name in zip(opened.infolist(), zips.names(opened.infolist()), strict=True)
        if not name.endswith(("/", "\\")) and (parts := _parts(name)) and not any(map(is_clutter, parts))
    ]
    if any(file.parts[-1] == PROJECT_INDEX for file in files):
        raise WhowroteError("project", "is a whowrote project. Open it as one, or give it by itself as KNOWN.")
    if not files:
        raise WhowroteError("empty", "is an empty zip. Put the texts in it and add it again.")
    return files


def _parts(path: str) -> tuple[str, ...]:
    return tuple(_tidy(part) for part in path.replace("\\", "/").split("/") if part not in ("", ".", ".."))


def _tidy(name: str) -> str:
    return printable(name) or "unnamed"
