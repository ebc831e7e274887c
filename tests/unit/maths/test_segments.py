from itertools import pairwise, product

import numpy as np
import pytest
from hypothesis import given, strategies as st

from whowrote.maths.segments import best_path, segment


@given(st.integers(0, 10**6), st.integers(1, 6), st.integers(1, 3), st.floats(0, 3))
def test_no_path_is_better(seed, rows, columns, price):
    scores = np.random.default_rng(seed).normal(size=(rows, columns))

    def worth(path):
        return scores[range(rows), path].sum() - price * sum(one != other for one, other in pairwise(path))

    best = max(map(worth, product(range(columns), repeat=rows)))
    assert worth(best_path(scores, price)) == pytest.approx(best)


def leads(*values):
    return np.c_[values, np.zeros(len(values))]


def test_a_step_is_a_change_and_hovering_round_a_tie_is_not():
    assert segment(leads(*[1] * 40, *[-1] * 40), 3, 0.5) == [0, 40, 80]
    assert segment(leads(*[0.2] * 40, *[-0.2] * 40), 3, 0.5) == [0, 80]


def test_an_edge_settles_at_the_step_and_not_where_the_lead_changes_sign():
    assert segment(leads(*[2] * 20, *[0.1] * 5, *[-0.3] * 20), 3, 0.5) == [0, 20, 45]


def test_a_hand_that_barely_leads_is_found_beside_one_that_leads_by_far():
    assert segment(leads(*[2] * 20, *[-0.1] * 10, *[2] * 20), 3, 0.5) == [0, 20, 30, 50]
    assert segment(leads(*[2] * 20, *[0.5] * 10, *[2] * 20), 3, 0.5) == [0, 50]
    assert segment(leads(*[2] * 100, *[-0.1] * 10, *[2] * 100), 3, 0.5) == [0, 210]
