"""From the ratio of one writer against two to an outcome."""

import math

from whowrote.results.attribution import Outcome

MOST_RATIO = 1000.0
ALIKE, UNLIKE = 10.0, 0.1


def stated_ratio(log_ratio: float, most: float = MOST_RATIO) -> float:
    """No calibration is good beyond `most`, either way."""
    return min(max(math.exp(min(log_ratio, 100)), 1 / most), most)


def outcome_of(ratio: float, alike: float = ALIKE, unlike: float = UNLIKE) -> Outcome:
    return "author" if ratio >= alike else "none" if ratio <= unlike else "unsure"
