"""A linear model of named inputs, with one hidden layer beside it."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np

from whowrote.maths.arrays import Floats
from whowrote.maths.products import inner_by_row

CONSTANT = "constant"


class Perceptron(NamedTuple):
    """`weights` has a column for each input. Its first row is the linear model's, and the rest are hidden units'."""

    inputs: tuple[str, ...]
    weights: Floats
    output: Floats

    @classmethod
    def of(cls, weights: Mapping[str, Sequence[float]], output: Sequence[float]) -> Perceptron:
        return cls(tuple(weights), np.array(list(weights.values())).T.copy(), np.array(output))

    def __call__(self, inputs: Mapping[str, Floats | float]) -> Floats:
        """An input is one number, or one for each row of the result."""
        sums = inner_by_row(table(inputs, self.inputs), self.weights)
        values: Floats = sums[:, 0] + (np.tanh(sums[:, 1:]) * self.output).sum(axis=1)
        return values


def table(inputs: Mapping[str, Floats | float], names: Sequence[str]) -> Floats:
    columns = np.empty((max(np.size(value) for value in inputs.values()), len(names)))
    for at, name in enumerate(names):
        columns[:, at] = 1.0 if name == CONSTANT else inputs[name]
    return columns
