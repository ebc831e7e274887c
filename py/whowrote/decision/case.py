"""What the known texts say about the scores to expect. No fixed threshold suits both novels and news."""

from dataclasses import dataclass

from whowrote.maths.arrays import Floats

_PERSONAL_SHARE = 0.25  # of what the parts of one work have in common; the rest is its subject
_USUAL_SIGNAL = 0.004


@dataclass(frozen=True)
class Margins:
    """How far a held-out row scores above another class with its own, and the `works` a class that were tried."""

    mean: float
    deviation: float
    works: float


@dataclass(frozen=True, eq=False)
class CaseStatistics:
    """For each class: the score `expected` of another author's text, the `precision` with which its habits are
    known, and its `words`. A class's own texts score about precision × signal above what is expected.

    The rest are mean inner products. `shift` is between different authors, which is large when all are of a kind that
    the reference authors are not. `own` is what one author's works add to that, and `within` the parts of one work.
    """

    has_background: bool
    expected: Floats
    precision: Floats
    words: Floats
    shift: float
    own: float | None
    within: float | None
    margins: Margins | None = None

    @property
    def signal(self) -> float:
        if self.own is not None:
            return max(self.own, 0.0)
        return _USUAL_SIGNAL if self.within is None else _PERSONAL_SHARE * max(self.within, 0.0)
