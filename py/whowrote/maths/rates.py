"""Shares with their uncertainty."""

import math

from whowrote.results.attribution import Rate

_Z = 1.959964


def rate(count: int, total: int, independent: int | None = None) -> Rate:
    """Wilson's 95% interval. Passages of one work succeed or fail together, so pass how many works there were."""
    share, trials = count / total, independent or total
    centre = (share + _Z**2 / (2 * trials)) / (1 + _Z**2 / trials)
    reach = _Z * math.sqrt(share * (1 - share) / trials + _Z**2 / (4 * trials**2)) / (1 + _Z**2 / trials)
    return Rate(count, total, share, max(centre - reach, 0.0), min(centre + reach, 1.0))
