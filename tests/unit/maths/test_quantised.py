import numpy as np
import pytest

from whowrote.maths.quantised import Quantised


@pytest.mark.parametrize(("rows", "outputs", "size"), [(1, 1, 1e-3), (70, 33, 1), (5, 64, 1e4), (0, 4, 1), (3, 2, 0)])
def test_paired_products_have_six_digits_of_the_largest_possible_sum(rows, outputs, size):
    rng = np.random.default_rng(rows)
    layer = Quantised.of(rng.normal(size=(outputs, 128)).astype(np.float32))
    values = (size * rng.normal(size=(rows, 128))).astype(np.float32)
    expected = values.astype(np.float64) @ layer.weights.astype(np.float64).T
    assert layer.paired_inner(values) == pytest.approx(expected, abs=1e-6 * 128 * size)


def test_the_largest_sums_do_not_spill_into_their_neighbours():
    layer = Quantised.of(np.array([[1], [-1], [-1], [1]], np.float32).repeat(128, axis=1))
    assert layer.paired_inner(np.ones((1, 128), np.float32))[0] == pytest.approx([128, -128, -128, 128], rel=1e-4)
