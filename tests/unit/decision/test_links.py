import numpy as np

from whowrote.decision.links import groups_of, strongest_pairs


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
