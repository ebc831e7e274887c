"""Who comes first."""

from collections.abc import Sequence

import numpy as np

from whowrote.maths.arrays import Flags, Floats


def leaders(scores: Floats) -> Flags:
    """Who has the best score, give or take rounding. More than one is a tie."""
    best = float(scores.max())
    tied: Flags = scores >= best - (1e-9 * abs(best) + 1e-14)
    return tied


def nearest_first(authors: Sequence[str], scores: Floats) -> list[int]:
    """The authors' numbers by falling score, and by name in a tie."""
    levelled = np.where(leaders(scores), scores.max(), scores).tolist()
    return sorted(range(len(authors)), key=lambda number: (-levelled[number], authors[number]))
