"""How texts lie among each other, and which words part two authors."""

from dataclasses import dataclass

from whowrote.results.attribution import Finding


@dataclass(frozen=True)
class Item:
    """A text or a sample of one. The author is None for a questioned or unlabelled text; `label` is unique."""

    author: str | None
    title: str
    label: str


@dataclass(frozen=True)
class FrequencyTable:
    """Percentages, with a row for each item and a column for each feature, commonest first."""

    items: tuple[Item, ...]
    features: tuple[str, ...]
    values: tuple[tuple[float, ...], ...]


@dataclass(frozen=True)
class Clusters:
    """`agreement` is the adjusted Rand index between the groups and the authors, where texts have authors."""

    groups: tuple[tuple[Item, ...], ...]
    agreement: float | None
    basis: str
    findings: tuple[Finding, ...]


@dataclass(frozen=True)
class Place:
    """Where a text lies on the first two components, or how a feature correlates with them."""

    label: str
    x: float
    y: float


@dataclass(frozen=True)
class Axis:
    """A principal component: its share of the variance, and the range to draw."""

    share: float
    low: float
    high: float


@dataclass(frozen=True)
class Components:
    """`points` follow the items. `loadings` are the features that pull hardest in each direction."""

    x: Axis
    y: Axis
    points: tuple[Place, ...]
    loadings: tuple[Place, ...]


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
class TextMap:
    """`basis` says what was counted and measured. The consensus and the edges span the `feature_counts`."""

    items: tuple[Item, ...]
    basis: str
    components: Components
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
class Keywords:
    """Words that the first side prefers and avoids, strongest first. `reach` is the half-width of the chart."""

    first: tuple[str, ...]
    second: tuple[str, ...]
    slice_words: int
    first_slices: int
    second_slices: int
    preferred: tuple[Keyword, ...]
    avoided: tuple[Keyword, ...]
    reach: float
    findings: tuple[Finding, ...]
