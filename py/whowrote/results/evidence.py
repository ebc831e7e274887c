"""What an answer rests on."""

from dataclasses import dataclass

from whowrote.results.attribution import Finding
from whowrote.results.notebook import Displayed


@dataclass(frozen=True)
class Stretch:
    """A run of the questioned text. A positive `pull` favours the first author; `shade` is it on a scale of -1 to 1."""

    text: str
    pull: float
    shade: float


@dataclass(frozen=True)
class Usage:
    """An author's rate of a habit per 1,000 words, and its range over their works."""

    author: str
    rate: float
    lowest: float
    highest: float
    works_using: int
    works: int


@dataclass(frozen=True)
class Habit:
    """`label` is a word, a few tokens or an ending such as "-ly", and is also the query that finds it in context."""

    label: str
    pull: float
    questioned_rate: float
    usage: tuple[Usage, ...]


@dataclass(frozen=True)
class Evidence(Displayed):
    """The stretches join up to the whole text, and their pulls sum to `difference`: first's score less second's.

    `explained` is the part of that which the words and marks among the `habits` make.
    `findings` tells of passages left out, of an answer that only sampled the text, and of subjects that weigh much.
    """

    name: str
    first: str
    second: str
    difference: float
    stretches: tuple[Stretch, ...]
    habits: tuple[Habit, ...]
    findings: tuple[Finding, ...] = ()
    explained: float = 0.0

    def strongest(self, sign: int, most: int) -> list[Stretch]:
        """The stretches that pull hardest for the first author (sign 1) or the second (-1)."""
        return sorted((one for one in self.stretches if one.pull * sign > 0), key=lambda one: -abs(one.pull))[:most]


@dataclass(frozen=True)
class Line:
    title: str
    before: str
    match: str
    after: str


@dataclass(frozen=True)
class Occurrences:
    """How often one author (None: the questioned text) has something, with a few examples."""

    author: str | None
    count: int
    lines: tuple[Line, ...]


@dataclass(frozen=True)
class Concordance(Displayed):
    query: str
    occurrences: tuple[Occurrences, ...]
    findings: tuple[Finding, ...] = ()
