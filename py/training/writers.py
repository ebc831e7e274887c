"""The writers whom the shipped weights are learnt from."""

import json
import lzma
import zipfile
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

NOVELS = "novels"
_HELD_OUT_SHARE = 8
_MOST_HELD_OUT = 90


class Work(NamedTuple):
    """Works with the same `subject` share a game, a thread or a prompt."""

    subject: str
    text: str


@dataclass(frozen=True)
class Source:
    """Writers of one language and kind, each with their works in order of time."""

    language: str
    kind: str
    writers: list[list[Work]]

    @property
    def name(self) -> str:
        return f"{self.language}-{self.kind}"


def source_names(corpora: Path) -> list[str]:
    with zipfile.ZipFile(corpora / "reference-authors.zip") as archive:
        novels = {f"{name.split('/')[0]}-{NOVELS}" for name in archive.namelist()}
    return sorted(novels | {path.name.split(".")[0] for path in (corpora / "people/learn").glob("*.jsonl.xz")})


def read_source(corpora: Path, name: str, *, held_out: bool = False) -> Source:
    """Some modern writers are `held_out` of all learning, so that the calibration can be fitted on them."""
    language, _, kind = name.partition("-")
    if kind == NOVELS:
        return Source(language, kind, [] if held_out else _novelists(corpora / "reference-authors.zip", language))
    writers = read_writers(corpora / f"people/learn/{name}.jsonl.xz")
    spared = set(range(0, len(writers), max(_HELD_OUT_SHARE, len(writers) // _MOST_HELD_OUT)))
    return Source(language, kind, [works for at, works in enumerate(writers) if (at in spared) == held_out])


def read_writers(path: Path) -> list[list[Work]]:
    writers = defaultdict(list)
    with lzma.open(path, "rt", encoding="utf-8") as lines:
        for row in map(json.loads, lines):
            writers[row["author"]].append(Work(str(row["work"]), row["text"]))
    return list(writers.values())


def _novelists(path: Path, language: str) -> list[list[Work]]:
    writers = defaultdict(list)
    with zipfile.ZipFile(path) as archive:
        for name in sorted(archive.namelist()):
            if name.startswith(f"{language}/") and not name.endswith("/"):
                writers[name.split("/")[1]].append(Work(name, archive.read(name).decode()))
    return list(writers.values())
