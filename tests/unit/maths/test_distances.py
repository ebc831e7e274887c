import numpy as np
import pytest
from scipy.spatial.distance import cdist

from whowrote.maths.distances import DELTAS, cosine, manhattan

ROWS = np.array([[6, 3, 1, 2], [5, 4, 1.5, 2.5], [3, 5, 3, 1], [2, 6, 2, 0.5], [5, 3, 2, 2]])
STYLO_0_7_7 = {
    "burrows": [0.489245, 0.512436, 1.329163, 1.488095],
    "cosine": [0.351887, 0.452322, 1.487034, 1.941005],
    "eder": [1.772026, 1.576905, 4.675262, 5.495943],
    "argamon": [0.369844, 0.297190, 0.667743, 0.864609],
    "minmax": [0.153846, 0.148148, 0.4, 0.5],
    "simple": [0.627635, 0.624343, 1.740085, 2.246400],
}


@pytest.mark.parametrize("name", DELTAS)
def test_each_distance_matches_stylo(name):
    assert DELTAS[name].among(ROWS)[4, :4] == pytest.approx(STYLO_0_7_7[name], abs=5e-7)


def test_z_scores_from_the_known_rows_alone_match_stylo():
    delta = DELTAS["burrows"]
    scale = delta.scaling(ROWS[:4])
    distances = delta.metric(scale(ROWS[4:]), scale(ROWS[:4]))[0]
    assert distances == pytest.approx([0.429701, 0.476965, 1.227791, 1.402531], abs=5e-7)


@pytest.mark.parametrize("name", ["burrows", "cosine", "eder", "argamon"])
def test_a_feature_that_does_not_vary_is_left_out(name):
    assert DELTAS[name].among(np.insert(ROWS, 1, 0.1, axis=1)) == pytest.approx(DELTAS[name].among(ROWS))


@pytest.mark.parametrize(("metric", "name"), [(manhattan, "cityblock"), (cosine, "cosine")])
def test_wide_tables_match_scipy(metric, name):
    rows = np.random.default_rng(0).normal(size=(90, 4000))
    assert metric(rows[:7], rows) == pytest.approx(cdist(rows[:7], rows, name), abs=1e-9)
    assert metric(rows, rows) == pytest.approx(cdist(rows, rows, name), abs=1e-9)
