"""Which character follows which."""

from collections.abc import Sequence

import numpy as np
from matplotlib.axes import Axes
from matplotlib.colors import LinearSegmentedColormap
from matplotlib.figure import Figure

from whowrote.present.figures.canvas import canvas, colours_of, name, plain
from whowrote.present.palette import LIGHT
from whowrote.present.transitions import Grid, transitions_view
from whowrote.results.transitions import State, Transitions

_SIDE = 3.9  # inches


def differences(result: Transitions) -> Figure:
    view = transitions_view(result)
    grids = [(view.pull.title, view.pull.grid)] if view.pull else []
    grids += [(panel.title, panel.differences) for panel in view.panels]
    caption = [
        view.pull.guide if view.pull else "",
        view.differences_guide,
        result.record.sentence if result.record else "",
    ]
    title = result.pull.sentence if result.pull else f"Transitions in {result.name}"
    return _maps(result, title, " ".join(filter(None, caption)), grids)


def probabilities(result: Transitions) -> Figure:
    view = transitions_view(result)
    grids = [(panel.title, panel.shares) for panel in view.panels]
    return _maps(result, "Which character follows which", view.shares_guide, grids)


def _maps(result: Transitions, title: str, caption: str, grids: Sequence[tuple[str, Grid]]) -> Figure:
    columns = 2 if len(grids) <= 4 else 3
    rows = -(-len(grids) // columns)
    figure = canvas(title, caption, rows * (_SIDE + 0.9), columns * _SIDE)
    pair = (result.pull.second, result.pull.first) if result.pull else (None, None)
    colours = colours_of(result.authors, [author for author in pair if author])
    ramps = {
        "pair": (colours[pair[0]], LIGHT.paper, colours[pair[1]]),
        "contrast": LIGHT.contrast,
        "shares": LIGHT.ramp,
    }
    for place, (heading, grid) in enumerate(grids, 1):
        axes = figure.add_subplot(rows, columns, place)
        axes.set_title(name(heading) + f"\n{grid.note}", fontsize=9)
        _draw(axes, result.states, grid, ramps[grid.legend.colours])
    return figure


def _draw(axes: Axes, states: Sequence[State], grid: Grid, ramp: Sequence[str]) -> None:
    size, legend = len(states), grid.legend
    colours = LinearSegmentedColormap.from_list("", ramp).with_extremes(bad=LIGHT.absent)
    shades, edges = np.array(grid.shades, np.float64).reshape(size, size), np.arange(size + 1) - 0.5
    mesh = axes.pcolormesh(edges, edges, shades, cmap=colours, vmin=0 if legend.colours == "shares" else -1, vmax=1)
    rows, columns = np.divmod(np.array(grid.dots, np.intp), size)
    axes.scatter(columns, rows, s=5, color=LIGHT.paper, edgecolors=LIGHT.ink, linewidths=0.4)
    labels = [plain(state.label) for state in states]
    axes.set_xticks(range(size), labels)
    axes.set_yticks(range(size), labels)
    axes.set(aspect="equal", xlim=(-0.5, size - 0.5), ylim=(size - 0.5, -0.5))
    axes.tick_params(length=0, labelsize=6, labeltop=True, labelbottom=False, pad=2)
    axes.spines[:].set_visible(False)
    bar = axes.figure.colorbar(mesh, ax=axes, location="bottom", shrink=0.8, aspect=30, pad=0.02)
    bar.set_ticks([tick.place for tick in legend.ticks], labels=[tick.label for tick in legend.ticks], fontsize=7)
    bar.set_label("        ".join(map(name, filter(None, (legend.label, legend.opposite)))), fontsize=8)
    bar.ax.spines[:].set_visible(False)
