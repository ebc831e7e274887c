"""Scores to ranked candidates."""

from collections.abc import Sequence

import numpy as np

from whowrote.maths.arrays import Flags, Floats
from whowrote.results.attribution import Candidate

_SHORTEST_BAR = 0.08


def leaders(scores: Floats) -> Flags:
    """Who has the best score, give or take rounding. More than one is a tie."""
    return np.isclose(scores, scores.max(), rtol=1e-9, atol=1e-14)


def nearest_first(authors: Sequence[str], scores: Floats) -> list[int]:
    """The authors' numbers by falling score, and by name in a tie."""
    levelled = np.where(leaders(scores), scores.max(), scores).tolist()
    return sorted(range(len(authors)), key=lambda number: (-levelled[number], authors[number]))


def ranked(authors: Sequence[str], scores: Floats) -> tuple[Candidate, ...]:
    """Candidates without probabilities. Such scores have no natural zero, so the bars span worst to best."""
    bars = np.ones(len(scores))
    if not leaders(scores).all():
        bars -= (1 - _SHORTEST_BAR) * (scores.max() - scores) / np.ptp(scores)
    return tuple(
        Candidate(authors[number], float(scores[number]), None, float(bars[number]))
        for number in nearest_first(authors, scores)
    )
