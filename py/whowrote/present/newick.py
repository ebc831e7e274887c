"""Trees in the Newick format, which FigTree, iTOL, ape and Biopython read."""

from whowrote.results.exploration import TextMap


def newick(text_map: TextMap, consensus: bool = False) -> str:
    """The Ward tree with its branch lengths, or the consensus tree with each fork's support as its label."""
    nodes = (text_map.consensus if consensus else text_map.tree).nodes
    children: dict[int | None, list[int]] = {}
    for number in sorted(range(len(nodes)), key=lambda number: nodes[number].row):
        children.setdefault(nodes[number].parent, []).append(number)
    # A tree may be too deep for recursion, so each node is written after those below it.
    downwards = list(children[None])
    for number in downwards:
        downwards += children.get(number, ())
    written: dict[int, str] = {}
    for number in reversed(downwards):
        node = nodes[number]
        if node.item is None:
            support = "" if node.support is None else f"{node.support:g}"
            written[number] = f"({','.join(map(written.pop, children[number]))}){support}"
        else:
            written[number] = "'{}'".format(text_map.items[node.item].label.replace("'", "''"))
        if not consensus and node.parent is not None:
            written[number] += f":{nodes[node.parent].height - node.height:.6g}"
    return f"{written[downwards[0]]};\n"
