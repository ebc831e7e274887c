"""A likelihood ratio on its scale."""

from matplotlib.axes import Axes

from whowrote.present.figures.canvas import name
from whowrote.present.palette import LIGHT
from whowrote.present.ratio import RatioScale


def draw_ratio(axes: Axes, scale: RatioScale) -> None:
    for band in scale.bands:
        depth = 0.08 + 0.7 * abs((band.start + band.end) / 2 - 0.5)
        axes.barh(0, band.end - band.start, 0.5, band.start, color=(LIGHT.accent, depth), edgecolor=LIGHT.paper)
    axes.plot([scale.place] * 2, [-0.4, 0.4], color=LIGHT.ink, linewidth=2, clip_on=False)
    axes.text(scale.place, 0.5, scale.figure, ha="center", fontweight="bold")
    axes.set_xticks([tick.place for tick in scale.ticks], [tick.label for tick in scale.ticks])
    axes.set(xlim=(0, 1), ylim=(-0.4, 1), yticks=[], xlabel=f"← {name(scale.against)}        {name(scale.towards)} →")
    axes.spines[:].set_visible(False)
