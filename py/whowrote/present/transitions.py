"""What is said and shown of which character follows which."""

import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

import numpy as np

from whowrote.evaluation.cross_validation import CrossValidation
from whowrote.maths.arrays import Flags, Floats
from whowrote.present.display import Table, Tick, names, numbers
from whowrote.present.rounding import decimals, figure, fine_percent, percent, roughly, signed
from whowrote.present.wording import counted, listed
from whowrote.results.transitions import Heatmap, PullMap, State, Transitions

MOST_STATES = 36
SPACE = State("␣", "a space", " ")
OTHER = State("∗", "any other character", None)
_PULLS_EACH_WAY, _EXAMPLES = 4, 3
_CHANCE_SHADE, _CLEAR_SHADE = 0.1, 0.4  # the deepest that chance gets, and the palest that a clear difference does
_FULL_SHADE = 0.9  # the quantile of a map's clear differences that gets the deepest colour
_KEY = (
    "Each cell is a pair of characters: the row’s, then the column’s. ␣ is the edge of a word or punctuation mark, "
    "and ∗ pools the rest."
)


@dataclass(frozen=True)
class Legend:
    """Shades run from -1 to 1, but those of shares from 0. `opposite` names the right end, if that has a name."""

    colours: Literal["pair", "contrast", "shares"]
    label: str
    opposite: str
    ticks: tuple[Tick, ...]
    absent: str


@dataclass(frozen=True)
class Grid:
    """A cell with nothing to show has no shade. Some cells have `dots`, which `note` counts."""

    shades: tuple[float | None, ...]
    legend: Legend
    dots: tuple[int, ...] = ()
    note: str = ""


@dataclass(frozen=True)
class Panel:
    """A heatmap both ways, with a line of figures for each cell."""

    title: str
    differences: Grid
    shares: Grid
    details: tuple[str, ...]


@dataclass(frozen=True)
class PullView:
    title: str
    guide: str
    grid: Grid
    details: tuple[str, ...]
    strongest: Table


@dataclass(frozen=True)
class TransitionsView:
    """`panels` has the questioned text and then the authors."""

    pull: PullView | None
    panels: tuple[Panel, ...]
    differences_guide: str
    shares_guide: str


def state(character: str) -> State:
    category = unicodedata.category(character)[0]
    if category == "P":
        return State(character, f"the {unicodedata.name(character, 'punctuation mark').lower()}", character)
    label = "◌" + character if category == "M" else character
    return State(label, f"“{label}”", character)


def pull_sentence(result: Transitions, pull: PullMap, ahead: str | None, *, is_tied: bool) -> str:
    """`ahead` is whom of the two the answer puts first, if either."""
    if is_tied:
        return f"Taken together, the text’s pairs of characters favour neither {pull.first} nor {pull.second}."
    favoured, other = (pull.first, pull.second) if pull.difference > 0 else (pull.second, pull.first)
    cells = [cell for cell in pull.strongest(_EXAMPLES) if pull.pulls[cell] * pull.difference > 0]
    # Bare pairs go first, or they would seem to go on from "words that begin with".
    told = dict.fromkeys(_in_words(result, cell) for cell in cells)
    examples = listed(sorted(told, key=lambda words: not words.startswith("“")))
    against = f" The answer puts {other} ahead, since it weighs other things than these pairs." * (ahead == other)
    return f"Taken together, the text’s pairs of characters favour {favoured} over {other}, led by {examples}.{against}"


def _in_words(result: Transitions, cell: int) -> str:
    first, second = (result.states[place] for place in divmod(cell, len(result.states)))
    if OTHER in (first, second):
        return "rare characters"
    if SPACE not in (first, second):
        return f"“{result.spelling(cell)}”"
    other = second if first == SPACE else first
    if unicodedata.category(other.label[-1])[0] == "P":
        return other.name
    return f"words that {'begin with' if first == SPACE else 'end in'} {other.name}"


def record_sentence(own: CrossValidation | None, answers: CrossValidation | None) -> str:
    """How the order-1 chain did, beside the answer's method."""
    if own is None:
        return "This view is not the verdict, and could not be tested: that takes two authors with two works each."
    beside = f", against {percent(answers.error_rate.share)} for the answer’s method" if answers else ""
    return (
        f"This view is not the verdict. On held-out passages of about {roughly(own.words)} words by these authors, "
        f"it was wrong for {percent(own.error_rate.share)}{beside}."
    )


def transitions_view(result: Transitions, heatmaps: Sequence[Heatmap] = ()) -> TransitionsView:
    """With a panel for each of these `heatmaps`, or else for all of the result's."""
    shown, total = len(result.known), len(result.authors)
    part = f" {shown} of the {total:,} authors are shown." * (shown < total)
    if total == 1:
        par = result.authors[0]
        differences = (
            f"One map has the probabilities in {par}, and the other shows where {result.name} departs from them. "
            "Faded cells could be chance. This view is not the verdict."
        )
    else:
        par = "the mean"
        differences = (
            f"Where each departs from the mean of the {'nearest ' * (shown < total)}candidates. Faded cells could be "
            "chance. A dot marks where an author clearly departs the same way as the text."
        )
    return TransitionsView(
        _pull_view(result, result.pull) if result.pull else None,
        tuple(_panel(result, heatmap, par) for heatmap in heatmaps or (result.questioned, *result.known)),
        differences + part + f" {_KEY}" * (result.pull is None),
        f"How often the row’s character is followed by the column’s. All writers of a language look much alike.{part}",
    )


