"""Acts, scenes and chapters. A text's source starts each with a line such as `⟦§ Act 1, scene 2⟧`.

Being part of the source, the marks survive wherever a text is stored. They are never analysed.
"""

import re
from typing import NamedTuple

_OPENING = "⟦§"
_MARK = re.compile(r"^⟦§ ?([^\n⟧]*)⟧$", re.MULTILINE)
_BLANK = "⟦§⟧"
_BLANKS = re.compile(r"⟦§⟧\n*")


class Division(NamedTuple):
    label: str
    start: int
    """The place of its first character in the analysed text."""


def mark(label: str) -> str:
    return f"{_OPENING} {' '.join(label.replace('⟧', '').split())}⟧"


def is_mark(line: str) -> bool:
    return line.startswith(_OPENING)


def unmarked(source: str) -> str:
    return located(*blanked(source))[0]


def blanked(source: str) -> tuple[str, list[str]]:
    """The source with empty marks, which pass through clean-up as they are, and the labels that they had."""
    if _OPENING not in source:
        return source, []
    return _MARK.sub(_BLANK, source), _MARK.findall(source)


def located(text: str, labels: list[str]) -> tuple[str, tuple[Division, ...]]:
    """A blanked text without its marks, and the divisions that hold any of it."""
    if not labels:
        return text, ()
    first, *parts = _BLANKS.split(text)
    found, start = [], len(first)
    for label, part in zip(labels, parts, strict=False):
        if part.strip():
            found.append(Division(label, start))
        start += len(part)
    return "".join([first, *parts]).rstrip("\n"), tuple(found)
