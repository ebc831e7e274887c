"""Transition heatmaps as tables of coloured cells."""

from collections.abc import Callable, Sequence

import numpy as np

from whowrote.present.report.markup import Content, Html, named, table, tag
from whowrote.results.transitions import Heatmap, PullMap, State, Tick, Transitions

STEPS = 12
_RAMPS = {
    "s": ("#fbf9e9", "#b5dcc3", "#53a8a0", "#1b6570", "#0c2a3d"),
    "a": ("#ffffff", "#0072b2"),
    "b": ("#ffffff", "#d55e00"),
}
"""Shares, and pulls towards the first and the second author. A cell's class is its ramp and its step, as in s7."""
_SIGNED_FROM = 0.35
_STRONGEST_PULLS = 4


def colour_rules() -> str:
    rules = []
    for name, stops in _RAMPS.items():
        channels = zip(*(bytes.fromhex(stop[1:]) for stop in stops), strict=True)
        places = np.linspace(0, len(stops) - 1, STEPS + 1)
        colours = np.array([np.interp(places, range(len(stops)), channel) for channel in channels]).round().T
        rules += [f".{name}{step}{{background:#{bytes(map(int, rgb)).hex()}}}" for step, rgb in enumerate(colours)]
    return "".join(rules)


def pull_class(shade: float) -> str:
    return f"{'a' if shade >= 0 else 'b'}{round(abs(shade) * STEPS)}"


def _share_class(shade: float) -> str:
    return f"s{round(shade * STEPS)}"


def heatmaps(result: Transitions, known: Sequence[Heatmap], *, excerpts: bool) -> Content:
    """The questioned text, the pull map, and the given authors."""
    pull = result.pull
    own, authors = _heatmap(result, result.questioned), [_heatmap(result, heatmap) for heatmap in known]
    if pull is None:
        return tag("div.maps", own, authors)
    strongest = [tag("p", pull.sentence), _strongest(result, pull, excerpts)]
    return [tag("div.maps", own, _pull_map(result, pull)), strongest, tag("div.maps", authors)]


def _heatmap(result: Transitions, heatmap: Heatmap) -> Html:
    cells = [
        f'<td class={_share_class(shade)} title="{count:,}; {probability:.1%}"></td>' if count else "<td></td>"
        for count, probability, shade in zip(heatmap.counts, heatmap.probabilities, heatmap.shades, strict=True)
    ]
    title = named(heatmap.author) if heatmap.author is not None else "The questioned text"
    caption = [tag("b", title), f" {heatmap.total:,} pairs"]
    return _figure(caption, result.states, cells, _legend(result.legend, _share_class))


def _pull_map(result: Transitions, pull: PullMap) -> Html:
    cells = [
        f'<td class={pull_class(shade)} title="{value:+.2f}">{_sign(shade)}</td>' if count else "<td></td>"
        for count, value, shade in zip(result.questioned.counts, pull.pulls, pull.shades, strict=True)
    ]
    caption = [tag("b", "Pull"), " towards ", named(pull.first), " (blue, +) or ", named(pull.second), " (orange, −)"]
    return _figure(caption, result.states, cells, _legend(pull.legend, pull_class))


def _sign(shade: float) -> str:
    return "" if abs(shade) < _SIGNED_FROM else "+" if shade > 0 else "−"


def _figure(caption: Content, states: Sequence[State], cells: Sequence[str], legend: Html) -> Html:
    size = len(states)
    head = tag("tr", tag("td.corner"), (tag("th", state.label, scope="col") for state in states))
    rows = (
        tag("tr", tag("th", state.label, scope="row"), Html("".join(cells[row * size : (row + 1) * size])))
        for row, state in enumerate(states)
    )
    return tag("figure", tag("figcaption", caption), tag("table.map", head, rows), legend)


def _legend(ticks: Sequence[Tick], colour: Callable[[float], str]) -> Html:
    keys = (tag("span", tag(f"i.{colour(tick.shade)}"), tick.label) for tick in ticks)
    return tag("p.legend", keys, tag("span", tag("i.unseen"), "not seen"))


def _strongest(result: Transitions, pull: PullMap, excerpts: bool) -> Html | None:
    header = ["Pair", "Count", ["Under ", named(pull.first)], ["Under ", named(pull.second)], "Pull", "Favours"]
    rows: list[list[Content]] = [
        [
            tag("code", map(named, result.labels(cell))),
            f"{result.questioned.counts[cell]:,}",
            f"{pull.first_probabilities[cell]:.2%}",
            f"{pull.second_probabilities[cell]:.2%}",
            f"{pull.pulls[cell]:+,.1f}".replace("-", "−"),
            named(pull.first if pull.pulls[cell] > 0 else pull.second),
            *([named(result.questioned.words[cell])] if excerpts else []),
        ]
        for cell in pull.strongest(_STRONGEST_PULLS)
    ]
    return table([*header, *(["As in"] if excerpts else [])], rows, numbers=(1, 2, 3, 4)) if rows else None
