"""Matrix products that are quick with BLAS and without it."""

import sys

import numpy as np
from numpy.typing import NDArray

from whowrote.maths.arrays import Floats

HAS_BLAS = sys.platform != "emscripten"
CROWDED_SHARE = 0.18 if HAS_BLAS else 0.28
"""A column with entries in more than this share of its rows is quicker to multiply as a dense one."""
_ROWS, _COLUMNS = 48, 1024  # a block that stays in the processor's cache


def inner(left: Floats, right: Floats) -> Floats:
    """left @ right.T. Pass the same array twice where you can: without BLAS that halves the work."""
    return left @ right.T if HAS_BLAS else blocked_inner(left, right)


def inner_by_row(left: Floats, right: Floats) -> Floats:
    """`inner`, with every row the same to the last digit whatever rows are beside it. BLAS does not promise that."""
    product: Floats = np.matvec(right, left) if HAS_BLAS else blocked_inner(left, right)
    return product


def sparse_inner(left: Floats, right: Floats) -> Floats:
    """`inner`, for a left side that may be mostly zeros. Without BLAS it pays to pass over them."""
    if HAS_BLAS or np.count_nonzero(left) > CROWDED_SHARE * left.size:
        return inner(left, right)
    columns = np.ascontiguousarray(right.T)
    used = ((row, np.flatnonzero(row != 0)) for row in left)
    return np.array([combine(row.take(places), columns.take(places, axis=0)) for row, places in used])


def combine(factors: Floats, rows: Floats) -> Floats:
    """factors @ rows, for a vector of factors, in double precision."""
    factors, rows = factors.astype(np.float64, copy=False), rows.astype(np.float64, copy=False)
    combined: Floats = factors @ rows if HAS_BLAS else np.einsum("i,ij->j", factors, rows)
    return combined


def blocked_inner[Item: np.number](left: NDArray[Item], right: NDArray[Item]) -> NDArray[Item]:
    """Pyodide's `@` is a naive loop, and einsum is some fifteen times faster."""
    symmetric = left is right
    product = np.zeros((len(left), len(right)), np.result_type(left, right))
    step = 16 if symmetric else _ROWS
    for start in range(0, left.shape[1], _COLUMNS):
        left_part = np.ascontiguousarray(left[:, start : start + _COLUMNS])
        right_part = left_part if symmetric else np.ascontiguousarray(right[:, start : start + _COLUMNS])
        for row in range(0, len(left), step):
            first = row if symmetric else 0
            product[row : row + step, first:] += np.einsum("ik,jk->ij", left_part[row : row + step], right_part[first:])
    return np.triu(product) + np.triu(product, 1).T if symmetric else product
