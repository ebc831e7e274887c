"""Each author's score along a text, under a band that says whose each segment is."""

import numpy as np
from matplotlib.figure import Figure
from matplotlib.lines import Line2D
from matplotlib.ticker import StrMethodFormatter

from whowrote.present.figures.canvas import MARKERS, canvas, colours_of, name
from whowrote.present.palette import LIGHT
from whowrote.present.rolling import rolling_view
from whowrote.results.rolling import Rolling

_MOST_LABELS = 50
_MARKERS_A_LINE = 10


def scores(result: Rolling) -> Figure:
    named, is_divided = rolling_view(result).prominent, result.segments[0].label is not None
    colours = colours_of(result.authors, named) | {None: LIGHT.rule}
    figure = canvas(f"{result.name}, by {result.method.title}", f"{result.sentence} {result.basis}", 3.4 + is_divided)
    band, axes = figure.subplots(2, sharex=True, height_ratios=(1, 18))
    for one in result.segments:
        fill, hatch = colours[one.author], "////" if one.copied else None
        band.barh(0, one.end - one.start, left=one.start, facecolor=fill, hatch=hatch, edgecolor=LIGHT.paper)
    band.set_axis_off()

    values = np.array([one.scores or [np.nan] * len(result.authors) for one in result.windows])
    spans = np.array([(one.start, one.end) for one in result.windows])
    middles, keys = spans.mean(axis=1), {}
    for place, author in enumerate(result.authors):
        course = (spans.ravel(), values[:, place].repeat(2)) if is_divided else (middles, values[:, place])
        if author not in named:
            axes.plot(*course, color=LIGHT.rule, linewidth=0.8, zorder=1)
            continue
        colour, marker = colours[author], MARKERS[named.index(author) % len(MARKERS)]
        every = -(-len(middles) // (_MOST_LABELS if is_divided else _MARKERS_A_LINE))
        axes.plot(*course, color=colour, linewidth=1.5)
        axes.plot(middles[::every], values[::every, place], marker, color=colour, markersize=4)
        keys[author] = Line2D([], [], color=colour, marker=marker, markersize=4)
    band.legend([keys[one] for one in named], [*map(name, named)], loc="lower left", bbox_to_anchor=(0, 1), ncols=4)

    axes.set(xlim=(0, result.words), ylabel=result.method.score_label)
    if is_divided:
        ticks: list[tuple[float, str]] = []
        for one in result.segments:
            middle = (one.start + one.end) / 2
            if not ticks or middle - ticks[-1][0] >= result.words / _MOST_LABELS:
                ticks.append((middle, name(one.label or "")))
        axes.set_xticks([place for place, _ in ticks], [label for _, label in ticks], rotation=90, fontsize=7)
    else:
        axes.xaxis.set_major_formatter(StrMethodFormatter("{x:,.0f}"))
        axes.set_xlabel("Words from the start")
    for one in result.segments[1:]:
        axes.axvline(one.start, color=LIGHT.rule, linewidth=0.6, zorder=0)
    return figure
