"""Progress on standard error."""

import sys
import time

_PAUSE = 0.1 if sys.stderr.isatty() else 5.0


class ProgressLine:
    """A terminal gets one line that is rewritten, and a log a line now and then. Quick work shows nothing."""

    def __init__(self) -> None:
        self._next = time.monotonic() + max(_PAUSE, 0.5)
        self._width = 0

    def __call__(self, stage: str, done: int, total: int) -> None:
        if done == total:
            self.clear()
        elif time.monotonic() >= self._next:
            self._next = time.monotonic() + _PAUSE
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
