"""What the user asks to leave out."""

from collections.abc import Collection
from fnmatch import fnmatchcase

from whowrote.ingest.naming import folded
from whowrote.results.attribution import Finding


class Exclusions:
    """Names or wildcard patterns of authors, titles, folders or files to leave out, in any letter case."""

    def __init__(self, patterns: Collection[str]) -> None:
        given = [patterns] if isinstance(patterns, str) else patterns
        self._patterns = {folded(pattern).replace("\\", "/").strip("/"): pattern for pattern in given}
        self._unused = set(self._patterns)

    def match(self, *names: str | None) -> bool:
        if not self._patterns:
            return False
        keys = [folded(name) for name in names if name]
        hits = {p for p in self._patterns if any(name == p or fnmatchcase(name, p) for name in keys)}
        self._unused -= hits
        return bool(hits)

    def findings(self) -> list[Finding]:
        return [
            Finding("nothing-excluded", f"No author, folder or file is called “{typed}”. Check its spelling.")
            for pattern, typed in self._patterns.items()
            if pattern in self._unused
        ]
