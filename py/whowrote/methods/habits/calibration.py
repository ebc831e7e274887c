"""Scores to probabilities: small linear models, whose weights tests/bench/calibrate.py fits."""

import json
from dataclasses import dataclass, field
from functools import cache
from importlib.resources import files

import numpy as np

from whowrote.maths.arrays import Floats
from whowrote.methods.habits.cues import (
    Cues,
    Regime,
    bar_cues,
    context_cues,
    handicap_cues,
    presence_cues,
    regime,
    rises_of,
)
from whowrote.methods.habits.yardsticks import Yardsticks

PRIOR = 0.6
"""The chance, before the text is read, that its writer is among the classes."""

# Most novelists are closer than this to the reference authors, and no journalist that we measured is.
_FAIR_OWN, _FAIR_WITHIN = 0.02, 0.035

Weights = dict[str, float]


@dataclass(frozen=True)
class Calibration:
    """Gaps in log odds are raised to the power `tail`, since a wide gap is less sure than its size suggests."""

    handicap: Weights
    sharpness: Weights
    tail: float
    presence: dict[Regime, Weights] = field(default_factory=dict)
    bar: dict[Regime, Weights] = field(default_factory=dict)

    def handicaps(self, case: Yardsticks) -> Floats:
        return _weighed(handicap_cues(case), self.handicap)

    def sharpnesses(self, case: Yardsticks, words: Floats) -> Floats:
        return np.exp(_weighed(context_cues(case, words), self.sharpness))

    def shares(self, case: Yardsticks, scores: Floats, words: Floats) -> Floats:
        """For each text, a row of the chances of these classes if one of them wrote it."""
        gaps = (scores.max(axis=1, keepdims=True) - scores) * self.sharpnesses(case, words)[:, None]
        odds = np.exp(-(gaps**self.tail))
        shares: Floats = odds / odds.sum(axis=1, keepdims=True)
        return shares

    def presences(self, case: Yardsticks, scores: Floats, words: Floats) -> Floats:
        """The chance that one of the classes wrote each text."""
        handicaps = self.handicaps(case)
        cues = presence_cues(case, scores, words, self.sharpnesses(case, words), handicaps)
        ratios = np.exp(_weighed(cues, self.presence[regime(case)]).clip(-30, 30))
        # A text of another kind scores low for all, and whoever has the least text then leads by default.
        ratios = np.where(rises_of(case, scores, handicaps)[0] > 0, ratios, ratios.clip(max=1 / 3))
        chances: Floats = PRIOR * ratios / (PRIOR * ratios + 1 - PRIOR)
        return chances

    def bars(self, case: Yardsticks, words: Floats) -> Floats:
        """The chance for the best class that about one outsider's text in eight reaches, and never under a half."""
        return _weighed(bar_cues(case, words), self.bar[regime(case)]).clip(0.5, 0.9)


def _weighed(cues: Cues, weights: Weights) -> Floats:
    return np.asarray(sum(weights[name] * cue for name, cue in cues.items()))


@cache
def calibration(has_reference: bool) -> Calibration:
    stored = json.loads(files(__package__).joinpath("calibration.json").read_text("utf-8"))
    return Calibration(**stored["with reference" if has_reference else "without"])


def is_fair(case: Yardsticks) -> bool:
    """Whether the reference authors are a fair comparison for a lone candidate."""
    if case.own is not None:
        return case.has_reference and case.own <= _FAIR_OWN
    return case.has_reference and case.within is not None and case.within <= _FAIR_WITHIN
