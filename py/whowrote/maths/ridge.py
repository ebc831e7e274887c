"""Ridge regression in the dual, with held-out predictions that need no refit."""

import numpy as np

from whowrote.maths.arrays import Floats, Ints
from whowrote.maths.products import inner

# A constant added to the kernel is the intercept. Centring the targets instead would leak held-out labels back in.
INTERCEPT = 100.0


class Ridge:
    """Fitted to one target column per class; `noise` is each row's penalty."""

    def __init__(self, kernel: Floats, noise: Floats, targets: Floats) -> None:
        self.targets = targets
        self.inverse = np.linalg.inv(kernel + INTERCEPT + np.diag(noise))
        self.coefficients = inner(self.inverse, targets.T)
        self.intercept = INTERCEPT * self.coefficients.sum(axis=0)

    def held_out(self, block: Ints) -> Floats:
        """What a fit without the block's rows predicts for them."""
        return self.targets[block] - self._residuals(block)

    def predict_without(self, block: Ints, kernel: Floats) -> Floats:
        """What a fit without the block's rows predicts for new points, given their kernel with all rows."""
        kernel = kernel + INTERCEPT
        correction = inner(inner(kernel, self.inverse[block]), self._residuals(block).T)
        return inner(kernel, self.coefficients.T) - correction

    def _residuals(self, block: Ints) -> Floats:
        return np.linalg.solve(self.inverse[np.ix_(block, block)], self.coefficients[block])
