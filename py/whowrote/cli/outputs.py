"""The files that a command is to write. None may cost the user a file, and all are checked before the analysis."""

import os
import re
from argparse import Namespace
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path

from whowrote.errors import WhowroteError
from whowrote.storage.writing import check_writable, write_whole


@dataclass(frozen=True)
class _Kind:
    """A file is of this kind if it has the `suffix`, or begins as those that whowrote writes do."""

    noun: str
    beginning: bytes
    suffix: str | None = None


_CSV = _Kind("a CSV file", rb'(?:\xef\xbb\xbf)?"[^\n]*","[^\n]*"\r\n', ".csv")
_KINDS = {
    "--report": _Kind("a whowrote report", rb"(?s)<!doctype html>\n<html.*whowrote"),
    "--figure": _Kind("a whowrote figure", rb"(?s)(?:<\?xml|%PDF|\x89PNG).*whowrote figure"),
    "--methods": _Kind("a methods paragraph", rb"The analysis was made with whowrote [^\n]*\n\n(?:[^\n]+\n)+\Z"),
    "--newick": _Kind("a Newick tree", rb"\(+'.*;\n\Z"),
    "--stylo": _Kind("a table of frequencies", rb'"[^\n]*"\r?\n"[^\n]*" \d[-+.e\d ]*\r?\n'),
}
_BEGINNING_BYTES = 1 << 20
_REMEDY = "Give the output a new name."


@dataclass(frozen=True)
class OutputFile:
    flag: str
    typed: str

    @property
    def path(self) -> Path:
        return Path(self.typed).expanduser()

    def write(self, content: str | bytes) -> None:
        write_whole(self.path, content.encode("utf-8", "backslashreplace") if isinstance(content, str) else content)


def check_outputs(args: Namespace, words: Sequence[str]) -> None:
    """`words` is the command line as the shell passed it."""
    flags_by_target: dict[str, str] = {}
    inputs = list(_inputs(args))
    for output in (value for value in vars(args).values() if isinstance(value, OutputFile)):
        if output.path.is_file() and output.path.stat().st_size > 0:
            _check_replaceable(output, inputs, words)
        check_writable(output.path)
        earlier = flags_by_target.setdefault(os.path.realpath(output.path), output.flag)
        if earlier != output.flag and not output.path.is_char_device():
            raise WhowroteError("same-output", f"{earlier} and {output.flag} both name {output.typed}. {_REMEDY}")


def _inputs(args: Namespace) -> Iterator[Path]:
    for value in vars(args).values():
        for item in value if isinstance(value, list) else [value]:
            if isinstance(item, Path) and item.expanduser().exists():
                yield item.expanduser()


def _check_replaceable(output: OutputFile, inputs: Sequence[Path], words: Sequence[str]) -> None:
    path, kind = output.path, _KINDS.get(output.flag, _CSV)
    places = {path, *path.resolve().parents, *Path(os.path.abspath(path)).parents}  # noqa: PTH100 (links stay unresolved)
    if any(place.samefile(given) for given in inputs for place in places):
        problem = "is among the inputs"
    else:
        with path.open("rb") as file:
            if re.match(kind.beginning, file.read(_BEGINNING_BYTES)):
                return
        if _heads_a_wildcard(output, words):
            problem = "seems to be the first of several inputs"
        elif path.suffix.lower() != kind.suffix:
            problem = f"is not {kind.noun}"
        else:
            return
    raise WhowroteError("would-replace", f"{output.flag} would replace {output.typed}, which {problem}. {_REMEDY}")


def _heads_a_wildcard(output: OutputFile, words: Sequence[str]) -> bool:
    """In `--csv tables/*.csv` the shell hands the flag the first match."""
    path = Path(output.typed)
    return any(
        word == output.typed and (Path(following).parent, Path(following).suffix) == (path.parent, path.suffix)
        for word, following in pairwise(words)
        if not following.startswith("-")
    )