def _pull_view(result: Transitions, pull: PullMap) -> PullView:
    pulls, counts = np.array(pull.pulls), result.questioned.counts
    largest = max(float(np.abs(pulls).max()), 1e-9)
    # Shades follow square roots, or a few strong pairs would leave all others pale.
    shades = np.sign(pulls) * np.sqrt(np.abs(pulls) / largest)
    ticks = tuple(Tick(shade, signed(shade * abs(shade) * largest)) for shade in (-1, -0.5, 0, 0.5, 1))
    legend = Legend("pair", f"← {pull.second}", f"{pull.first} →", ticks, "Not in the text")

    def detail(count: int, weight: float, first: float, second: float) -> str:
        lean = f"pulls {figure(abs(weight))} towards {pull.first if weight > 0 else pull.second}"
        # An English word follows each name, or right-to-left names would trade figures.
        shares = f"in {pull.first} it has {fine_percent(first)}, in {pull.second} it has {fine_percent(second)}"
        return f"{counted(count, 'time')}; {lean if weight else 'favours neither'} ({shares})"

    cells = zip(counts, pull.pulls, pull.first_probabilities, pull.second_probabilities, strict=True)
    return PullView(
        f"Pull between {pull.first} and {pull.second}",
        f"{_KEY} A cell takes the colour of the author who is likelier to write it, the deeper the more it weighs.",
        Grid(_shades(shades, np.array(counts) > 0), legend),
        tuple(detail(*cell) if cell[0] else legend.absent for cell in cells),
        _strongest(result, pull),
    )


def _strongest(result: Transitions, pull: PullMap) -> Table:
    cells = pull.strongest(_PULLS_EACH_WAY)
    columns = (
        names("Pair", map(result.spelling, cells)),
        names("As in", (result.questioned.words[cell] or None for cell in cells)),
        names("Favours", (pull.first if pull.pulls[cell] > 0 else pull.second for cell in cells), "author"),
        numbers("Pull", (abs(pull.pulls[cell]) for cell in cells), lambda weight: decimals(weight, 1)),
    )
    note = f"All the pulls add up to {decimals(abs(pull.difference), 1)}, the difference between the log-likelihoods."
    return Table("Strongest pulls", columns, note)


_SHARES = Legend(
    "shares",
    "Chance of the next character",
    "",
    tuple(Tick(share**0.5, percent(share)) for share in (0, 0.05, 0.25, 0.5, 1)),
    "Never seen",
)


def _panel(result: Transitions, heatmap: Heatmap, par: str) -> Panel:
    counts, probabilities = np.array(heatmap.counts), np.array(heatmap.probabilities)
    shares = Grid(_shades(np.sqrt(probabilities), counts > 0), _SHARES, note=counted(heatmap.total, "pair"))
    is_par = heatmap.author is not None and len(result.authors) == 1

    def detail(count: int, probability: float, mean: float, is_clear: bool) -> str:
        seen = f"{counted(count, 'time')}; {fine_percent(probability)} of its row" if count else "Never seen"
        if is_par or not (count or mean):
            return seen
        return f"{seen}, where {par} has {fine_percent(mean)}{'' if is_clear else '. That could be chance'}"

    return Panel(
        f"Transitions in {heatmap.author or result.name}",
        shares if is_par else _differences(result, heatmap, par),
        shares,
        tuple(map(detail, heatmap.counts, heatmap.probabilities, result.mean, heatmap.is_clear, strict=True)),
    )


def _differences(result: Transitions, heatmap: Heatmap, par: str) -> Grid:
    deviations, is_clear = np.array(heatmap.deviations), np.array(heatmap.is_clear)
    sizes = np.abs(deviations)
    least, full = np.quantile(sizes[is_clear], (0, _FULL_SHADE)) if is_clear.any() else (2, 2)
    clear = np.interp(sizes, (least, full + 1), (_CLEAR_SHADE, 1))
    shades = np.sign(deviations) * np.where(is_clear, clear, _CHANCE_SHADE * np.minimum(sizes / 2, 1))
    legend = Legend("contrast", f"← Less than {par}", "More →", (Tick(0, "could be chance"),), "Never seen")
    shown = _shades(shades, np.array(heatmap.counts) + np.array(result.mean) > 0)
    if heatmap.author is None:
        return Grid(shown, legend, note=counted(int(is_clear.sum()), "clear difference"))
    text = result.questioned
    agreement = np.sign(deviations * np.array(text.deviations)) * (is_clear & np.array(text.is_clear))
    dots = tuple(np.flatnonzero(agreement > 0).tolist())
    # An author with more text has more clear cells, so those that go against the text are counted too.
    return Grid(shown, legend, dots, f"Like the text in {len(dots):,}, unlike in {int((agreement < 0).sum()):,}")


def _shades(shades: Floats, is_shown: Flags) -> tuple[float | None, ...]:
    return tuple(
        shade if shown else None for shade, shown in zip(shades.round(2).tolist(), is_shown.tolist(), strict=True)
    )
