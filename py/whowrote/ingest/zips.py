"""Zips: their members, read within the limits, and the names that they were given."""

import os
import re
import struct
import zipfile
import zlib
from collections.abc import Callable, Iterable
from io import BufferedReader, BytesIO, RawIOBase
from typing import Any

from whowrote.errors import WhowroteError
from whowrote.ingest import limits
from whowrote.ingest.decoding import decode

_UNICODE_PATH = 0x7075
_UTF8_NAMES = 0x800
_ENCRYPTED = 0x1
_SPAN = 1 << 16
_NAME_ENCODINGS = ("utf-8", "cp850", "cp852", "cp866", "cp932", "gb18030", "cp949", "big5", "cp1252")
_CONTROLS = re.compile("[\x00-\x1f]")


def opened(source: bytes | Spans) -> zipfile.ZipFile:
    archive = zipfile.ZipFile(BytesIO(source) if isinstance(source, bytes) else BufferedReader(source, _SPAN))
    if (locks := [info.flag_bits & _ENCRYPTED for info in archive.infolist() if info.file_size]) and all(locks):
        raise _locked()
    return archive


def packed(files: Iterable[tuple[str, bytes]]) -> bytes:
    buffer = BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, content in files:
            archive.writestr(name, content)
    return buffer.getvalue()


def read_member(archive: zipfile.ZipFile, member: zipfile.ZipInfo | str) -> bytes:
    info = archive.getinfo(member) if isinstance(member, str) else member
    limits.check_file_size(info.file_size)
    if info.flag_bits & _ENCRYPTED:
        raise _locked()
    # zipfile bounds what it unpacks at a time only for these two methods.
    if info.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise WhowroteError("unsupported", "is packed by an unusual method. Unpack it and add the files themselves.")
    with archive.open(info) as stream:
        return stream.read(info.file_size + 1)


def _locked() -> WhowroteError:
    return WhowroteError("password", "is locked with a password. Unpack it and add the files themselves.")


class Spans(RawIOBase):
    """A file that is read only where zipfile looks."""

    def __init__(self, read_span: Callable[[int, int], bytes], size: int) -> None:
        self.read_span, self.size, self.place = read_span, size, 0

    def readable(self) -> bool:
        return True

    def seekable(self) -> bool:
        return True

    def seek(self, offset: int, whence: int = os.SEEK_SET) -> int:
        self.place = max(0, offset + (0, self.place, self.size)[whence])
        return self.place

    def readinto(self, buffer: Any) -> int:
        data = self.read_span(self.place, self.place + len(buffer))
        buffer[: len(data)] = data
        self.place += len(data)
        return len(data)


def _stated_name(info: zipfile.ZipInfo) -> str | None:
    """The Unicode Path field, if it is still that of this name. Python reads it itself only from 3.12."""
    extra = info.extra
    while len(extra) >= 4 and not info.flag_bits & _UTF8_NAMES:
        kind, length = struct.unpack_from("<HH", extra)
        field, extra = extra[4 : 4 + length], extra[4 + length :]
        if kind == _UNICODE_PATH and field[1:5] == struct.pack("<I", zlib.crc32(info.orig_filename.encode("cp437"))):
            return field[5:].decode(errors="replace")
    return None


def names(infos: list[zipfile.ZipInfo]) -> list[str]:
    """Finder writes names in UTF-8 and Windows in its DOS code page, without saying so. zipfile assumes page 437."""
    unmarked = [i.orig_filename for i in infos if not i.flag_bits & _UTF8_NAMES and not i.orig_filename.isascii()]
    listing = "\n".join(_CONTROLS.sub(" ", name) for name in unmarked).encode("cp437")
    guessed = dict(zip(unmarked, decode(listing, _NAME_ENCODINGS).split("\n"), strict=False)) if unmarked else {}
    return [_stated_name(info) or guessed.get(info.orig_filename, info.filename) for info in infos]
