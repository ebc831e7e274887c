import numpy as np
import pytest
from sklearn.kernel_ridge import KernelRidge

from whowrote.maths.ridge import Ridge

INTERCEPT = 100


@pytest.fixture(params=range(4))
def problem(request):
    rng = np.random.default_rng(request.param)
    points = rng.normal(size=(20, 30)) / 5
    return points, rng.uniform(0.02, 0.3, 20), np.eye(3)[rng.integers(3, size=20)], rng.normal(size=(4, 30)) / 5


def refitted(points, noise, targets, new):
    model = KernelRidge(alpha=1, kernel="precomputed")
    model.fit(points @ points.T + INTERCEPT, targets, sample_weight=1 / noise)
    return model.predict(new @ points.T + INTERCEPT)


def test_predicts_as_scikit_learn_does(problem):
    points, noise, targets, new = problem
    ridge = Ridge(points @ points.T, noise, targets, INTERCEPT)
    assert new @ points.T @ ridge.coefficients + ridge.intercept == pytest.approx(refitted(*problem))


def test_holding_out_equals_a_true_refit(problem):
    points, noise, targets, new = problem
    ridge, block = Ridge(points @ points.T, noise, targets, INTERCEPT), np.array([2, 3, 11])
    rest = [np.delete(part, block, axis=0) for part in (points, noise, targets)]
    assert targets[block] - ridge.residuals(block) == pytest.approx(refitted(*rest, points[block]))
    assert ridge.predict(new @ points.T, ridge.without(block)) == pytest.approx(refitted(*rest, new))
