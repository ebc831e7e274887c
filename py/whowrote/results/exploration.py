"""How texts lie among each other, and which words part two authors."""

from dataclasses import dataclass

from whowrote.results.attribution import Candidate, Finding
from whowrote.results.notebook import Displayed, Drawn


@dataclass(frozen=True)
class Item:
    """A text or a sample of one. The author is None for a questioned or unlabelled text; `label` is unique."""

    author: str | None
    title: str
    label: str


@dataclass(frozen=True)
class FrequencyTable(Displayed):
    """Percentages, with a row for each item and a column for each feature, commonest first."""

    items: tuple[Item, ...]
    features: tuple[str, ...]
    values: tuple[tuple[float, ...], ...]
    findings: tuple[Finding, ...] = ()


@dataclass(frozen=True)
class Clusters(Displayed):
    """`agreement` is the adjusted Rand index between the groups and the authors, where texts have authors."""

    groups: tuple[tuple[Item, ...], ...]
    agreement: float | None
    basis: str
    findings: tuple[Finding, ...]


@dataclass(frozen=True)
class Ranking:
    """A row of a table, and the authors from nearest to farthest. Scores are negated distances."""

    name: str
    candidates: tuple[Candidate, ...]


@dataclass(frozen=True)
class Classification(Displayed):
    results: tuple[Ranking, ...]
    basis: str
    findings: tuple[Finding, ...]


@dataclass(frozen=True)
class Loading:
    """How a feature correlates with a component, from −1 to 1."""

    feature: str
    weight: float


@dataclass(frozen=True)
class Component:
    """A principal component's share of the variance, the range to draw, each item's score and the extreme loadings."""

    share: float
    low: float
    high: float
    scores: tuple[float, ...]
    loadings: tuple[Loading, ...]


@dataclass(frozen=True)
class Node:
    """A leaf (with its item's number) or a fork, drawn at `height` above the leaves and on a fractional `row`.

    `author` is set when all texts below have the same one. `support` is the share of trees that have this fork.
    """

    parent: int | None
    row: float
    height: float
    item: int | None
    author: str | None
    support: float | None


@dataclass(frozen=True)
class Tree:
    """`order` lists the items from the first row to the last, and `height` is the root's."""

    order: tuple[int, ...]
    height: float
    nodes: tuple[Node, ...]


@dataclass(frozen=True)
class Distances:
    """Rows and columns follow the items. The colour scale runs from `low` to `high`."""

    values: tuple[tuple[float, ...], ...]
    low: float
    high: float


@dataclass(frozen=True)
class Edge:
    source: str
    target: str
    weight: int


@dataclass(frozen=True)
class TextMap(Drawn):
    """`counted` names the features, and `basis` the distance too. The consensus and edges span `feature_counts`."""

    items: tuple[Item, ...]
    is_sampled: bool
    counted: str
    basis: str
    x: Component
    y: Component
    tree: Tree
    consensus: Tree
    feature_counts: tuple[int, ...]
    distances: Distances
    edges: tuple[Edge, ...]
    findings: tuple[Finding, ...]


@dataclass(frozen=True)
class Keyword:
    """The shares of each side's slices that have the word. `zeta` is the first less the second."""

    word: str
    zeta: float
    first_share: float
    second_share: float


@dataclass(frozen=True)
class Keywords(Drawn):
    """Words that the first side prefers and avoids, strongest first."""

    first: tuple[str, ...]
    second: tuple[str, ...]
    slice_words: int
    first_slices: int
    second_slices: int
    preferred: tuple[Keyword, ...]
    avoided: tuple[Keyword, ...]
    findings: tuple[Finding, ...]
