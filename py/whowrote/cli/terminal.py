"""Standard output and error: progress, and streams that no text or closed pipe can upset."""

import io
import os
import re
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stderr, redirect_stdout, suppress
from typing import Any, TextIO

from whowrote.errors import WhowroteError
from whowrote.storage.writing import unwritable

_CONTROL_CODE = re.compile(r"[\x00-\x08\x0b\x0e-\x1f\x7f-\x9f]")


class _Guarded(io.TextIOBase):
    """Shows control codes, which a terminal would obey, as JSON spells them. A closed stream takes everything."""

    def __init__(self, stream: TextIO | None, *, is_result: bool) -> None:
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
        self._stream = stream
        self._is_result = is_result

    def write(self, text: str) -> int:
        with self._watching():
            if self._stream:
                self._stream.write(_CONTROL_CODE.sub(lambda code: f"\\u{ord(code[0]):04x}", text))
        return len(text)

    def flush(self) -> None:
        with self._watching():
            if self._stream:
                self._stream.flush()

    def isatty(self) -> bool:
        return self._stream is not None and self._stream.isatty()

    def close(self) -> None:
        """The stream itself is not ours to close."""

    @contextmanager
    def _watching(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            # Python flushes what is left when it exits, and would fail a second time.
            if self._stream:
                os.dup2(os.open(os.devnull, os.O_WRONLY), self._stream.fileno())
            if self._is_result:
                raise error if isinstance(error, BrokenPipeError) else unwritable("The output", error) from None


@contextmanager
def guarded_streams() -> Iterator[None]:
    output: Any = _Guarded(sys.stdout, is_result=True)
    notes: Any = _Guarded(sys.stderr, is_result=False)
    with redirect_stdout(output), redirect_stderr(notes):
        try:
            yield
        finally:
            with suppress(BrokenPipeError, WhowroteError):
                output.flush()


class ProgressLine:
    """A terminal gets one line that is rewritten, and a log a line now and then. Quick work shows nothing."""

    def __init__(self) -> None:
        self._pause = 0.1 if sys.stderr and sys.stderr.isatty() else 5.0
        self._next = time.monotonic() + max(self._pause, 0.5)
        self._width = 0

    def __call__(self, stage: str, done: int, total: int) -> None:
        if done == total:
            self.clear()
        elif time.monotonic() >= self._next:
            self._next = time.monotonic() + self._pause
            line = f"{stage}: {done:,} of {total:,}"
            if sys.stderr.isatty():
                print(f"\r{line:<{self._width}}", end="", file=sys.stderr, flush=True)
                self._width = len(line)
            else:
                print(line, file=sys.stderr)

    def clear(self) -> None:
        if self._width:
            print(f"\r{'':<{self._width}}\r", end="", file=sys.stderr, flush=True)
            self._width = 0
