"""The command line's entry. It imports little, so that Ctrl-C is answered from the first moment."""

import os
import signal
import sys
from collections.abc import Sequence


def main(arguments: Sequence[str] | None = None) -> int:
    # An interrupted import can surface as any error, so there is no exception to catch.
    earlier = signal.signal(signal.SIGINT, _stop)
    try:
        from whowrote.cli.program import run
    finally:
        signal.signal(signal.SIGINT, earlier)
    return run(sys.argv[1:] if arguments is None else arguments)


def _stop(*_: object) -> None:
    print("whowrote: Stopped.", file=sys.stderr, flush=True)
    os._exit(130)


if __name__ == "__main__":
    sys.exit(main())
