import numpy as np
import pytest

from whowrote.maths.bloom import BloomFilter


@pytest.mark.parametrize("size", [0, 1, 1000, 1_000_000])
def test_passes_every_member_and_few_others(size):
    members, others = np.split(np.random.default_rng(size).integers(0, 1 << 32, size + 10_000, np.uint32), [size])
    bloom = BloomFilter(members)
    assert bloom.may_hold(members).all()
    assert bloom.may_hold(others).mean() < 0.03
