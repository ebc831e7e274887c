from collections import Counter
from unittest import mock

import numpy as np
import pytest
from hypothesis import given, strategies as st
from scipy.sparse.csgraph import connected_components
from scipy.stats import binomtest

from whowrote.maths import columns, keyset, products
from whowrote.maths.arrays import components, look_up, ranges
from whowrote.maths.keyset import KeySet, distinct
from whowrote.maths.rates import rate
from whowrote.maths.sparse import Projection, Sparse, dot, mean

keys = st.lists(st.sampled_from([0, 1, 2**31, 2**32 - 2, 2**32 - 1]) | st.integers(0, 2**32 - 1), max_size=40)


@given(keys, st.booleans())
def test_distinct_keys_are_counted(given_keys, has_vector_sort):
    with mock.patch.object(keyset, "_HAS_VECTOR_SORT", has_vector_sort):
        found, counts = distinct(np.array(given_keys, np.uint32))
    assert list(zip(found.tolist(), counts.tolist(), strict=True)) == sorted(Counter(given_keys).items())


@given(st.lists(st.tuples(st.integers(-1, 50), st.integers(0, 4))))
def test_ranges_follow_each_other(spans):
    starts, lengths = np.array(spans, np.int32).reshape(-1, 2).T
    assert ranges(starts, lengths).tolist() == [at for start, length in spans for at in range(start, start + length)]


@given(st.lists(st.integers(0, 255) | st.integers(250, 299)))
def test_looking_up_is_indexing(indices):
    table = np.r_[np.arange(256)[::-1], np.arange(1000, 1044)].astype(np.uint32)
    assert look_up(table, np.array(indices, np.uint32)).tolist() == [table[at] for at in indices]


@given(keys, keys)
def test_a_key_set_finds_what_a_list_does(held, wanted):
    held = sorted(set(held))
    found, places = KeySet(np.array(held, np.uint32)).find(np.array(wanted, np.uint32))
    assert found.tolist() == [at for at, key in enumerate(wanted) if key in held]
    assert places.tolist() == [held.index(key) for key in wanted if key in held]


@given(st.lists(st.tuples(st.integers(0, 11), st.integers(0, 11)), max_size=14))
def test_components_match_scipy(links):
    graph = np.zeros((12, 12))
    for link in links:
        graph[link] = 1
    expected = connected_components(graph, directed=False)[1].tolist()
    assert components(12, links).tolist() == [expected.index(label) for label in expected]


@pytest.mark.parametrize(("count", "total"), [(0, 5), (3, 10), (97, 100), (40, 40)])
def test_intervals_match_scipy(count, total):
    found = rate(count, total)
    assert (found.low, found.high) == pytest.approx(binomtest(count, total).proportion_ci(method="wilson"), abs=1e-6)


@pytest.mark.parametrize("has_vector_sort", [True, False])
def test_keys_are_totalled_and_grouped_as_by_plain_loops(monkeypatch, has_vector_sort):
    monkeypatch.setattr(keyset, "_HAS_VECTOR_SORT", has_vector_sort)
    rng = np.random.default_rng(0)
    keys, counts = rng.choice(rng.integers(0, 2**32, 50, np.uint32), 300), rng.integers(0, 2**27, 300, np.uint32)
    places = {key: np.flatnonzero(keys == key).tolist() for key in sorted(set(keys.tolist()))}
    wanted = [(key, len(own), sum(counts[own].tolist())) for key, own in places.items()]
    assert list(zip(*keyset.totals(keys, counts), strict=True)) == wanted
    distinct, order, edges = keyset.grouped(keys)
    assert distinct.tolist() == list(places)
    assert [own.tolist() for own in np.split(order, edges[1:-1])] == list(places.values())


def random_rows(seed, rows):
    rng = np.random.default_rng(seed)
    dense = (rng.random((rows, 3000)) * (rng.random((rows, 3000)) < rng.random(3000) ** 6)).astype(np.float32)
    return dense, Sparse([(np.flatnonzero(row), row[row > 0]) for row in dense], 3000)


@pytest.mark.parametrize("has_blas", [True, False])
@pytest.mark.parametrize("crowded_share", [0, 0.2, 1])
def test_sparse_products_match_dense_ones(monkeypatch, has_blas, crowded_share):
    monkeypatch.setattr(products, "HAS_BLAS", has_blas)
    monkeypatch.setattr(products, "CROWDED_SHARE", crowded_share)
    monkeypatch.setattr(columns, "_CELLS_AT_ONCE", 500)
    (first, left), (second, right) = random_rows(1, 60), random_rows(2, 7)
    project = Projection(3000, np.arange(0, 3000, 2), second.T[::2])
    assert project(left.rows) == pytest.approx(first[:, ::2] @ second.T[::2], rel=1e-4)
    stored = columns.Columns(left)
    assert stored.inner_with_itself() == pytest.approx(first @ first.T, rel=1e-4)
    assert stored.inner_with(right) == pytest.approx(second @ first.T, rel=1e-4)
    assert np.allclose(stored.transposed_times(first[:, :3]), first.T @ first[:, :3], rtol=1e-4)


def test_the_mean_of_rows_is_that_of_dense_ones():
    weights = np.array([0.1, 0.6, 0.3])
    dense, sparse = random_rows(4, 3)
    assert np.allclose(Sparse([mean(sparse.rows, weights)], 3000).dense(), np.average(dense, 0, weights))


def test_rows_multiply_as_dense_ones_do():
    dense, sparse = random_rows(3, 4)
    assert np.allclose([[dot(one, other) for other in sparse.rows] for one in sparse.rows], dense @ dense.T, rtol=1e-4)
    assert dot(sparse.rows[0], (np.zeros(0, np.int32), np.zeros(0))) == 0
