"""What the known texts say about the scores to expect. No fixed threshold suits both novels and news."""

from dataclasses import dataclass, replace

from whowrote.cache import Memoizing
from whowrote.maths.arrays import Flags, Floats

_PERSONAL_SHARE = 0.25  # of what the parts of one work have in common; the rest is its subject
_USUAL_SIGNAL = 0.004
_BATCH_PRIOR = 5


@dataclass(frozen=True)
class Margins:
    """How far a held-out row scores above another class with its own, and the `works` a class that were tried."""

    mean: float
    deviation: float
    works: float


@dataclass(frozen=True, eq=False)
class StyleStatistics:
    """For each class, cosines in the learned encoder's space: among its `own` works (NaN if it has only one), on
    average with the `others`, with the `nearest` other, and with the nearest writers of the built-in `cohort`."""

    own: Floats
    others: Floats
    nearest: Floats
    cohort: Floats


@dataclass(frozen=True)
class SubjectStatistics:
    """Mean cosines of the works' subject words: with their writer's `own` works, with `others`', and with the `nearest`
    of those. Where subjects are set, as in a class, the last two exceed the first."""

    own: float
    others: float
    nearest: float


@dataclass(frozen=True, eq=False)
class CaseStatistics(Memoizing):
    """For each class: the score `expected` of another author's text, the `precision` with which its habits are
    known, and its `words`. A class's own texts score about precision × signal above what is expected.

    Three are mean inner products. `shift` is between different authors, which is large when all are of a kind that
    the background's are not. `own` is what one author's works add to that, and `within` the parts of one work.
    `style` and `subjects` are missing where they are not read, and `levelling` counts what the texts have lost.
    """

    has_background: bool
    expected: Floats
    precision: Floats
    words: Floats
    shift: float
    own: float | None
    within: float | None
    margins: Margins | None = None
    style: StyleStatistics | None = None
    subjects: SubjectStatistics | None = None
    is_fiction: bool = False
    levelling: float = 0.0

    @property
    def signal(self) -> float:
        if self.own is not None:
            return max(self.own, 0.0)
        return _USUAL_SIGNAL if self.within is None else _PERSONAL_SHARE * max(self.within, 0.0)


@dataclass(frozen=True, eq=False)
class Readings:
    """What the two scorers make of some texts: a row for each text, and a column for each class.

    `traits` is 1 where a text and a class share a trait that was levelled, such as lower case, and -1 where only one
    has it. `subjects` is how far a text is on the subject of one of a class's works. The rest have an entry for each
    text: `cohort` is its closeness to the built-in writers.
    """

    ngrams: Floats
    cosines: Floats
    traits: Floats
    subjects: Floats
    words: Floats
    cohort: Floats

    def only(self, texts: Flags | slice) -> Readings:
        return Readings(*(values[texts] for values in vars(self).values()))

    def less_common_part(self) -> Readings:
        """Without what makes one class score higher than another for all these texts, as far as they can show it."""

        def even(scores: Floats) -> Floats:
            evened: Floats = scores - (scores - scores.mean()).sum(axis=0) / (len(scores) + _BATCH_PRIOR)
            return evened

        return replace(self, ngrams=even(self.ngrams), cosines=even(self.cosines))
