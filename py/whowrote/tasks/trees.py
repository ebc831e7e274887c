"""Trees laid out for drawing, with a leaf on each row."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from whowrote.maths.linkage import Clade, Merge, clades, consensus
from whowrote.results.exploration import Item, Node, Tree


@dataclass(eq=False)
class _Branch:
    leaves: list[int]
    author: str | None
    height: float = 0.0
    support: float | None = None
    children: list[_Branch] = field(default_factory=list)


def ward_tree(merges: Sequence[Merge], items: Sequence[Item]) -> Tree:
    heights = {clade: merge.height for clade, merge in zip(clades(merges), merges, strict=True)}
    return _laid_out(items, range(len(items)), heights, {})


def consensus_tree(trees: Sequence[Sequence[Merge]], items: Sequence[Item], order: Sequence[int]) -> Tree:
    """A fork stands one step above its highest child. Leaves keep the given order as far as the forks allow."""
    supports = consensus(trees)
    return _laid_out(items, order, dict.fromkeys(supports), supports)


def _laid_out(
    items: Sequence[Item], order: Sequence[int], heights: Mapping[Clade, float | None], supports: Mapping[Clade, float]
) -> Tree:
    leaves = [_Branch([leaf], item.author) for leaf, item in enumerate(items)]
    tops = leaves.copy()
    forks = []
    for clade in sorted(heights, key=int.bit_count):
        children = list(dict.fromkeys(tops[leaf] for leaf in order if clade >> leaf & 1))
        height = heights[clade]
        fork = _Branch(
            [leaf for child in children for leaf in child.leaves],
            children[0].author if len({child.author for child in children}) == 1 else None,
            max(child.height for child in children) + 1 if height is None else height,
            supports.get(clade),
            children,
        )
        forks.append(fork)
        for leaf in fork.leaves:
            tops[leaf] = fork

    root = forks[-1]
    rows = {leaves[leaf]: float(row) for row, leaf in enumerate(root.leaves)}
    for fork in forks:
        rows[fork] = (rows[fork.children[0]] + rows[fork.children[-1]]) / 2
    parents = {child: number for number, fork in enumerate(forks, len(leaves)) for child in fork.children}
    nodes = (
        Node(parents.get(one), rows[one], one.height, None if one.children else at, one.author, one.support)
        for at, one in enumerate(leaves + forks)
    )
    return Tree(tuple(root.leaves), root.height, tuple(nodes))
