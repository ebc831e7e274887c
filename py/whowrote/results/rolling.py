"""Where the hand changes along a text."""

from dataclasses import dataclass

from whowrote.results.attribution import Finding, MethodInfo
from whowrote.results.notebook import Drawn


@dataclass(frozen=True)
class Window:
    """Words `start` to `end`, with their text and each author's score there, unless it is copied.

    `label` names the scene or chapter, if the text was scored by those.
    """

    start: int
    end: int
    scores: tuple[float, ...]
    text: str
    copied: bool = False
    label: str | None = None


@dataclass(frozen=True)
class Segment:
    """Words `start` to `end`; the author is None where no candidate stands out, or the words are copied."""

    start: int
    end: int
    author: str | None
    copied: bool = False
    label: str | None = None


@dataclass(frozen=True)
class Rolling(Drawn):
    """The windows, and the segments too, cover the text without overlap.

    `basis` says how it was cut up.
    """

    name: str
    words: int
    sentence: str
    authors: tuple[str, ...]
    segments: tuple[Segment, ...]
    windows: tuple[Window, ...]
    findings: tuple[Finding, ...]
    method: MethodInfo
    basis: str
