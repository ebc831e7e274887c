"""Scores to probabilities: small linear models, whose weights tests/bench/calibrate.py fits."""

import json
from dataclasses import dataclass, field
from functools import cache
from importlib.resources import files

import numpy as np

from whowrote.decision.calibration_features import (
    Features,
    Regime,
    class_bias_features,
    context_features,
    presence_features,
    regime,
    rises_of,
    threshold_features,
)
from whowrote.decision.case import CaseStatistics
from whowrote.maths.arrays import Floats

PRIOR = 0.6
"""The chance, before the text is read, that its writer is among the classes."""

# Most novelists are closer than this to the reference authors, and no journalist that we measured is.
_FAIR_OWN, _FAIR_WITHIN = 0.02, 0.035

Weights = dict[str, float]


@dataclass(frozen=True)
class Calibration:
    """Gaps in log odds are raised to the power `tail`, since a wide gap is less sure than its size suggests."""

    class_bias: Weights
    inverse_temperature: Weights
    tail: float
    presence: dict[Regime, Weights] = field(default_factory=dict)
    threshold: dict[Regime, Weights] = field(default_factory=dict)

    def class_biases(self, case: CaseStatistics) -> Floats:
        return _weighed(class_bias_features(case), self.class_bias)

    def inverse_temperatures(self, case: CaseStatistics, words: Floats) -> Floats:
        return np.exp(_weighed(context_features(case, words), self.inverse_temperature))

    def shares(self, case: CaseStatistics, scores: Floats, words: Floats) -> Floats:
        """For each text, a row of the chances of these classes if one of them wrote it."""
        gaps = (scores.max(axis=1, keepdims=True) - scores) * self.inverse_temperatures(case, words)[:, None]
        odds = np.exp(-(gaps**self.tail))
        shares: Floats = odds / odds.sum(axis=1, keepdims=True)
        return shares

    def presences(self, case: CaseStatistics, scores: Floats, words: Floats) -> Floats:
        """The chance that one of the classes wrote each text."""
        class_biases = self.class_biases(case)
        features = presence_features(case, scores, words, self.inverse_temperatures(case, words), class_biases)
        ratios = np.exp(_weighed(features, self.presence[regime(case)]).clip(-30, 30))
        # A text of another kind scores low for all, and whoever has the least text then leads by default.
        ratios = np.where(rises_of(case, scores, class_biases)[0] > 0, ratios, ratios.clip(max=1 / 3))
        chances: Floats = PRIOR * ratios / (PRIOR * ratios + 1 - PRIOR)
        return chances

    def thresholds(self, case: CaseStatistics, words: Floats) -> Floats:
        """The chance for the best class that about one outsider's text in eight reaches, and never under a half."""
        return _weighed(threshold_features(case, words), self.threshold[regime(case)]).clip(0.5, 0.9)


def _weighed(features: Features, weights: Weights) -> Floats:
    return np.asarray(sum(weights[name] * feature for name, feature in features.items()))


@cache
def calibration(has_background: bool) -> Calibration:
    stored = json.loads(files(__package__).joinpath("calibration.json").read_text("utf-8"))
    return Calibration(**stored["with reference" if has_background else "without"])


def is_fair(case: CaseStatistics) -> bool:
    """Whether the reference authors are a fair comparison for a lone candidate."""
    if case.own is not None:
        return case.has_background and case.own <= _FAIR_OWN
    return case.has_background and case.within is not None and case.within <= _FAIR_WITHIN
