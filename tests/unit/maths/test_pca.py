import numpy as np
import pytest
from sklearn.decomposition import PCA

from whowrote.maths.distances import z_scores
from whowrote.maths.pca import principal_components


@pytest.mark.parametrize("shape", [(12, 80), (80, 12)])
def test_components_match_scikit_learn(shape):
    rows = np.random.default_rng(0).gamma(2, size=shape)
    standard = z_scores(rows)(rows)
    found, expected = principal_components(standard, 2), PCA(2, svd_solver="full").fit(standard)
    assert pytest.approx(expected.transform(standard)) == found.scores.T
    assert found.shares == pytest.approx(expected.explained_variance_ratio_)
    assert found.loadings[1, 3] == pytest.approx(np.corrcoef(rows[:, 3], found.scores[1])[0, 1])


def test_two_rows_have_one_component():
    found = principal_components(np.array([[1.0, -2.0], [-1.0, 2.0]]), 2)
    assert found.shares == pytest.approx([1, 0])
    assert not found.scores[1].any()
