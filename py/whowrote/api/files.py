"""Files that are not texts to analyse: word lists and tables."""

from os import PathLike
from pathlib import Path

from whowrote.errors import WhowroteError


def read_plain(path: str | PathLike[str]) -> str:
    import chardet

    try:
        data = Path(path).read_bytes()
    except OSError as error:
        raise WhowroteError("unreadable", f"{path} cannot be read: {error.strerror}. Check the path.") from error
    return data.decode(chardet.detect(data, max_bytes=len(data) or 1)["encoding"] or "utf-8", "replace")
