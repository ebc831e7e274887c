"""The words that each side prefers, as bars."""

from matplotlib.figure import Figure

from whowrote.present.figures.canvas import canvas, name
from whowrote.present.keywords import keywords_view
from whowrote.present.palette import LIGHT
from whowrote.results.exploration import Keywords


def zeta(result: Keywords) -> Figure:
    view = keywords_view(result)
    words, zetas = view.strongest.columns[0].texts, [float(one or 0) for one in view.strongest.columns[1].values]
    figure = canvas(view.strongest.title, f"{view.caption} {view.strongest.note}", 1 + 0.17 * len(words))
    axes = figure.add_subplot()
    for row, (word, zeta) in enumerate(zip(words, zetas, strict=True)):
        axes.barh(row, zeta, height=0.7, color=LIGHT.authors[zeta < 0])
        offset, side = (-4, "right") if zeta > 0 else (4, "left")
        axes.annotate(name(word), (0, row), xytext=(offset, 0), textcoords="offset points", ha=side, va="center")
    axes.axvline(0, color=LIGHT.muted, linewidth=0.6)
    axes.set(xlim=(-1, 1), ylim=(len(words), -1), yticks=[])
    axes.set_xlabel(f"← Preferred by {name(view.second)}        Zeta        Preferred by {name(view.first)} →")
    axes.spines["left"].set_visible(False)
    return figure
