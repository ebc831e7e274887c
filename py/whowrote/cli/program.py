"""The command line: a thin shell over the public names."""

import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Sequence
from pathlib import Path
from typing import NoReturn

from whowrote import progress
from whowrote.cli import attribute, evidence, exploration, publishing, questions, rolling, tables, text, transitions
from whowrote.cli.outputs import check_outputs
from whowrote.cli.terminal import ProgressLine, guarded_streams
from whowrote.errors import WhowroteError
from whowrote.version import __version__

COMMANDS = (attribute, questions, evidence, rolling, text, transitions, exploration, tables, publishing)


class _Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"whowrote: {message}. See {self.prog} --help.\n")


def run(arguments: Sequence[str]) -> int:
    line = ProgressLine()
    with guarded_streams():
        try:
            args = _parsed(_parser(), arguments)
            check_outputs(args, arguments)
            with progress.listening(line):
                args.run(args)
            sys.stdout.flush()
        except BrokenPipeError:  # the reader, such as head, has had enough
            return 1
        except (WhowroteError, OSError, MemoryError, KeyboardInterrupt) as error:
            line.clear()
            print(f"whowrote: {' '.join(_explained(error).split())}", file=sys.stderr)
            return 130 if isinstance(error, KeyboardInterrupt) else 1
    return 0


def _parser() -> ArgumentParser:
    parser: ArgumentParser = _Parser(prog="whowrote", description="Tells who wrote a text, or that it can't tell.")
    parser.add_argument("--version", action="version", version=f"whowrote {__version__}")
    subparsers = parser.add_subparsers(metavar="COMMAND", required=True)
    for module in COMMANDS:
        module.add_commands(subparsers)
    return parser


def _parsed(parser: ArgumentParser, arguments: Sequence[str]) -> Namespace:
    """argparse gives up on the rest of a list of paths at the first flag."""
    args, rest = parser.parse_known_args(arguments)
    name = next((name for name in ("questioned", "paths") if isinstance(getattr(args, name, None), list)), None)
    if name and not any(word.startswith("-") for word in rest):
        setattr(args, name, [*getattr(args, name), *map(Path, rest)])
    elif rest:
        parser.error(f"unrecognized arguments: {' '.join(rest)}")
    return args


def _explained(error: BaseException) -> str:
    if isinstance(error, WhowroteError):
        return error.message
    if isinstance(error, OSError):
        return f"{error.filename or 'A file'}: {error.strerror or error}. Check the path and its permissions."
    return "Stopped." if isinstance(error, KeyboardInterrupt) else "These texts need more memory. Use fewer."
