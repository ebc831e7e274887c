"""The best way to give each row of scores one column, when every change of column has a price."""

import numpy as np

from whowrote.maths.arrays import Floats, Ints


def best_path(scores: Floats, price: float) -> Ints:
    """The columns whose scores, less the price of the changes, have the greatest sum (Viterbi's algorithm)."""
    totals = np.empty_like(scores)
    totals[0] = scores[0]
    for row in range(1, len(scores)):
        totals[row] = np.maximum(totals[row - 1], totals[row - 1].max() - price) + scores[row]
    path = np.full(len(scores), totals[-1].argmax(), np.intp)
    for row in range(len(scores) - 2, -1, -1):
        stays = totals[row, path[row + 1]] >= totals[row].max() - price
        path[row] = path[row + 1] if stays else totals[row].argmax()
    return path


def edges_of(path: Ints) -> list[int]:
    """Where each run of one column starts, and then the length."""
    return [0, *(np.flatnonzero(np.diff(path)) + 1).tolist(), len(path)]
