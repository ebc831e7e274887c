"""What is said and shown of two sides: two texts, a submission and earlier work, or two accounts."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import Literal

from whowrote.errors import WhowroteError
from whowrote.present.answers import CAUTION
from whowrote.present.display import Table, names, numbers
from whowrote.present.ratio import RatioScale, odds, place_of, ratio_scale, support, times
from whowrote.present.rounding import percent, rate
from whowrote.present.transitions import TransitionsView, transitions_view
from whowrote.present.wording import counted, listed
from whowrote.results.attribution import Finding, Outcome
from whowrote.results.comparison import Comparison, PairHabit, PairStanding
from whowrote.results.documents import Document
from whowrote.study.amounts import SIDE

ONE_WRITER, TWO_WRITERS = "one writer", "two writers"
NOT_MACHINES = "whowrote does not detect machine-written text."
_HEADLINES: dict[Outcome, str] = {
    "author": "Like one writer",
    "none": "Unlike one writer",
    "unsure": "Can’t tell",
    "copied": "One is copied from the other",
}

Hindrance = Literal["copied", "short", "foreign", "no-ratio"]


@dataclass(frozen=True)
class StandingBin:
    """`start` and `end` are places on the ratio's scale. The heights run from 0 to 1."""

    start: float
    end: float
    same: float
    different: float
    label: str


@dataclass(frozen=True)
class StandingView:
    bins: tuple[StandingBin, ...]
    place: float
    same_label: str
    different_label: str
    caption: str


@dataclass(frozen=True)
class ComparisonView:
    """All but the `lengths` and `cautions` are missing or empty where there is no ratio."""

    lengths: str
    scale: RatioScale | None
    standing: StandingView | None
    shared: Table
    parting: Table
    habits_note: str
    transitions: TransitionsView | None
    cautions: tuple[str, ...]


def comparison_view(result: Comparison) -> ComparisonView:
    ratio = result.likelihood_ratio
    return ComparisonView(
        f"{result.first} ({counted(result.first_words, 'word')}) and "
        f"{result.second} ({counted(result.second_words, 'word')})",
        None if ratio is None else ratio_scale(ratio, ONE_WRITER, TWO_WRITERS),
        _standing_view(result.standing, ratio) if result.standing and ratio else None,
        _habits_table("Habits that they share", result, result.shared),
        _habits_table("Habits that part them", result, result.parting),
        "Rates per 1,000 words. These are the plainest likenesses and differences, of which any two texts have some. "
        "The ratio weighs thousands of smaller ones too.",
        transitions_view(result.transitions) if result.transitions else None,
        (CAUTION, NOT_MACHINES),
    )


def worded(result: Comparison, hindrance: Hindrance | None = None, copied_words: int = 0) -> Comparison:
    if result.likelihood_ratio is None:
        sentence, remedy = _hindered(result, hindrance, copied_words)
        return replace(result, headline=_HEADLINES[result.outcome], sentence=sentence, advice=(remedy,))
    advice = []
    if result.outcome == "none":
        advice.append("One person can also write unlike themselves: in another genre, years apart, or with an editor.")
    elif result.outcome == "author":
        advice.append("Two people who write on one subject, for one outlet or from one template can look alike too.")
    if min(result.first_words, result.second_words) < SIDE.advised:
        advice.append(f"More text would make it surer. Try for {SIDE.advised:,} words a side, on several subjects.")
    sentence = ratio_sentence(result.likelihood_ratio) + " That is too little to go on." * (result.outcome == "unsure")
    return replace(result, headline=_HEADLINES[result.outcome], sentence=sentence, advice=tuple(advice))


def ratio_sentence(ratio: float) -> str:
    if times(ratio) == "1":
        return "These styles are as likely from one writer as from two."
    sides = (ONE_WRITER, "two") if ratio > 1 else (TWO_WRITERS, "one")
    return (
        f"These styles are about {times(ratio)} times likelier from {sides[0]} than from {sides[1]}: "
        f"{support(ratio, ONE_WRITER, TWO_WRITERS)}."
    )


def side_names(sides: Sequence[Sequence[Document]], taken: Collection[str]) -> tuple[str, str]:
    """A lone text's name, or else the author of them all, as long as that tells the sides apart."""
    options = [
        [(side[0].name if len(side) == 1 else None), (side[0].author if len({d.author for d in side}) == 1 else None)]
        for side in sides
    ]
    first, second = (next((name for name in own if name and name not in taken), None) for own in options)
    if first == second:
        first = second = None
    return first or "The first side", second or "The second side"


def empty_side(has_first: bool, has_second: bool) -> WhowroteError:
    sides = "The second side has" if has_first else "The first side has" if has_second else "Both sides have"
    remedy = f"Give each a text of {SIDE.least} words or more."
    return WhowroteError("empty-side", f"{sides} no text, and a comparison takes two. {remedy}")


def several_names(side: str, authors: Collection[str]) -> tuple[Finding, ...]:
    if len(authors) < 2:
        return ()
    message = (
        f"The {side} side has texts under several names, and all were taken as one writer’s: "
        f"{listed(sorted(authors))}. Leave out any that are another’s."
    )
    return (Finding("several-names", message),)


def shared_passages(words: int) -> tuple[Finding, ...]:
    message = (
        f"{counted(words, 'word')} stand on both sides word for word, and were left out. "
        "Check whether one quotes the other, or both a third."
    )
    return (Finding("shared-passages", message),) if words else ()


def _hindered(result: Comparison, hindrance: Hindrance | None, copied_words: int) -> tuple[str, str]:
    words, shorter = min((result.first_words, result.first), (result.second_words, result.second))
    match hindrance:
        case "copied":
            return (
                f"{counted(copied_words, 'word')} stand on both sides word for word, and too few remain to judge the "
                "style. That does not say who copied whom.",
                "Compare texts that do not share passages.",
            )
        case "foreign":
            return "The two sides seem to be in different languages, which outweighs style.", "Keep to one language."
    least = f", and it takes {SIDE.least}" if hindrance == "short" else ", which is too little to weigh"
    return (
        f"{shorter} has {counted(words, 'word')} of its own{least}.",
        f"Add more by the same writer; {SIDE.advised:,} words a side is a good start.",
    )


def _standing_view(standing: PairStanding, ratio: float) -> StandingView:
    tallest = max(*standing.same, *standing.different)
    bins = (
        StandingBin(
            place_of(low),
            place_of(high),
            same / tallest,
            different / tallest,
            f"From {odds(low)} up to {odds(high)}: {percent(same)} of pairs by one writer, {percent(different)} by two",
        )
        for (low, high), same, different in zip(
            pairwise(standing.edges), standing.same, standing.different, strict=True
        )
    )
    caption = (
        f"Among {standing.pairs:,} test pairs of about {standing.words:,} words a side, of many kinds, "
        f"{percent(standing.same_as_low)} of those by one writer were this unlike or more, and "
        f"{percent(standing.different_as_high)} of those by two were this alike or more."
    )
    return StandingView(tuple(bins), place_of(ratio), "Pairs by one writer", "Pairs by two writers", caption)


def _habits_table(title: str, result: Comparison, habits: Sequence[PairHabit]) -> Table:
    columns = [
        names("Habit", (f"“{one.label}”" if one.label != '"' else "quotation marks" for one in habits)),
        numbers(result.first, (one.first_rate for one in habits), rate),
        numbers(result.second, (one.second_rate for one in habits), rate),
    ]
    if any(one.usual_rate is not None for one in habits):
        columns.append(numbers("Other writers", (one.usual_rate for one in habits), rate))
    return Table(title, tuple(columns), "" if habits else "None stands out.")
