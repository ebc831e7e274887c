"""Two texts' ratio, and which accounts are linked."""

import numpy as np
from matplotlib.colors import LinearSegmentedColormap
from matplotlib.figure import Figure

from whowrote.present.accounts import linkage_view
from whowrote.present.comparison import comparison_view
from whowrote.present.figures.canvas import canvas, name
from whowrote.present.figures.scales import draw_ratio
from whowrote.present.palette import LIGHT
from whowrote.results.accounts import Linkage
from whowrote.results.comparison import Comparison


def standing(result: Comparison) -> Figure:
    """The pair's ratio on its scale, under those of pairs whose writers are known."""
    view = comparison_view(result)
    caption = f"{view.lengths}. {result.sentence} {view.standing.caption if view.standing else ''}"
    figure = canvas(result.headline, caption, 0.2 + 1.3 * bool(view.scale) + 1.7 * bool(view.standing))
    if view.scale is None:
        return figure
    grid = figure.add_gridspec(2, height_ratios=(2 if view.standing else 0.001, 1))
    draw_ratio(figure.add_subplot(grid[1]), view.scale)
    if view.standing:
        axes, bins = figure.add_subplot(grid[0]), view.standing.bins
        edges = [*(one.start for one in bins), bins[-1].end]
        same, different = [one.same for one in bins], [one.different for one in bins]
        axes.stairs(different, edges, fill=True, color=LIGHT.rule, label=view.standing.different_label)
        axes.stairs(same, edges, color=LIGHT.accent, linewidth=1.5, label=view.standing.same_label)
        axes.axvline(view.standing.place, color=LIGHT.ink, linewidth=2)
        axes.set(xlim=(0, 1), xticks=[], yticks=[])
        axes.spines["left"].set_visible(False)
        axes.legend(loc="lower left", bbox_to_anchor=(0, 1), ncols=2)
    return figure


def links(result: Linkage) -> Figure:
    view = linkage_view(result)
    size, labels = len(view.names), [*map(name, view.names)]
    side = max(2.2 + 0.2 * size, 4)
    figure = canvas(result.headline, f"{view.caption} {result.sentence}", side, side + 0.5)
    axes, shades = figure.add_subplot(), np.where(np.tri(size, k=-1), 0, np.nan)
    for cell in view.cells:
        shades[cell.row, cell.column] = cell.shade
    colours, edges = LinearSegmentedColormap.from_list("", (LIGHT.absent, LIGHT.accent)), np.arange(size + 1) - 0.5
    axes.pcolormesh(edges, edges, shades, cmap=colours, vmin=0, vmax=1, edgecolors=LIGHT.paper, linewidth=0.5)
    linked = [cell for cell in view.cells if cell.is_linked]
    axes.scatter([cell.column for cell in linked], [cell.row for cell in linked], s=14, color=LIGHT.paper)
    axes.set_xticks(range(size - 1), labels[:-1], rotation=90)
    axes.set_yticks(range(1, size), labels[1:])
    axes.set(aspect="equal", xlim=(-0.5, size - 1.5), ylim=(size - 0.5, 0.5))
    axes.tick_params(length=0, labelsize=8)
    axes.spines[:].set_visible(False)
    return figure
