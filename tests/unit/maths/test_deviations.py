import numpy as np
import pytest
from scipy.stats import chi2_contingency

from whowrote.maths.deviations import MeanShares


def test_against_one_source_a_deviation_is_the_z_test_of_two_proportions():
    known, questioned = np.array([[30.0, 170.0]]), np.array([[25.0, 55.0]])
    deviations, is_clear = MeanShares(known[None]).deviations(questioned)
    z = chi2_contingency(np.r_[known, questioned], correction=False).statistic ** 0.5
    assert deviations[0] == pytest.approx([z, -z])
    assert is_clear.all()


@pytest.mark.parametrize("source", [None, 0, 2])
def test_chance_gives_unit_deviations_and_few_clear_cells_whatever_the_amounts(source):
    random = np.random.default_rng(0)
    shares = random.dirichlet(np.full(20, 3.0), 200)
    *sources, other = (random.multinomial(total, shares).astype(float) for total in (300, 2000, 20_000, 500))
    deviations, is_clear = MeanShares(np.array(sources)).deviations(
        other if source is None else sources[source], source
    )
    assert deviations.std() == pytest.approx(1, abs=0.05)
    assert 0.02 < is_clear.mean() < 0.06


def test_a_row_that_a_source_lacks_is_left_out_of_the_mean():
    mean = MeanShares(np.array([[[1.0, 3.0]], [[0.0, 0.0]]]))
    assert mean.shares.tolist() == [[0.25, 0.75]]
    assert not mean.deviations(np.zeros((1, 2)), 1)[0].any()
