"""The command line's entry. It imports little, so that Ctrl-C is answered from the first moment."""

import gc
import os
import signal
import sys
from collections.abc import Sequence

_M_TRIM_THRESHOLD, _M_MMAP_MAX, _M_ARENA_MAX = -1, -4, -8  # from glibc's malloc.h
_SPARE_BYTES = 128 << 20


def main(arguments: Sequence[str] | None = None) -> int:
    # An interrupted import can surface as any error, so there is no exception to catch.
    earlier = signal.signal(signal.SIGINT, _stop)
    gc.disable()  # loading modules leaves no garbage to find
    try:
        from whowrote.cli.program import run
    finally:
        gc.freeze()
        gc.enable()
        signal.signal(signal.SIGINT, earlier)
    _reuse_freed_memory()
    return run(sys.argv[1:] if arguments is None else arguments)


def _reuse_freed_memory() -> None:
    """glibc would give each thread a heap of its own, and ask the system anew for each large array."""
    if sys.platform == "linux":
        import ctypes

        if set_option := getattr(ctypes.CDLL(None), "mallopt", None):
            set_option(_M_ARENA_MAX, 1)
            set_option(_M_MMAP_MAX, 0)
            set_option(_M_TRIM_THRESHOLD, _SPARE_BYTES)


def _stop(*_: object) -> None:
    print("whowrote: Stopped.", file=sys.stderr, flush=True)
    os._exit(130)


if __name__ == "__main__":
    sys.exit(main())
