from itertools import combinations

import numpy as np

from whowrote.decision.links import groups_of, strongest_pairs, threshold


def matrix(size, **pairs):
    logs = np.full((size, size), -5.0)
    for (first, second), value in pairs.items():
        logs[ord(first) - 97, ord(second) - 97] = logs[ord(second) - 97, ord(first) - 97] = value
    return logs


def test_an_account_like_two_strangers_does_not_chain_them():
    assert groups_of(matrix(4, ab=9, bc=7), 6) == [[0, 1]]


def test_a_group_takes_a_member_that_is_alike_on_the_whole():
    assert groups_of(matrix(5, ab=9, bc=7, ac=3, de=8), 6) == [[0, 1, 2], [3, 4]]


def test_pairs_past_the_threshold_are_listed_however_many():
    assert strongest_pairs(matrix(4, ab=7, bc=9, cd=8, ad=1), 1, 6) == [(1, 2), (2, 3), (0, 1)]


def strangers(size, seed):
    """One pair in 30 r reaches a ratio of r, as among real accounts."""
    logs = np.triu(np.random.default_rng(seed).exponential(size=(size, size)) - np.log(30), 1)
    return logs + logs.T


def links(logs):
    return set(strongest_pairs(logs, 0, np.log(threshold(logs))))


def test_a_large_forum_of_strangers_seldom_has_a_link():
    assert sum(bool(links(strangers(300, seed))) for seed in range(40)) <= 0.25 * 40


def test_a_ratio_that_chance_gives_once_links_only_where_many_pairs_have_it():
    logs, twins = strangers(300, 0).clip(max=6), [(at, at + 1) for at in range(0, 40, 2)]
    logs[twins[0]] = 7.5
    assert links(logs) == set()
    logs[*zip(*twins, strict=True)] = 7.5
    assert links(logs) == set(twins)


def test_a_forum_that_is_mostly_one_person_is_linked():
    logs, own = strangers(20, 0).clip(max=2), list(combinations(range(12), 2))
    logs[*zip(*own, strict=True)] = 6
    assert links(logs) == set(own)


def test_a_large_forum_of_strangers_who_are_much_alike_seldom_has_a_link():
    assert sum(bool(links(strangers(300, seed) + np.log(3))) for seed in range(40)) <= 0.25 * 40
