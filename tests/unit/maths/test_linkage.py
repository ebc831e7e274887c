import numpy as np
import pytest
from hypothesis import given, strategies as st
from scipy.cluster import hierarchy
from scipy.spatial.distance import pdist, squareform
from sklearn.metrics import adjusted_rand_score

from whowrote.maths.linkage import Merge, adjusted_rand_index, consensus, cut, ward


@given(st.integers(2, 60), st.integers(0, 999), st.sampled_from(["euclidean", "cosine", "cityblock"]))
def test_ward_matches_scipy(count, seed, metric):
    distances = pdist(np.random.default_rng(seed).normal(size=(count, 5)), metric)
    merges, expected = ward(squareform(distances)), hierarchy.linkage(distances, "ward")
    assert [merge.height for merge in merges] == pytest.approx(expected[:, 2])
    for groups in {1, 2, count // 2, count}:
        assert adjusted_rand_score(cut(merges, groups), hierarchy.cut_tree(expected, groups).ravel()) == 1


def test_unsquared_ward_is_ward_on_square_roots():
    distances = pdist(np.random.default_rng(1).normal(size=(30, 5)))
    heights = [merge.height for merge in ward(squareform(distances), squared=False)]
    assert heights == pytest.approx(hierarchy.linkage(np.sqrt(distances), "ward")[:, 2] ** 2)


@pytest.mark.parametrize("distance", [0.0, 0.1])
def test_equal_distances_still_give_every_number_of_groups(distance):
    merges = ward(distance * (1 - np.eye(40)))
    assert [len(set(cut(merges, groups))) for groups in range(1, 41)] == list(range(1, 41))


def test_consensus_keeps_what_half_the_trees_agree_on():
    def tree(*pairs):
        return [Merge(first, second, 1.0) for first, second in pairs]

    paired, ladder, crossed = tree((0, 1), (2, 3), (0, 2)), tree((0, 1), (0, 2), (0, 3)), tree((0, 2), (0, 1), (0, 3))
    assert consensus([paired, ladder, crossed]) == {0b0011: 2 / 3, 0b0111: 2 / 3, 0b1111: 1}
    assert consensus([paired, crossed]) == {0b1111: 1}


@given(st.lists(st.tuples(st.integers(0, 3), st.integers(0, 3)), min_size=1, max_size=30))
def test_the_rand_index_matches_scikit_learn(pairs):
    first, second = zip(*pairs, strict=True)
    assert adjusted_rand_index(first, second) == pytest.approx(adjusted_rand_score(first, second))
