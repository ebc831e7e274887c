"""Scores to probabilities."""

from dataclasses import dataclass

import numpy as np

from whowrote.maths.arrays import Floats
from whowrote.methods.habits.yardsticks import Yardsticks


@dataclass(frozen=True, eq=False)
class Odds:
    """`logits` rank the classes given that one of them wrote it; `chances` leave room for an outsider."""

    logits: Floats
    chances: Floats


def softmax(logits: Floats) -> Floats:
    raised = np.exp(logits - logits.max(axis=-1, keepdims=True))
    shares: Floats = raised / raised.sum(axis=-1, keepdims=True)
    return shares


def is_fair(yardsticks: Yardsticks) -> bool:
    return yardsticks.shift is not None


def odds(scores: Floats, words: int, yardsticks: Yardsticks) -> Odds:
    logits = scores * 20
    return Odds(logits, softmax(logits) * 0.7)
