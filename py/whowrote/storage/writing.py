"""Writing a file whole or not at all."""

import errno
import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from whowrote.errors import WhowroteError

_FULL = "Free some space, or write it to another disk."
_REMEDIES = {
    errno.ENOSPC: _FULL,
    errno.EDQUOT: _FULL,
    errno.EFBIG: _FULL,
    errno.ENOENT: "Make its folder first, or choose another path.",
    errno.EISDIR: "Give the name of a file.",
}


def write_whole(path: Path, data: bytes) -> None:
    """If writing fails, an earlier file of that name is left as it was."""
    with _explaining(path):
        if _is_stream(path):
            path.write_bytes(data)
            return
        with _draft_of(path) as (draft, target):
            draft.write_bytes(data)
            if target.exists():
                shutil.copymode(target, draft)
            draft.replace(target)


def check_writable(path: Path) -> None:
    with _explaining(path):
        if not _is_stream(path):
            with _draft_of(path) as (draft, _):
                draft.touch()


def unwritable(name: object, error: OSError) -> WhowroteError:
    remedy = _REMEDIES.get(error.errno or 0, "Choose another path, or change its permissions.")
    return WhowroteError("unwritable", f"{name} cannot be written: {error.strerror or error}. {remedy}")


def _is_stream(path: Path) -> bool:
    """A pipe or a device, such as /dev/stdout, can only be written in place."""
    return path.exists() and not path.is_dir() and (not path.is_file() or path.absolute().parts[1:2] == ("dev",))


@contextmanager
def _draft_of(path: Path) -> Iterator[tuple[Path, Path]]:
    target = Path(os.path.realpath(path))
    if target.is_dir() or (target.exists() and not os.access(target, os.W_OK)):
        code = errno.EISDIR if target.is_dir() else errno.EACCES
        raise OSError(code, os.strerror(code))
    draft = target.with_name(f".whowrote-{os.urandom(6).hex()}.partial")
    try:
        yield draft, target
    finally:
        if draft.exists():
            draft.unlink()


@contextmanager
def _explaining(path: Path) -> Iterator[None]:
    try:
        yield
    except BrokenPipeError:
        raise
    except OSError as error:
        raise unwritable(path, error) from error
