"""How much may be read. Sizes are checked before the memory is spent."""

import sys
from collections.abc import Sequence
from dataclasses import dataclass

from whowrote.errors import WhowroteError
from whowrote.ingest.refusals import quoted
from whowrote.results.attribution import Finding

MEGABYTE = 1_000_000
FILE_BYTES = 200 * MEGABYTE
# In a browser the whole heap is 4 GiB, and counting a text takes several times its size.
BATCH_BYTES = (400 if sys.platform == "emscripten" else 1000) * MEGABYTE
TEXTS = 20_000
MESSAGES = 500_000
PDF_PAGES = 10_000
ARCHIVE_DEPTH = 3
MARKUP_DEPTH = 1000


def check_file_size(size: int) -> None:
    if size > FILE_BYTES:
        raise WhowroteError(
            "too-large",
            f"holds {size // MEGABYTE:,} MB, and the limit for a file is {FILE_BYTES // MEGABYTE} MB. "
            "Split it, or save its text alone.",
        )


def check_messages(count: int) -> None:
    if count > MESSAGES:
        raise WhowroteError("too-large", f"has more than {MESSAGES:,} rows or messages. Export a shorter period.")


def past_the_batch(names: Sequence[str]) -> Finding:
    left_out = f"{quoted(names, 4)} {'was' if len(names) == 1 else 'were'} left out"
    limit = f"{BATCH_BYTES // MEGABYTE:,} MB unpacked"
    return Finding("too-much", f"{left_out}, since the files pass the limit of {limit}. Add fewer at a time.")


@dataclass
class Budget:
    """What one batch has used so far."""

    size: int = 0
    texts: int = 0

    def has_room_for(self, size: int) -> bool:
        return self.size + size <= BATCH_BYTES

    def spend(self, name: str, *, size: int = 0, texts: int = 0) -> None:
        self.size += size
        self.texts += texts
        if self.size > BATCH_BYTES:
            limit = f"{BATCH_BYTES // MEGABYTE:,} MB unpacked"
        elif self.texts > TEXTS:
            limit = f"{TEXTS:,} texts"
        else:
            return
        raise WhowroteError("too-much", f"With {name}, the files pass the limit of {limit}. Add fewer at a time.")
