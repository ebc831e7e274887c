"""Readings to scores, probabilities and likelihood ratios: small models, which py/training/calibration fits."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, replace
from functools import cache, partial
from importlib.resources import files
from typing import Any, NamedTuple

import numpy as np

from whowrote.decision.calibration_features import (
    Features,
    case_features,
    context_features,
    ngram_bias_features,
    presence_features,
    regime,
    rises,
    style_bias_features,
    subject_doubt,
    subject_features,
    threshold_features,
)
from whowrote.decision.case import CaseStatistics, Readings
from whowrote.maths.arrays import Floats
from whowrote.maths.perceptron import Perceptron

PRIOR = 0.6
"""The chance, before the text is read, that its writer is among the classes."""
TRAIT = 0.5
"""What a shared trait adds to the log odds. Many writers have one, and a source can give it, so it counts little."""
_SHORT_WORDS, _LEAST_THRESHOLDS, _MOST_THRESHOLD = (150, 400), (0.83, 0.5), 0.9
_TRUST_IN_UNLIKENESS = 0.85  # a writer's own text is untypical of her more often than any corpus suggests
_LONE_WORDS = 200
_LOST_WITHOUT_RESPELLING = 2
_SHARE_OF_FALL = 0.25
_BELOW_OUTSIDERS = -1.7  # the most log ratio for a text that scores below what an outsider's would


class Fusion(NamedTuple):
    """A score is the n-grams', and `weight` times the cosine, less the class's bias and a discount for its subject."""

    weight: float
    subject_weight: float
    biases: Floats

    def of(self, ngrams: Floats, cosines: Floats, subjects: Floats) -> Floats:
        scores: Floats = ngrams + self.weight * cosines - self.biases - self.discounts(subjects)
        return scores

    def discounts(self, subjects: Floats) -> Floats:
        """Any two texts share a few rarer words, so a small overlap costs next to nothing."""
        discounts: Floats = self.subject_weight * subjects**2
        return discounts


@dataclass(frozen=True, eq=False)
class Calibration:
    """Gaps in log odds are raised to the power `tail`, since a wide gap is less sure than its size suggests.

    The presence models give the log ratio for any of the classes, one for each regime.
    """

    ngram_bias: Perceptron
    style_bias: Perceptron
    style_weight: Perceptron
    subject_weight: Perceptron
    inverse_temperature: Perceptron
    tail: float
    one_class: Perceptron
    no_background: Perceptron
    few_works: Perceptron
    many_works: Perceptron
    threshold: Perceptron

    def fusion(self, case: CaseStatistics) -> Fusion:
        return case.cache.recall(Fusion, self, partial(self._fusion, case), most=1)

    def _fusion(self, case: CaseStatistics) -> Fusion:
        weight = float(np.exp(self.style_weight(case_features(case))[0])) if case.style else 0.0
        has_rivals = case.subjects and len(case.words) > 1
        subject_weight = float(np.exp(self.subject_weight(subject_features(case))[0])) if has_rivals else 0.0
        biases = self.ngram_bias(ngram_bias_features(case)) + weight * self.style_bias(style_bias_features(case))
        return Fusion(weight, subject_weight, biases)

    def inverse_temperatures(self, case: CaseStatistics, readings: Readings) -> Floats:
        return np.exp(self.inverse_temperature(context_features(case, readings)))

    def trait_scores(self, case: CaseStatistics, readings: Readings) -> Floats:
        """A trait is one fact, so it is worth the same odds however long the text is."""
        scores: Floats = TRAIT * readings.traits / self.inverse_temperatures(case, readings)[:, None]
        return scores

    def scores(self, case: CaseStatistics, readings: Readings) -> Floats:
        scores = self.fusion(case).of(readings.ngrams, readings.cosines, readings.subjects)
        return scores + self.trait_scores(case, readings) if readings.traits.any() else scores

    def log_shares(self, case: CaseStatistics, readings: Readings, classes: int | None = None) -> Floats:
        """For each text, a row of the log chances of the first so many classes, if one of them wrote it."""
        scores = self.scores(case, readings)[:, :classes]
        gaps = (scores.max(axis=1, keepdims=True) - scores) * self.inverse_temperatures(case, readings)[:, None]
        odds = -(gaps**self.tail)
        shares: Floats = odds - np.log(np.exp(odds).sum(axis=1, keepdims=True))
        return shares

    def presence_inputs(self, case: CaseStatistics, readings: Readings) -> Features:
        sharpness = self.inverse_temperatures(case, readings)
        discounted = replace(readings, ngrams=readings.ngrams - self.fusion(case).discounts(readings.subjects))
        return presence_features(case, discounted, self.scores(case, readings) * sharpness[:, None], sharpness)

    def log_presences(self, case: CaseStatistics, readings: Readings) -> Floats:
        """For each text, the log ratio of some class's having written it against someone else's of their kind."""
        model: Perceptron = getattr(self, regime(case))
        logs = model(self.presence_inputs(case, readings))
        logs = np.where(logs > 0, logs / subject_doubt(case, readings), logs * _TRUST_IN_UNLIKENESS)
        if len(case.words) == 1:  # in a few lines, what all of her kind or time share is most of the likeness
            logs *= np.sqrt(np.minimum(readings.words, case.words[0]).clip(max=_LONE_WORDS) / _LONE_WORDS)
        # A text of another kind scores low for all, and whoever has the least text then leads by default.
        best, risen = self.scores(case, readings).argmax(axis=1), rises(case, readings)
        has_risen = risen[np.arange(len(best)), best] > _SHARE_OF_FALL * -risen.mean(axis=1).clip(max=0)
        return np.where(has_risen, logs, logs.clip(max=_BELOW_OUTSIDERS))

    def log_ratios(self, case: CaseStatistics, readings: Readings) -> Floats:
        """For each text and class, the log ratio of that class's having written it against someone else's."""
        shares = self.log_shares(case, readings)
        logs: Floats = self.log_presences(case, readings)[:, None] + np.log(len(case.words)) + shares
        return logs

    def thresholds(self, case: CaseStatistics, readings: Readings) -> Floats:
        """The chance for the best class that about one outsider's text in fifteen reaches.

        It is never low for short texts, in which kinds differ most, nor where a levelled spelling leaves some pull.
        """
        is_respelt = case.levelling > _LOST_WITHOUT_RESPELLING
        least = np.interp(readings.words * (not is_respelt), _SHORT_WORDS, _LEAST_THRESHOLDS)
        return self.threshold(threshold_features(case, readings)).clip(least, _MOST_THRESHOLD)

    @classmethod
    def from_json(cls, text: str) -> Calibration:
        stored: dict[str, Any] = json.loads(text)
        stored |= {name: Perceptron.of(**one) for name, one in stored.items() if isinstance(one, dict)}
        return cls(**stored)


def chances(log_ratios: Floats) -> Floats:
    """For each text, the chance of each class, allowing for someone else."""
    odds = np.exp(log_ratios.clip(max=50)) * PRIOR / log_ratios.shape[1]
    found: Floats = odds / (odds.sum(axis=1, keepdims=True) + 1 - PRIOR)
    return found


_chosen: ContextVar[Calibration | None] = ContextVar("calibration", default=None)


def calibration() -> Calibration:
    return _chosen.get() or _shipped()


@contextmanager
def calibrated_by(other: Calibration) -> Iterator[None]:
    """For measuring a calibration that has not seen some corpus."""
    token = _chosen.set(other)
    try:
        yield
    finally:
        _chosen.reset(token)


@cache
def _shipped() -> Calibration:
    return Calibration.from_json(files(__package__).joinpath("calibration.json").read_text("utf-8"))
