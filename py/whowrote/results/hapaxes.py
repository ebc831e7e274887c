"""The words that the hapax method scores."""

from dataclasses import dataclass

from whowrote.results.attribution import Finding
from whowrote.results.notebook import Displayed


@dataclass(frozen=True)
class Hapax:
    """A word used once in a passage of the questioned text, in `passages` of them.

    `counts` and the smoothed `probabilities` follow the order of `Hapaxes.authors`. `favours` is None for a tie.
    """

    word: str
    passages: int
    favours: str | None
    counts: tuple[int, ...]
    probabilities: tuple[float, ...]


@dataclass(frozen=True)
class Hapaxes(Displayed):
    """Of `total` distinct hapaxes, some author uses `scored`. `words` has the most telling of those first.

    `authors` are the nearest few by this method, nearest first.
    """

    name: str
    sentence: str
    authors: tuple[str, ...]
    total: int
    scored: int
    words: tuple[Hapax, ...]
    findings: tuple[Finding, ...] = ()
