"""A likelihood ratio in figures, in words and on a scale."""

import math
from dataclasses import dataclass

from whowrote.present.display import Tick
from whowrote.present.rounding import roughly, whole

_BANDS = ((1, "hardly any"), (3, "weak"), (10, "moderate"), (100, "fairly strong"))
"""Where each degree of support begins."""
_END = 1000


@dataclass(frozen=True)
class Band:
    start: float
    end: float
    label: str


@dataclass(frozen=True)
class RatioScale:
    """Places run from 0 to 1 on a logarithmic scale, with `against` on the left and `towards` on the right."""

    figure: str
    support: str
    place: float
    against: str
    towards: str
    bands: tuple[Band, ...]
    ticks: tuple[Tick, ...]
    note: str


def times(ratio: float) -> str:
    """How many times likelier the favoured side makes the text."""
    return roughly(max(ratio, 1 / ratio))


def odds(ratio: float) -> str:
    return f"{times(ratio)} to 1" if ratio >= 1 else f"1 to {times(ratio)}"


def strength(ratio: float) -> str:
    """The words follow the rounded figure, so that one figure always has the same words."""
    shown = float(times(ratio).replace(",", ""))
    return next(words for start, words in reversed(_BANDS) if shown >= start)


def support(ratio: float, towards: str, against: str) -> str:
    """Such as "moderate support for Austen". The sides must read well after "for"."""
    return f"{strength(ratio)} support for {towards if ratio >= 1 else against}"


def ratio_scale(ratio: float, towards: str, against: str) -> RatioScale:
    starts = [start for start, _ in _BANDS[1:]]
    edges = [*(1 / edge for edge in (_END, *reversed(starts))), *starts, _END]
    words = [words for _, words in _BANDS]
    bands = map(Band, map(place_of, edges[:-1]), map(place_of, edges[1:]), [*words[:0:-1], *words], strict=True)
    return RatioScale(
        odds(ratio),
        support(ratio, towards, against),
        place_of(ratio),
        against,
        towards,
        tuple(bands),
        tuple(Tick(place_of(edge), whole(max(edge, 1 / edge))) for edge in edges),
        "How many times likelier the style is one way than the other. It is not the odds of who wrote it, which also "
        "depend on what else you know.",
    )


def place_of(ratio: float) -> float:
    """On the scale, from 0 to 1."""
    return min(max(0.5 + math.log(ratio, _END) / 2, 0.0), 1.0)
