"""What each method says about one text."""

from dataclasses import dataclass

from whowrote.results.attribution import Candidate, Finding, MethodInfo
from whowrote.results.notebook import Displayed


@dataclass(frozen=True)
class Opinion:
    """`author` ranks first, and is None for a tie or when there is nothing to score; `summary` says which in words.

    The candidates come best first, without probabilities, and there are none when there is nothing to score.
    """

    method: MethodInfo
    author: str | None
    summary: str
    candidates: tuple[Candidate, ...]


@dataclass(frozen=True)
class Opinions(Displayed):
    """The chosen method comes first. `sentence` says whether the methods agree, and what to make of it if not."""

    name: str
    agree: bool
    sentence: str
    opinions: tuple[Opinion, ...]
    findings: tuple[Finding, ...] = ()
