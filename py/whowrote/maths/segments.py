"""Rows of scores cut into runs, each led by one column."""

from itertools import pairwise

import numpy as np

from whowrote.maths.arrays import Floats, Ints

_ROWS_FOR_LEVELS = 32  # in fewer, chance alone makes two
_LEAST_SHARE = 0.1  # of the rows, at each level; any long text has a few odd stretches
_FAR_APART = 1.5  # times the least step
_NEAR_A_TIE = 0.1  # of the higher level
_STEADY_ROWS = 8  # the mean of a shorter run strays by chance, so its step counts for less


def segment(scores: Floats, price: float, least_step: float) -> list[int]:
    """The rows at which runs start, and then the number of rows.

    A change of leader must earn its price, and be a step: scores that hover round a tie cross it again and again.
    Two leaders' levels need not lie evenly round a tie, and the one nearer to it would seldom earn the price. So where
    there are two such levels, far apart, the tie is moved halfway between them, and a change costs half as much.
    """
    if len(scores) < _ROWS_FOR_LEVELS:
        return _runs(scores, price, least_step)
    second, first = np.argsort(scores.mean(axis=0), kind="stable")[-2:]
    leads = scores[:, first] - scores[:, second]
    moved = scores.copy()
    moved[:, second] += (halfway := _halfway(leads))
    edges = _runs(moved, price / 2, least_step)
    is_high = np.repeat(np.add.reduceat(leads - halfway, edges[:-1]) > 0, np.diff(edges))
    if _LEAST_SHARE <= is_high.mean() <= 1 - _LEAST_SHARE:
        high, low = leads[is_high].mean(), leads[~is_high].mean()
        if low < _NEAR_A_TIE * high and high - low > _FAR_APART * least_step:
            return edges
    return _runs(scores, price, least_step)


def _halfway(leads: Floats) -> float:
    """Between the means of the lower and the higher values, parted where that explains most of their variance."""
    means = np.sort(np.convolve(leads, np.full(_STEADY_ROWS // 2, 2 / _STEADY_ROWS), "valid"))
    below, sums = np.arange(1, len(means), dtype=np.float64), np.cumsum(means)
    low, high = sums[:-1] / below, (sums[-1] - sums[:-1]) / below[::-1]
    best = (below * below[::-1] * (high - low) ** 2).argmax()
    return float(low[best] + high[best]) / 2


def _runs(scores: Floats, price: float, least_step: float) -> list[int]:
    edges = [0, *(np.flatnonzero(np.diff(best_path(scores, price))) + 1).tolist(), len(scores)]
    while len(edges) > 2:
        means = np.array([scores[start:stop].mean(axis=0) for start, stop in pairwise(edges)])
        firsts, shifts, at = means.argmax(axis=1), np.diff(means, axis=0), np.arange(len(means) - 1)
        steps = shifts[at, firsts[1:]] - shifts[at, firsts[:-1]]
        shorter = np.minimum(np.diff(edges)[1:], np.diff(edges)[:-1])
        steps *= np.minimum(shorter / _STEADY_ROWS, 1)
        if steps.min() > least_step:
            return _settled(scores, edges, firsts)
        del edges[int(steps.argmin()) + 1]
    return edges


def _settled(scores: Floats, edges: list[int], firsts: Ints) -> list[int]:
    """Each edge moves to where the lead passes halfway between its two levels, since one may be much nearer a tie."""
    for at in range(1, len(edges) - 1):
        start, edge, stop = edges[at - 1 : at + 2]
        leads = scores[start:stop, firsts[at - 1]] - scores[start:stop, firsts[at]]
        halfway = (leads[: edge - start].mean() + leads[edge - start :].mean()) / 2
        edges[at] = start + 1 + int(np.cumsum(leads - halfway)[:-1].argmax())
    return edges


def best_path(scores: Floats, price: float) -> Ints:
    """The columns whose scores, less the price of the changes, have the greatest sum (Viterbi's algorithm)."""
    totals = np.empty_like(scores)
    totals[0] = scores[0]
    for row in range(1, len(scores)):
        totals[row] = np.maximum(totals[row - 1], totals[row - 1].max() - price) + scores[row]
    path = np.full(len(scores), totals[-1].argmax(), np.intp)
    for row in range(len(scores) - 2, -1, -1):
        stays = totals[row, path[row + 1]] >= totals[row].max() - price
        path[row] = path[row + 1] if stays else totals[row].argmax()
    return path
