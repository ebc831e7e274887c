"""Figures and names in sentences."""

from collections.abc import Sequence

_MOST_NAMES = 4


def listed(names: Sequence[str]) -> str:
    if len(names) > _MOST_NAMES + 1:
        names = [*names[:_MOST_NAMES], f"{len(names) - _MOST_NAMES:,} others"]
    return names[0] if len(names) == 1 else f"{', '.join(names[:-1])} and {names[-1]}"


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'s' * (count != 1)}"


def roughly(number: float) -> str:
    return f"{float(f'{number:.2g}'):,g}" if number < 100_000 else f"{round(number, -4):,.0f}"


def chance(probability: float) -> str:
    """Never 0% or 100%: no calibration is that good."""
    return "over 99%" if probability > 0.99 else "under 1%" if probability < 0.01 else f"{probability:.0%}"
