"""Which character follows which: the Markov method's view, as heatmaps.

Per-cell tuples run row by row: the cell at `row * len(states) + column` is states[row] followed by states[column].
"""

from dataclasses import dataclass

from whowrote.results.attribution import Finding
from whowrote.results.notebook import Displayed


@dataclass(frozen=True)
class State:
    """A row and a column. `label` is for the axis and `name` for a sentence.

    `characters` is what to look for in context: " " for the edge of a word, None where rare characters are pooled.
    """

    label: str
    name: str
    characters: str | None


@dataclass(frozen=True)
class Tick:
    """A mark on a legend, at a place on the scale that the shades use."""

    shade: float
    label: str


@dataclass(frozen=True)
class Heatmap:
    """One author's transitions, or the questioned text's if `author` is None.

    A probability is the count's share of its row. A shade runs from 0 to 1, on one scale for all heatmaps.
    A pair that was never seen has count 0 and is drawn grey. `words` lists its commonest words, as "the, that, with".
    """

    author: str | None
    total: int
    counts: tuple[int, ...]
    probabilities: tuple[float, ...]
    shades: tuple[float, ...]
    words: tuple[str, ...]


@dataclass(frozen=True)
class PullMap:
    """Each pull is the questioned text's count × log(first's probability / second's), with smoothed probabilities.

    The pulls sum to `difference`, that of the two order-1 log-likelihoods. Shades run from -1 (second) to 1 (first).
    A cell's count and words are those of the questioned text's heatmap; it is grey where that count is 0.
    """

    first: str
    second: str
    difference: float
    sentence: str
    pulls: tuple[float, ...]
    shades: tuple[float, ...]
    first_probabilities: tuple[float, ...]
    second_probabilities: tuple[float, ...]
    legend: tuple[Tick, ...]

    def strongest(self, each_way: int) -> list[int]:
        """The cells that pull hardest towards the first author, and then those towards the second."""
        cells = sorted(range(len(self.pulls)), key=self.pulls.__getitem__, reverse=True)
        towards_first = [cell for cell in cells if self.pulls[cell] > 0][:each_way]
        return towards_first + [cell for cell in reversed(cells) if self.pulls[cell] < 0][:each_way]


@dataclass(frozen=True)
class Transitions(Displayed):
    """`authors` lists all, nearest first. Of many, only the nearest few and the chosen two get heatmaps.

    There is no pull map with one author, or for a copied text.
    """

    name: str
    caption: str
    authors: tuple[str, ...]
    states: tuple[State, ...]
    legend: tuple[Tick, ...]
    questioned: Heatmap
    known: tuple[Heatmap, ...]
    pull: PullMap | None
    findings: tuple[Finding, ...] = ()

    def labels(self, cell: int) -> tuple[str, str]:
        row, column = divmod(cell, len(self.states))
        return self.states[row].label, self.states[column].label
