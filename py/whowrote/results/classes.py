"""Which submissions are unlike their students' earlier work?"""

from dataclasses import dataclass
from typing import Literal

from whowrote.results.attribution import Finding, Outcome
from whowrote.results.notebook import Displayed

NotChecked = Literal["no-earlier-work", "little-earlier-work", "short", "foreign", "copied"]


@dataclass(frozen=True)
class CheckedSubmission:
    """The outcome "none" is a flag. A submission that is `not_checked` has no ratio, and is never flagged.

    `student` is the claimed name as the earlier work has it, and `place` the submission's place among those given.
    The words are those that were weighed; `copied_words` also stand in earlier work or in another submission.
    """

    claimed: str
    name: str
    likelihood_ratio: float | None
    outcome: Outcome
    headline: str
    sentence: str
    not_checked: NotChecked | None
    student: str | None
    words: int
    earlier_words: int
    copied_words: int
    place: int


@dataclass(frozen=True)
class SubmissionPair:
    """Two students' submissions that share "passages", or that look like "one-hand" without them."""

    kind: Literal["passages", "one-hand"]
    first: str
    second: str
    first_name: str
    second_name: str
    likelihood_ratio: float | None = None
    shared_words: int = 0
    excerpt: str = ""


@dataclass(frozen=True)
class UnmatchedName:
    """A name on a submission that no earlier work has, and the likeliest of those that have no submission."""

    name: str
    suggestion: str | None


@dataclass(frozen=True)
class ClassCheck(Displayed):
    """`results` come least like the student's earlier work first, and those not checked last.

    If every submission were honest, up to about `flags_by_chance` would be flagged all the same.
    """

    headline: str
    sentence: str
    flags_by_chance: float
    results: tuple[CheckedSubmission, ...]
    pairs: tuple[SubmissionPair, ...]
    unmatched: tuple[UnmatchedName, ...]
    without_submission: tuple[str, ...]
    findings: tuple[Finding, ...] = ()
