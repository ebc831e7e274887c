"""From the ratios of all pairs to groups, without being told how many."""

from collections.abc import Callable
from dataclasses import replace

import numpy as np

from whowrote.decision.case import Readings
from whowrote.maths.arrays import Floats

MOST_RATIO = 1e6
_RATIO_AN_ACCOUNT = 1.8
_LEAST_RATIO = 30.0  # among a few accounts of mixed kinds, any two of one kind look alike
_FALSE_LINKS = 0.2
_MOST_CHANCE = 0.05  # at most this share of strangers' pairs, divided by r, reach a ratio of r; 0.035 is usual
_FEW_ACCOUNTS = 50  # among more, that share may be higher
_SUBJECT_DISCOUNT = 40.0
_OWN_SUBJECTS = 1.5  # how many others an account may share a subject with for being the same person
_MOST_QUANTILE = 0.97
_LEAST_SPREAD, _SPREAD_OF_EXCESS = 0.05, 0.1
_MOST_SIBLINGS = 4


def threshold(log_ratios: Floats, caution: float = 1.0) -> float:
    """The ratio that a link takes, by Benjamini and Hochberg's rule: few of those that reach it may be chance.

    Between different people, a ratio twice as high is about half as common. How common is read from the set itself, at
    the rank of its number of accounts, where nearly all pairs are strangers. Large groups would inflate that, so it
    has a bound, which rises with the size that such a group would need.
    """
    accounts = len(log_ratios)
    ranked = np.exp(np.sort(log_ratios[np.triu_indices(accounts, 1)])[::-1].clip(max=np.log(MOST_RATIO)))
    rank, ranks = min(accounts, len(ranked)), np.arange(1, len(ranked) + 1)
    most_chance = _MOST_CHANCE * max(accounts / _FEW_ACCOUNTS, 1) ** 0.5
    once_by_chance = min(rank * ranked[rank - 1], most_chance * len(ranked))
    needed = (caution * once_by_chance / _FALSE_LINKS / ranks).clip(_least_ratio(accounts, caution))
    return float(needed[np.flatnonzero(ranked >= needed).max(initial=0)])


def _least_ratio(accounts: int, caution: float = 1.0) -> float:
    """However many links there are. Pairs grow with the square of the accounts, and true links at most in step."""
    return max(caution * _RATIO_AN_ACCOUNT * (accounts - 1), _LEAST_RATIO)


def without_siblings(held_out: Readings, log_ratios: Callable[[Readings], Floats]) -> Floats:
    """The log ratios of each account for each other, where a third that is like both is no rival.

    Ratios take the others for different people, so one person's three accounts would share out what each deserves.
    """
    logs, everyone = log_ratios(held_out), np.arange(len(held_out.words))
    likeness = logs + logs.T
    np.fill_diagonal(likeness, -np.inf)
    nearest = np.argsort(-likeness, axis=1, kind="stable")[:, : min(_MOST_SIBLINGS, len(logs) // 4)]
    is_near = np.zeros(logs.shape, np.bool_)
    is_near[everyone[:, None], nearest] = True
    is_near = is_near & is_near.T
    raised = logs.copy()
    for other in nearest.T:
        siblings = is_near & is_near[other] & is_near[everyone, other, None]
        if (rows := siblings.any(axis=1)).any():
            own, cells = held_out.only(rows), (everyone[rows], other[rows])
            ngrams, cosines = (
                np.where(siblings[rows], np.median(scores, axis=1, keepdims=True), scores)
                for scores in (own.ngrams, own.cosines)
            )
            alone = log_ratios(replace(own, ngrams=ngrams, cosines=cosines))
            unrivalled: Floats = alone[np.arange(len(alone)), other[rows]]
            raised[cells] = np.maximum(logs[cells], unrivalled)
    is_alike = is_near & (raised + raised.T >= 2 * np.log(_least_ratio(len(logs)) / 2))
    has_third = np.any([is_alike[other] & is_alike[everyone, other, None] for other in nearest.T], axis=0)
    return np.where(has_third, raised, logs)


def subject_discounts(subjects: Floats) -> Floats:
    """What to take off each pair's log ratio, given the cosines of the accounts' rarer words.

    Where everyone has subjects of their own, sharing one is a sign of one person, and costs little. Where many pairs
    share one, as essays on set questions do, it says nothing, and costs much. So does a subject that leaves
    two accounts few rarer words of their own.
    """
    pairs = subjects[np.triu_indices(len(subjects), 1)]
    usual, common = np.quantile(pairs, (0.5, min(1 - _OWN_SUBJECTS / (len(subjects) - 1), _MOST_QUANTILE)))
    excess = (subjects - usual).clip(0)
    spreads = np.maximum(_SPREAD_OF_EXCESS * excess, max(common - usual, _LEAST_SPREAD))
    discounts: Floats = _SUBJECT_DISCOUNT * spreads * excess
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
