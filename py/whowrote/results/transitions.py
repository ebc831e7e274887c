"""Which character follows which: the Markov method's view, as heatmaps.

Per-cell tuples run row by row: the cell at `row * len(states) + column` is states[row] followed by states[column].
"""

from dataclasses import dataclass

from whowrote.results.attribution import Finding, Rate
from whowrote.results.notebook import Drawn


@dataclass(frozen=True)
class State:
    """A row and a column. `label` is for the axis and `name` for a sentence.

    `characters` is what to look for in context: " " for the edge of a word, None where rare characters are pooled.
    """

    label: str
    name: str
    characters: str | None


@dataclass(frozen=True)
class Heatmap:
    """One author's transitions, or the questioned text's if `author` is None.

    A probability is the count's share of its row. A deviation is its difference from the candidates' mean, in standard
    errors, and `is_clear` where chance would seldom give it. `words` has a pair's commonest, as "the, that, with".
    """

    author: str | None
    total: int
    counts: tuple[int, ...]
    probabilities: tuple[float, ...]
    deviations: tuple[float, ...]
    is_clear: tuple[bool, ...]
    words: tuple[str, ...]


@dataclass(frozen=True)
class PullMap:
    """Each pull is the questioned text's count × log(first's probability / second's), with smoothed probabilities.

    The pulls sum to `difference`, that of the two order-1 log-likelihoods.
    A cell's count and words are those of the questioned text's heatmap.
    """

    first: str
    second: str
    difference: float
    sentence: str
    pulls: tuple[float, ...]
    first_probabilities: tuple[float, ...]
    second_probabilities: tuple[float, ...]

    def strongest(self, each_way: int) -> list[int]:
        """The cells that pull hardest towards the first author, and then those towards the second."""
        cells = sorted(range(len(self.pulls)), key=self.pulls.__getitem__, reverse=True)
        towards_first = [cell for cell in cells if self.pulls[cell] > 0][:each_way]
        return towards_first + [cell for cell in reversed(cells) if self.pulls[cell] < 0][:each_way]


@dataclass(frozen=True)
class Record:
    """How often the order-1 chain ranked the wrong author first, in the tests that gave the answer its error rate."""

    error_rate: Rate | None
    sentence: str


@dataclass(frozen=True)
class Transitions(Drawn):
    """`authors` lists all, as the answer ranks them. Of many, only the nearest few and the chosen two get heatmaps.

    `mean` is the mean of the nearest few's probabilities. One author, or a copied text, has no pull map or `record`.
    """

    name: str
    authors: tuple[str, ...]
    states: tuple[State, ...]
    mean: tuple[float, ...]
    questioned: Heatmap
    known: tuple[Heatmap, ...]
    pull: PullMap | None
    record: Record | None = None
    findings: tuple[Finding, ...] = ()

    def spelling(self, cell: int) -> str:
        return "".join(self.states[place].label for place in divmod(cell, len(self.states)))
