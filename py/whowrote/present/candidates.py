"""Scores as the ranked candidates that results show."""

from collections.abc import Sequence

import numpy as np

from whowrote.decision.outcome import Decision
from whowrote.decision.ranking import leaders, nearest_first
from whowrote.maths.arrays import Floats
from whowrote.results.attribution import Candidate

_SHORTEST_BAR = 0.08


def candidates_of(decision: Decision) -> tuple[Candidate, ...]:
    if decision.shares is None:
        return ranked(decision.authors, decision.scores)
    shares = decision.shares.tolist()
    stated = decision.chances if decision.reason == "probability" else None
    chances = [None] * len(shares) if stated is None else stated.tolist()
    return tuple(map(Candidate, decision.authors, decision.scores.tolist(), shares, shares, chances, strict=True))


def ranked(authors: Sequence[str], scores: Floats) -> tuple[Candidate, ...]:
    """Candidates without probabilities. Such scores have no natural zero, so the bars span worst to best."""
    bars = np.ones(len(scores))
    if not leaders(scores).all():
        bars -= (1 - _SHORTEST_BAR) * (scores.max() - scores) / np.ptp(scores)
    return tuple(
        Candidate(authors[number], float(scores[number]), None, float(bars[number]))
        for number in nearest_first(authors, scores)
    )
