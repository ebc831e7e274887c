"""A tree with its root on the left and a text on each row."""

from typing import Any

from matplotlib.collections import LineCollection
from matplotlib.figure import Figure

from whowrote.present.figures.canvas import canvas, colours_of, name
from whowrote.present.maps import map_view
from whowrote.present.palette import LIGHT
from whowrote.results.exploration import TextMap


def tree(result: TextMap, *, consensus: bool) -> Figure:
    view, drawn = map_view(result), result.consensus if consensus else result.tree
    title, caption = ("Consensus tree", view.consensus_caption) if consensus else ("Tree", "Ward’s linkage.")
    figure = canvas(title, f"{view.basis} {caption}", 0.8 + 0.16 * len(drawn.order))
    axes, colours = figure.add_subplot(), colours_of([item.author for item in result.items]) | {None: LIGHT.muted}
    lines, strokes = [], []
    for number, node in enumerate(drawn.nodes):
        if node.parent is None:
            continue
        parent = drawn.nodes[node.parent]
        corner = (parent.height, node.row)
        lines += [[(parent.height, parent.row), corner], [corner, (node.height, node.row)]]
        strokes += [colours[parent.author], colours[node.author]]
        if consensus and node.support is not None:
            place: dict[str, Any] = {"xytext": (-2, 2), "textcoords": "offset points", "ha": "right"}
            axes.annotate(view.supports[number], (node.height, node.row), fontsize=6, color=LIGHT.muted, **place)
    axes.add_collection(LineCollection(lines, colors=strokes, linewidths=1, capstyle="projecting", clip_on=False))
    items = [result.items[item] for item in drawn.order]
    axes.scatter([0] * len(items), range(len(items)), 12, [colours[item.author] for item in items], clip_on=False)
    axes.set_yticks(range(len(items)), [name(item.label) for item in items], fontsize=8)
    axes.set(xlim=(1.02 * drawn.height or 1, 0), ylim=(len(items) - 0.5, -0.5))
    axes.tick_params(axis="y", length=0, labelleft=False, labelright=True, pad=6)
    axes.spines["left"].set_visible(False)
    axes.spines["bottom"].set_visible(not consensus)
    axes.set(xticks=[]) if consensus else axes.set(xlabel="Distance at which groups join")
    return figure
