"""Ridge regression in the dual, with held-out fits that need no new inverse."""

import numpy as np

from whowrote.maths.arrays import Floats, Ints
from whowrote.maths.products import inner


class Ridge:
    """Fitted to one target column per class; `noise` is each row's penalty.

    A `constant` added to the kernel is the intercept. Centring the targets instead would leak held-out labels back in.
    """

    def __init__(self, kernel: Floats, noise: Floats, targets: Floats, constant: float) -> None:
        self.constant = constant
        self.inverse = np.linalg.inv(kernel + constant + np.diag(noise))
        self.coefficients = inner(self.inverse, targets.T)
        self.intercept = constant * self.coefficients.sum(axis=0)

    def without(self, block: Ints) -> Floats:
        """The coefficients of a fit without the block's rows, which get zeros."""
        return self.coefficients - inner(self.inverse[:, block], self.residuals(block).T)

    def residuals(self, block: Ints) -> Floats:
        """The block's targets, less what a fit without it predicts."""
        return np.linalg.solve(self.inverse[np.ix_(block, block)], self.coefficients[block])

    def predict(self, kernel: Floats, coefficients: Floats) -> Floats:
        return inner(kernel + self.constant, coefficients.T)
