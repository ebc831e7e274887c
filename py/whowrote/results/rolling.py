"""Where the hand changes along a text."""

from dataclasses import dataclass

from whowrote.results.attribution import Finding
from whowrote.results.notebook import Displayed


@dataclass(frozen=True)
class Window:
    """Words `start` to `end`, with their text and each author's smoothed score there, unless it is copied."""

    start: int
    end: int
    scores: tuple[float, ...]
    text: str
    copied: bool = False


@dataclass(frozen=True)
class Segment:
    """Words `start` to `end`; the author is None where no candidate stands out, or the words are copied."""

    start: int
    end: int
    author: str | None
    copied: bool = False


@dataclass(frozen=True)
class Rolling(Displayed):
    """The windows, and the segments too, cover the text without overlap."""

    name: str
    words: int
    sentence: str
    authors: tuple[str, ...]
    segments: tuple[Segment, ...]
    windows: tuple[Window, ...]
    findings: tuple[Finding, ...]
