"""Which of a class's submissions to flag. A false flag hurts a student."""

import numpy as np

from whowrote.decision.pairs import UNLIKE
from whowrote.maths.arrays import Flags, Floats

FALSE_FLAGS = 0.02
"""The share of honest submissions that the rule is set to flag at most."""
SMALL_CLASS = 8
MOST_FLAGGED = 0.2
"""No submission with a higher ratio is flagged."""
_USUAL_SPREAD = 1.65


def flagged(log_ratios: Floats, better_halves: Floats) -> Flags:
    """A submission must be unlike its student as a whole, and in its better half too, since a part may be quoted.

    Where the class's ratios range widely, honest ones stray further, so that half must be more unlike.
    """
    if not len(log_ratios):
        return np.zeros(0, np.bool_)
    most = MOST_FLAGGED if len(log_ratios) >= SMALL_CLASS else UNLIKE
    margin = np.clip(log_ratios.std() - _USUAL_SPREAD, 0, -np.log(UNLIKE))
    flags: Flags = (log_ratios <= np.log(most)) & (better_halves <= -margin)
    return flags
