"""Ward's hierarchical clustering, and what can be read from its trees."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from whowrote.maths.arrays import Floats, Ints

Clade = int
"""A set of leaves, as bits."""


@dataclass(frozen=True)
class Merge:
    """The joining of two groups, each named by one of its leaves. The joined group goes by `first`."""

    first: int
    second: int
    height: float


def ward(distances: Floats, *, squared: bool = True) -> list[Merge]:
    """The merges from the lowest up, by nearest-neighbour chains. Squared is SciPy's ward; unsquared, R's ward.D."""
    costs = distances**2 if squared else distances.copy()
    np.fill_diagonal(costs, np.inf)
    sizes = np.ones(len(costs))
    merges: list[Merge] = []
    chain: list[int] = []
    while len(merges) < len(costs) - 1:
        chain = chain or [0]
        row = costs[chain[-1]]
        nearest = int(row.argmin())
        if len(chain) == 1 or row[nearest] < row[chain[-2]]:
            chain.append(nearest)
            continue
        first, second = sorted((chain.pop(), chain.pop()))
        cost = float(costs[first, second])
        joined = (sizes + sizes[first]) * costs[first] + (sizes + sizes[second]) * costs[second] - sizes * cost
        sizes[first] += sizes[second]
        joined /= sizes + sizes[first]
        # Rounding must not let a group's next merge sink below this one.
        costs[first] = costs[:, first] = np.maximum(joined, cost)
        costs[second] = costs[:, second] = np.inf
        merges.append(Merge(first, second, cost**0.5 if squared else cost))
    return sorted(merges, key=lambda merge: merge.height)


def cut(merges: Sequence[Merge], groups: int) -> Ints:
    """Each leaf's group, named by its first leaf."""
    labels = np.arange(len(merges) + 1, dtype=np.intp)
    for merge in reversed(merges[: len(labels) - groups]):
        labels[merge.second] = labels[merge.first]
    return labels


def clades(merges: Sequence[Merge]) -> list[Clade]:
    """The leaves under each merge."""
    members = [1 << leaf for leaf in range(len(merges) + 1)]
    found = []
    for merge in merges:
        members[merge.first] |= members[merge.second]
        found.append(members[merge.first])
    return found


def consensus(trees: Sequence[Sequence[Merge]]) -> dict[Clade, float]:
    """The clades in at least half of the trees, with their shares. Two that cross, at half each, both go."""
    counts = Counter(clade for tree in trees for clade in clades(tree))
    halves = [clade for clade, count in counts.items() if 2 * count == len(trees)]
    crossed = {one for one in halves if any(one & other not in (0, one, other) for other in halves)}
    return {
        clade: count / len(trees) for clade, count in counts.items() if 2 * count >= len(trees) and clade not in crossed
    }


def adjusted_rand_index(first: Sequence[object], second: Sequence[object]) -> float:
    """How far two groupings agree: 1 when wholly, about 0 by chance."""

    def pairs(labels: Sequence[object]) -> int:
        return sum(size * (size - 1) // 2 for size in Counter(labels).values())

    expected = pairs(first) * pairs(second) / max(pairs([0] * len(first)), 1)
    most = (pairs(first) + pairs(second)) / 2
    return (pairs(list(zip(first, second, strict=True))) - expected) / (most - expected) if most > expected else 1.0
