"""What the known texts say about the scores to expect. No fixed threshold suits both novels and news."""

from dataclasses import dataclass

import numpy as np

from whowrote.maths import products
from whowrote.maths.arrays import Floats, Ints
from whowrote.maths.ridge import Ridge
from whowrote.methods.habits.shelf import Shelf


@dataclass(frozen=True, eq=False)
class Yardsticks:
    """`own` is how far a held-out work scores above the other classes with its author, if any has two works.

    `within` is the same for a held-out part of a work, and `other` the best score of a held-out author's works.
    `strengths` holds each class's squared weights, which grow with the amount of its text.
    `shift` is how far the known works lie to one side of the reference authors, as modern texts all do.
    """

    own: float | None
    within: float | None
    other: float | None
    strengths: Floats
    words: Ints
    shift: float | None


def measure(shelf: Shelf, kernel: Floats, ridge: Ridge) -> Yardsticks:
    labels, rows = shelf.labels, np.arange(len(shelf.labels))
    classes = [np.flatnonzero(labels == label) for label in range(len(shelf.classes))]
    others = []
    if len(classes) > 1:
        others = [np.delete(ridge.held_out(own), label, axis=1).max(axis=1).mean() for label, own in enumerate(classes)]
    fitted = products.inner(ridge.coefficients.T, kernel)
    return Yardsticks(
        _mean_rise(labels, shelf.blocks, ridge),
        _mean_rise(labels, rows, ridge),
        float(np.mean(others)) if others else None,
        (fitted * ridge.coefficients.T).sum(axis=1),
        shelf.words,
        _shift(shelf, kernel) if len(kernel) > len(rows) else None,
    )


def _mean_rise(labels: Ints, blocks: Ints, ridge: Ridge) -> float | None:
    rises, totals = np.full(len(labels), np.nan), np.bincount(labels)
    for block in set(blocks.tolist()):
        held = np.flatnonzero(blocks == block)
        if (np.bincount(labels[held], minlength=len(totals)) < totals).all():
            scores = ridge.held_out(held)
            own = scores[np.arange(len(held)), labels[held]]
            rises[held] = own - (scores.sum(axis=1) - own) / max(len(totals) - 1, 1)
    tested = ~np.isnan(rises)
    if not tested.any():
        return None
    counts = np.bincount(labels[tested])
    return float((np.bincount(labels[tested], rises[tested])[counts > 0] / counts[counts > 0]).mean())


def _shift(shelf: Shelf, kernel: Floats) -> float:
    """The mean inner product, about the reference's mean, of the least related rows there are."""
    centred = kernel[:-1, :-1] - kernel[-1, :-1] - kernel[:-1, -1:] + kernel[-1, -1]
    for groups in shelf.labels, shelf.blocks, np.arange(len(centred)):
        if (apart := groups[:, None] != groups).any():
            return float(centred[apart].mean())
    return 0.0
