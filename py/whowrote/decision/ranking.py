"""Scores to ranked candidates."""

from collections.abc import Sequence

import numpy as np

from whowrote.errors import WhowroteError
from whowrote.maths.arrays import Flags, Floats
from whowrote.results.attribution import Candidate

_SHORTEST_BAR = 0.08


def leaders(scores: Floats) -> Flags:
    """Who has the best score, give or take rounding. More than one is a tie."""
    tied: Flags = np.isclose(scores, scores.max(), rtol=1e-9, atol=1e-14)
    return tied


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


def chosen_pair(authors: list[str], first: str | None, second: str | None) -> list[str]:
    """The two authors to compare. Either one left out is the earliest other of `authors`, if there is one."""
    for name in (first, second):
        if name is not None and name not in authors:
            choices = ", ".join(sorted(authors))
            raise WhowroteError("unknown-author", f"There is no author called {name!r}. Choose from {choices}.")
    if first is not None and first == second:
        raise WhowroteError("same-author", f"{first} is on both sides of the comparison. Choose two different authors.")
    others = (author for author in authors if author not in (first, second))
    pair = [next(others, None) if name is None else name for name in (first, second)]
    return [name for name in pair if name is not None]
