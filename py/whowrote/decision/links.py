"""From the ratios of all pairs to groups, without being told how many."""

import numpy as np

from whowrote.maths.arrays import Floats

MOST_RATIO = 1e6
_RATIO_AN_ACCOUNT = 10.0
_USUAL_SUBJECT = 2.0
_SUBJECT_DISCOUNT = 1.0


def threshold(accounts: int) -> float:
    """Pairs grow with the square of the accounts and true links only in step, so a link must be that much surer."""
    return _RATIO_AN_ACCOUNT * (accounts - 1)


def subject_discounts(likeness: Floats) -> Floats:
    """What to take off each pair's log ratio, given how far its shared vocabulary stands out."""
    discounts: Floats = _SUBJECT_DISCOUNT * (likeness - _USUAL_SUBJECT).clip(0)
    return discounts


def strongest_pairs(log_ratios: Floats, most: int, least: float = np.inf) -> list[tuple[int, int]]:
    """The `most` strongest, and any more that reach `least`, strongest first."""
    first, second = np.triu_indices(len(log_ratios), 1)
    values = log_ratios[first, second]
    order = np.argsort(-values, kind="stable")[: max(most, int((values >= least).sum()))]
    return list(zip(first[order].tolist(), second[order].tolist(), strict=True))


def groups_of(log_ratios: Floats, least: float) -> list[list[int]]:
    """Strongest links first. A link joins two groups only if their members are alike on the whole, so that one
    account that resembles two people cannot chain them together."""
    group_of = {number: [number] for number in range(len(log_ratios))}
    linked = []
    for first, second in strongest_pairs(log_ratios, 0, least):
        ours, theirs = group_of[first], group_of[second]
        if ours is not theirs and log_ratios[np.ix_(ours, theirs)].mean() >= least / 2:
            ours += theirs
            group_of |= dict.fromkeys(theirs, ours)
            linked.append(first)
    return [list(group) for group in dict.fromkeys(tuple(group_of[number]) for number in linked)]
