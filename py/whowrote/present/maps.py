"""What is said and shown of maps, trees, groups and a table's rankings."""

from collections.abc import Sequence
from dataclasses import dataclass

from whowrote.present.display import Table, Tick, names, numbers
from whowrote.present.opinions import leading_scores
from whowrote.present.rounding import decimals, figure, percent
from whowrote.present.wording import counted
from whowrote.results.attribution import Finding
from whowrote.results.exploration import Classification, Component, TextMap, Tree

TABLE_FEATURES = "features of the table"
# What has ignored a setting.
MAP, GROUPS, RANKINGS, TABLE = "the map and the trees", "the groups", "a table’s rankings", "the table of frequencies"


@dataclass(frozen=True)
class ComponentView:
    name: str
    loadings: Table


@dataclass(frozen=True)
class MapView:
    """`noun` is what an item is. `supports` follow the consensus tree's nodes."""

    noun: str
    basis: str
    x: ComponentView
    y: ComponentView
    consensus_caption: str
    supports: tuple[str, ...]
    distances: tuple[Tick, ...]


def features_counted(count: int, kind: str, *, is_listed: bool, culling: int) -> str:
    widespread = f" found in {culling}% of the texts" if culling else ""
    return f"the {count:,} {'listed' if is_listed else 'commonest'} {kind}{widespread}"


def basis(distance: str, features: str) -> str:
    return f"{distance} on {features}"


def short_texts(texts: Sequence[str], enough: int) -> Finding:
    subject = f"{texts[0]} has" if len(texts) == 1 else f"{len(texts):,} texts, such as {texts[0]}, have"
    message = f"{subject} fewer than {enough} words, which leaves much to chance. Use longer texts if you can."
    return Finding("short-texts", message)


def map_view(result: TextMap) -> MapView:
    noun, counts = "sample" if result.is_sampled else "text", result.feature_counts
    low, high = result.distances.low, result.distances.high
    marks = (("≤ ", low), ("", (low + high) / 2), ("≥ ", high))
    return MapView(
        noun,
        f"{counted(len(result.items), noun)}. {result.basis}.",
        _component(1, result.x),
        _component(2, result.y),
        f"The groups found in at least half of {len(counts)} trees, grown on {counts[0]:,} to {counts[-1]:,} features. "
        "A percentage says in how many; the branches’ lengths mean nothing.",
        fork_labels(result.consensus),
        tuple(Tick(value, sign + figure(value)) for sign, value in marks),
    )


def fork_labels(tree: Tree) -> tuple[str, ...]:
    """Each node's support, or else its height."""
    return tuple(figure(node.height) if node.support is None else percent(node.support) for node in tree.nodes)


def classification_view(result: Classification) -> Table:
    rankings = [ranking.candidates for ranking in result.results]
    best, second = leading_scores(rankings)
    columns = (
        names("Text", (ranking.name for ranking in result.results)),
        names("Nearest", (ranking[0].author for ranking in rankings)),
        best,
        names("Runner-up", (ranking[1].author if len(ranking) > 1 else None for ranking in rankings)),
        second,
    )
    note = f"{result.basis}. A score is minus the distance. Someone is nearest even if none of them wrote it."
    return Table("Nearest authors", columns, note)


def _component(number: int, component: Component) -> ComponentView:
    columns = (
        names("Feature", (one.feature for one in component.loadings)),
        numbers("Loading", (one.weight for one in component.loadings), figure),
    )
    name = f"Component {number} ({decimals(100 * component.share, 1)}% of the variance)"
    return ComponentView(name, Table(f"Loadings on component {number}", columns))
