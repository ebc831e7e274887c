"""Who wrote it."""

from dataclasses import dataclass
from typing import Literal

from whowrote.results.notebook import Displayed, Drawn

Outcome = Literal["author", "none", "unsure", "copied"]


@dataclass(frozen=True)
class Finding:
    """Something about the texts that could mislead. The message ends with the remedy."""

    code: str
    message: str


@dataclass(frozen=True)
class MethodInfo:
    """`reads` names the settings that the method heeds."""

    name: str
    title: str
    score_label: str
    caveat: str | None = None
    reads: tuple[str, ...] = ()


@dataclass(frozen=True)
class Candidate:
    """`probability` assumes that one of the candidates wrote the text; `bar` is its length in a chart, 0 to 1.

    `chance` allows for someone else. It is given where there are several candidates, and the outcome rests on it.
    """

    author: str
    score: float
    probability: float | None
    bar: float
    chance: float | None = None


@dataclass(frozen=True)
class Rate:
    """`count` of `total` trials, as a share with its 95% interval."""

    count: int
    total: int
    share: float
    low: float
    high: float


@dataclass(frozen=True)
class Overlap:
    """Words that a questioned text shares with a known one, and the start of the longest such passage."""

    author: str
    title: str
    words: int
    share: float
    excerpt: str


@dataclass(frozen=True)
class Answer(Displayed):
    """The result for one questioned text.

    `headline` is a few words, and `sentence` says who, how sure, and how often such an answer was wrong in tests.
    It is the `lead`, with the one figure that matters, followed by the `details`.
    `error_rate` counts held-out known passages whose own author did not rank first. They have up to `tested_words`
    words, which is no more than the text has, and `validate` gives the same figure for that length.
    `likelihood_ratio` is given for a single candidate, or for one who has no rival of her kind.
    """

    name: str
    words: int
    outcome: Outcome
    verdict: str | None
    headline: str
    sentence: str
    advice: tuple[str, ...]
    candidates: tuple[Candidate, ...]
    error_rate: Rate | None = None
    likelihood_ratio: float | None = None
    overlaps: tuple[Overlap, ...] = ()
    tested_words: int | None = None
    lead: str = ""
    details: tuple[str, ...] = ()
    copied_words: int = 0


@dataclass(frozen=True)
class Attribution(Drawn):
    """`language` is the code of the built-in background that was used, if any."""

    method: MethodInfo
    language: str | None
    results: tuple[Answer, ...]
    findings: tuple[Finding, ...]
