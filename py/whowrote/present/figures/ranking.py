"""Each answer's candidates as bars."""

from matplotlib.axes import Axes
from matplotlib.figure import Figure

from whowrote.present.answers import AnswerView, attribution_view
from whowrote.present.figures.canvas import WIDTH, canvas, colours_of, name, plain
from whowrote.present.figures.scales import draw_ratio
from whowrote.present.palette import LIGHT
from whowrote.results.attribution import Attribution

_MOST_TEXTS = 30


def ranking(result: Attribution) -> Figure:
    view = attribution_view(result)
    shown = list(zip(result.results, view.answers, strict=True))[:_MOST_TEXTS]
    captions = [*dict.fromkeys(own.caption for _, own in shown)]
    captions += [f"The first {len(shown)} texts are shown."] * (len(shown) < len(result.results))
    columns = min(len(shown), 2)
    rows, bars = -(-len(shown) // columns), max(len(own.bars) for _, own in shown)
    title = view.summary or f"{result.results[0].name}: {result.results[0].headline}"
    figure = canvas(title, " ".join(captions), rows * (0.6 + 0.26 * max(bars, 2)), WIDTH + columns - 1)
    colours = colours_of([one.author for answer in result.results for one in answer.candidates])
    for place, (answer, own) in enumerate(shown, 1):
        axes = figure.add_subplot(rows, columns, place)
        if view.summary:
            axes.set_title(f"{name(answer.name)}\n{name(answer.headline)}", fontsize=9)
        if own.scale:
            draw_ratio(axes, own.scale)
        else:
            _draw_bars(axes, own, colours)
    return figure


def _draw_bars(axes: Axes, view: AnswerView, colours: dict[str | None, str]) -> None:
    fills = [colours[bar.author] if bar.author else LIGHT.rule for bar in view.bars]
    drawn = axes.barh(range(len(view.bars)), [bar.length for bar in view.bars], height=0.6, color=fills or None)
    axes.bar_label(drawn, [plain(bar.note) for bar in view.bars], padding=4)
    axes.set_yticks(range(len(view.bars)), [name(bar.label) for bar in view.bars])
    axes.set(xlim=(0, 1.35), ylim=(max(len(view.bars), 1) - 0.5, -0.5), xticks=[])
    axes.tick_params(left=False)
    axes.spines["bottom"].set_visible(False)
