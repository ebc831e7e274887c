"""Transition heatmaps as tables of coloured cells."""

from collections.abc import Sequence
from dataclasses import replace
from html import escape

from whowrote.present.palette import LIGHT, author_colours
from whowrote.present.report.dossier import Dossier
from whowrote.present.report.markup import Content, Html, author, drawn, named, tag
from whowrote.present.transitions import MOST_STATES, Grid, Legend, PullView, TransitionsView, transitions_view
from whowrote.results.transitions import State, Transitions

_STEPS = 20
_RAMPS = {"pair": ("var(--second)", LIGHT.paper, "var(--first)"), "contrast": LIGHT.contrast, "shares": LIGHT.ramp}
"""A cell's class is its ramp's initial and its step, as in s7."""
_SIGNED_FROM = 0.5  # so that a map printed in grey still shows which way its strong cells go


def heatmap_rules() -> str:
    """The colour of each step, and the place of the mark that follows the pointer in every map of a text."""
    rules = []
    for name, stops in _RAMPS.items():
        for step in range(_STEPS + 1):
            place = step / _STEPS * (len(stops) - 1)
            low = min(int(place), len(stops) - 2)
            rules.append(
                f".{name[0]}{step}{{background:color-mix(in lab,{stops[low + 1]} {place - low:.0%},{stops[low]})}}"
            )
    for place in range(1, MOST_STATES + 1):
        rules.append(f".transitions:has(.map tr:nth-child({place + 1}):hover){{--row:{place}}}")
        rules.append(f".transitions:has(.map td:nth-child({place + 1}):hover){{--column:{place}}}")
    return "".join(rules)


def pair_colours(first: str, second: str) -> str:
    return f"--first:{first};--second:{second}"


def shade_class(ramp: str, shade: float) -> str:
    return f"{ramp[0]}{round((shade if ramp == 'shares' else (shade + 1) / 2) * _STEPS)}"


def transitions_section(dossier: Dossier, result: Transitions) -> Content:
    """Among many texts, each has the maps of its own two authors."""
    pair = (result.pull.first, result.pull.second) if result.pull else ()
    known = (heatmap for heatmap in result.known if dossier.is_single or not pair or heatmap.author in pair)
    heatmaps = (result.questioned, *known)
    colours, view = author_colours(dossier.colour_order, pair), transitions_view(result, heatmaps)
    panels = [
        ("The questioned text" if heatmap.author is None else author(heatmap.author, colours), panel)
        for heatmap, panel in zip(heatmaps, view.panels, strict=True)
    ]

    def maps(guide: str, grids: Sequence[Grid]) -> Content:
        figures = (
            _figure(heading, result.states, grid, panel.details if dossier.is_single else ())
            for (heading, panel), grid in zip(panels, grids, strict=True)
        )
        legends = dict.fromkeys(grid.legend for grid in grids)
        return [tag("p.note", guide), tag("div.maps", figures), map(_legend, legends)]

    pull = _pull(dossier, result, view.pull, colours) if view.pull else None
    shares = maps(view.shares_guide, [panel.shares for _, panel in panels])
    return tag(
        "div.transitions",
        (tag("p.note", finding.message) for finding in result.findings),
        pull,
        maps(view.differences_guide, [panel.differences for _, panel in panels]),
        tag("details", tag("summary", "The probabilities themselves"), shares),
        style=f"--side:{len(result.states) + 1};" + (pair_colours(*map(colours.__getitem__, pair)) if pair else ""),
    )


def side_by_side(result: Transitions, view: TransitionsView) -> Content:
    """The maps of a text and of its one known author."""
    grids = [panel.differences for panel in view.panels]
    figures = (
        _figure(named(name), result.states, grid, panel.details)
        for name, grid, panel in zip((result.name, *result.authors), grids, view.panels, strict=True)
    )
    parts = [tag("p.note", view.differences_guide), tag("div.maps", figures), (_legend(grid.legend) for grid in grids)]
    return tag("div.transitions", parts, style=f"--side:{len(result.states) + 1}")


def _pull(dossier: Dossier, result: Transitions, view: PullView, colours: dict[str, str]) -> Content:
    strongest = view.strongest
    if not dossier.excerpts:
        strongest = replace(strongest, columns=tuple(one for one in strongest.columns if one.label != "As in"))
    figure = _figure(view.title, result.states, view.grid, view.details if dossier.is_single else ())
    return [
        tag("p", result.pull.sentence) if result.pull else None,
        tag("p.note", result.record.sentence) if result.record else None,
        tag("div.pull", tag("div", figure, _legend(view.grid.legend)), tag("div", drawn(strongest, colours))),
        tag("p.note", view.guide),
    ]


def _figure(heading: Content, states: Sequence[State], grid: Grid, details: Sequence[str]) -> Html:
    ramp, size = grid.legend.colours, len(states)
    classes = {shade: shade_class(ramp, shade) for shade in set(grid.shades) if shade is not None}
    signs = {shade: "+" if shade > 0 else "−" for shade in classes if ramp == "pair" and abs(shade) >= _SIGNED_FROM}
    dots, titles = set(grid.dots), [f' title="{escape(detail)}"' for detail in details] or [""] * size**2
    # A cell needs no closing tag, and there are many.
    cells = [
        "<td>"
        if shade is None
        else f"<td class={classes[shade]}{title}>{'•' if cell in dots else signs.get(shade, '')}"
        for cell, (shade, title) in enumerate(zip(grid.shades, titles, strict=True))
    ]
    head = tag("tr", tag("td.corner"), (tag("th", state.label, scope="col") for state in states))
    rows = (
        tag("tr", tag("th", state.label, scope="row"), Html("".join(cells[row * size : (row + 1) * size])))
        for row, state in enumerate(states)
    )
    caption = tag("figcaption", tag("b", heading), tag("div.note", grid.note))
    return tag("figure", caption, tag("div.square", tag("table.map", head, rows)))


def _legend(legend: Legend) -> Html:
    def key(shade: float, label: Content) -> Html:
        return tag("span", tag(f"i.{shade_class(legend.colours, shade)}"), label)

    keys = [key(tick.place, tick.label) for tick in legend.ticks]
    if len(keys) == 1:
        keys = [key(-1, None), key(-0.5, None), key(0.1, legend.ticks[0].label), key(0.5, None), key(1, None)]
    absent = tag("span", tag("i.unseen"), legend.absent)
    return tag("p.legend", tag("b", named(legend.label)), keys, tag("b", named(legend.opposite)), absent)
