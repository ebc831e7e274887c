"""The one way to deal folds, so that every method faces the same experiment."""

from dataclasses import dataclass

import numpy as np

from whowrote.cache import memoized
from whowrote.maths.arrays import Flags
from whowrote.study.groups import groups, turns
from whowrote.text.corpus import Corpus


@dataclass(frozen=True, eq=False)
class Fold:
    """For each known text, whether it is `tested` here, and whether it is `held` out of the fit."""

    tested: Flags
    held: Flags


@memoized
def folds(corpus: Corpus) -> tuple[Fold, ...]:
    """Each text is tested once, unless all of its author's texts are one group.

    Rivals give up as large a share of their works as the tested author, if they can. One who alone gives up one work
    of two loses to rivals who keep both, and the test errs far too often.
    """
    labels, turn_of, group_of = corpus.labels, turns(corpus), groups(corpus)
    has_turn = np.zeros((len(corpus.authors), turn_of.max(initial=0) + 1), np.bool_)
    has_turn[labels, turn_of] = True
    counts, dealt = has_turn.sum(axis=1), []
    for count, turn in sorted(set(zip(counts[labels].tolist(), turn_of.tolist(), strict=True))):
        if count > 1:
            tested = (counts[labels] == count) & (turn_of == turn)
            places = np.roll(np.roll(has_turn, -turn, axis=1).cumsum(axis=1), turn, axis=1)
            spared = (places <= (counts // count)[:, None]) & (counts != count)[:, None]
            dealt.append(Fold(tested, np.isin(group_of, group_of[tested]) | spared[labels, turn_of]))
    return tuple(dealt)
