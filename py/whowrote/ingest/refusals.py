"""Readers say what is wrong with a file; the file's name is put in front here."""

import unicodedata
from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from whowrote.errors import WhowroteError


@contextmanager
def naming(name: str) -> Iterator[None]:
    """Turn whatever goes wrong while a file is read into one line that starts with its name."""
    name = printable(name)
    try:
        yield
    except WhowroteError as error:
        raise WhowroteError(error.code, f"{name} {error.message}") from error
    except ImportError, MemoryError:
        raise
    except Exception as error:  # Parsers raise every kind of error on damaged input.
        if isinstance(error, OSError) and error.filename is not None:
            message = f"{name} cannot be opened: {error.strerror}. Check its path and permissions."
            raise WhowroteError("unreadable", message) from error
        message = f"{name} is damaged or cut short. Save or download it again, or paste its text."
        raise WhowroteError("damaged", message) from error


def printable(name: str) -> str:
    """A name on one line, without control codes that a terminal would obey."""
    if not name.isprintable():
        name = "".join(c if c.isprintable() or c in "\u200c\u200d" else " " for c in name)
    return unicodedata.normalize("NFC", " ".join(name.split()))


def quoted(names: Iterable[str], most: int = 8) -> str:
    """Some names for a message."""
    every = [f"“{name}”" for name in dict.fromkeys(names) if name]
    *others, last = (every if len(every) <= most else [*every[: most - 1], f"{len(every) - most + 1:,} more"]) or [""]
    return f"{', '.join(others)} and {last}" if others else last
