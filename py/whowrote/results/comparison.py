"""Are these by one person?"""

from dataclasses import dataclass, field

from whowrote.results.attribution import Finding, Outcome
from whowrote.results.notebook import Drawn
from whowrote.results.transitions import Transitions


@dataclass(frozen=True)
class PairHabit:
    """A common word or a mark, with its rates per 1,000 words. `usual_rate` is that of other writers, where known."""

    label: str
    first_rate: float
    second_rate: float
    usual_rate: float | None


@dataclass(frozen=True)
class PairStanding:
    """The ratios of test pairs whose shorter side has about `words` words: their shares between each two `edges`.

    `same_as_low` of the pairs by one writer got a ratio as low as this one or lower, and `different_as_high` of those
    by two got one as high or higher.
    """

    words: int
    pairs: int
    edges: tuple[float, ...]
    same: tuple[float, ...]
    different: tuple[float, ...]
    same_as_low: float
    different_as_high: float


@dataclass(frozen=True)
class Comparison(Drawn):
    """The `likelihood_ratio` is of one writer against two. It is None where the texts cannot be weighed.

    The words are those that were weighed, without copied passages. `transitions` has the first as its known author.
    """

    first: str
    second: str
    first_words: int
    second_words: int
    outcome: Outcome
    likelihood_ratio: float | None
    headline: str
    sentence: str
    advice: tuple[str, ...] = ()
    standing: PairStanding | None = None
    shared: tuple[PairHabit, ...] = ()
    parting: tuple[PairHabit, ...] = ()
    transitions: Transitions | None = field(default=None, repr=False)
    findings: tuple[Finding, ...] = ()
