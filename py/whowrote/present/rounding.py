"""How every figure is printed."""

from collections.abc import Sequence

_EXACT = 1e-9  # an interval's end misses 0 or 1 by this much through floating point alone
_SCORE_DIGITS = (4, 5, 6)


def whole(count: float) -> str:
    return _with_minus(f"{count:,.0f}")


def decimals(value: float, places: int) -> str:
    return _with_minus(f"{value:z,.{places}f}")


def figure(value: float, digits: int = 3) -> str:
    """To so many digits, without trailing zeros."""
    if abs(value) >= 10**digits - 1:
        return whole(value)
    return _with_minus(f"{value:z,.{digits}g}")


def roughly(number: float) -> str:
    return whole(float(f"{number:.2g}")) if number >= 10 else figure(number, 2)


def signed(value: float) -> str:
    return "0" if abs(value) < 1e-6 else "+" * (value > 0) + figure(value, 2)


def percent(share: float) -> str:
    """A measured share. Rounding never turns a doubt into a certainty."""
    return f"{share:z.0%}" if not _EXACT < share < 1 - _EXACT else chance(share)


def chance(probability: float) -> str:
    """Never 0% or 100%: no calibration is that good."""
    return "over 99%" if probability > 0.99 else "under 1%" if probability < 0.01 else f"{probability:.0%}"


def fine_percent(share: float) -> str:
    """For shares that are often far below one in a hundred."""
    return f"{figure(100 * share)}%" if share >= 1e-5 or not share else "under 0.001%"


def interval(low: float, high: float) -> str:
    return f"{percent(low)} to {percent(high)}"


def rate(per_thousand: float) -> str:
    return "<0.01" if 0 < per_thousand < 0.005 else figure(round(per_thousand, 2), 2)


def scores(ranked: Sequence[float]) -> list[str]:
    """Scores from best to worst, with as many digits as it takes to tell the first two apart."""
    leading = ranked[:2]
    digits = next((count for count in _SCORE_DIGITS if len({f"{one:.{count}g}" for one in leading}) > 1), 4)
    return [whole(one) if abs(one) >= 999.95 else _with_minus(f"{one:z#.{digits}g}") for one in ranked]


def exact(value: float) -> str:
    """For checking against a published figure."""
    return f"{value:.10g}"


def _with_minus(text: str) -> str:
    return text.replace("-", "−")
