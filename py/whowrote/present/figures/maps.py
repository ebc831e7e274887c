"""The texts on their first two principal components, and all their distances."""

from collections.abc import Sequence
from itertools import product

import numpy as np
from matplotlib.axes import Axes
from matplotlib.colors import LinearSegmentedColormap
from matplotlib.figure import Figure
from matplotlib.text import Text
from matplotlib.transforms import Bbox

from whowrote.maths.arrays import Floats
from whowrote.present.figures.canvas import MARKERS, canvas, colours_of, name
from whowrote.present.maps import map_view
from whowrote.present.palette import LIGHT
from whowrote.results.exploration import TextMap

_MOST_NAMED = 30
_MOST_LABELS = 120
_LEGEND_ROWS = 24
_RISES = (0, 9, -9, 18, -18, 27, -27, 36, -36)  # points


def components(result: TextMap) -> Figure:
    """Texts without an author are named first, and the others if there are few."""
    view, authors = map_view(result), [item.author for item in result.items]
    colours, order = colours_of(authors), list(dict.fromkeys(authors))
    legend_columns = -(-len(order) // _LEGEND_ROWS)
    figure = canvas("Map of the texts", f"Principal components of {result.counted}.", 5, 5.8 + 1.4 * legend_columns)
    axes, places = figure.add_subplot(), np.array([result.x.scores, result.y.scores])
    handles = []
    for number, author in enumerate(order):
        own = places[:, [one == author for one in authors]]
        marker, fill = (MARKERS[number % len(MARKERS)], colours[author]) if author else ("o", "none")
        handles.append(axes.scatter(own[0], own[1], s=26, marker=marker, facecolors=fill, edgecolors=colours[author]))
    axes.set(xlabel=view.x.name, ylabel=view.y.name)
    axes.set(xlim=(result.x.low, result.x.high), ylim=(result.y.low, result.y.high))
    labels = [name(author or "No author given") for author in order]
    axes.legend(handles, labels, loc="upper left", bbox_to_anchor=(1.02, 1), ncols=legend_columns)
    named = [at for at, author in enumerate(authors) if author is None]
    named += [at for at, author in enumerate(authors) if author and len(authors) <= _MOST_NAMED]
    _label(axes, [(name(result.items[at].title), places[:, at]) for at in named[:_MOST_NAMED]], places.T)
    return figure


def _label(axes: Axes, names: Sequence[tuple[str, Floats]], dots: Floats) -> None:
    """Each name takes the nearest place that is free and in the frame, and is left out if there is none."""
    axes.figure.draw_without_rendering()  # type: ignore[union-attr]
    taken = [Bbox.from_bounds(x - 3, y - 3, 6, 6) for x, y in axes.transData.transform(dots)]
    for words, (x, y) in names:
        for rise, side in product(_RISES, (1, -1)):
            line = {"arrowstyle": "-", "color": LIGHT.muted, "linewidth": 0.4, "relpos": (side < 0, 0.5)}
            label = axes.annotate(words, (x, y), (6 * side, rise), textcoords="offset points", arrowprops=line)
            label.set(fontsize=7, va="center", ha="left" if side > 0 else "right", in_layout=False, zorder=0)
            label.get_window_extent()  # places it
            box = Text.get_window_extent(label)
            if not box.count_overlaps(taken) and axes.bbox.contains(*box.min) and axes.bbox.contains(*box.max):
                taken.append(box)
                break
            label.remove()


def distances(result: TextMap) -> Figure:
    view, order = map_view(result), list(result.tree.order)
    labels = [name(result.items[item].label) for item in order] if len(order) <= _MOST_LABELS else []
    side = float(np.clip(0.11 * len(order), 3.5, 13)) + 0.06 * max(map(len, labels), default=0)
    figure = canvas(f"Distances between {view.noun}s", f"{view.basis} In the order of the tree.", side, side + 1)
    axes, colours = figure.add_subplot(), LinearSegmentedColormap.from_list("", LIGHT.ramp[::-1])
    values = np.array(result.distances.values)[np.ix_(order, order)]
    image = axes.imshow(values, cmap=colours, vmin=result.distances.low, vmax=result.distances.high)
    axes.set_xticks(range(len(labels)), labels, rotation=90)
    axes.set_yticks(range(len(labels)), labels)
    axes.tick_params(length=0, labelsize=6 if len(order) > _MOST_NAMED else 8)
    axes.spines[:].set_visible(False)
    bar = figure.colorbar(image, shrink=0.4)
    bar.set_ticks([tick.place for tick in view.distances], labels=[tick.label for tick in view.distances])
    return figure
