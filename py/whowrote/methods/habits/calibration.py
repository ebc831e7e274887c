"""Scores to probabilities: three small linear models, whose weights tests/bench/calibrate.py fits.

Each reads cues that the case itself supplies, so that one set of weights serves any genre and language.
"""

import json
from dataclasses import dataclass
from functools import cache
from importlib.resources import files

import numpy as np

from whowrote.maths.arrays import Floats
from whowrote.methods.habits.yardsticks import Yardsticks

# Nineteen novelists in twenty are closer than this to the reference authors, and no journalist is.
_FAIR_OWN, _FAIR_WITHIN = 0.02, 0.035

Cues = dict[str, Floats | float]
Weights = dict[str, float]


def handicap_cues(case: Yardsticks) -> Cues:
    """What raises a class's score for everyone's texts: chiefly having more text than the others."""
    log_words, log_precision = np.log(case.words), np.log(case.precision)
    return {
        "expected": case.expected,
        "gain": case.signal * case.precision,
        "precision": case.precision / 100,
        "log words": (log_words - log_words.mean()) / 30,
        "log precision": (log_precision - log_precision.mean()) / 30,
    }


def sharpness_cues(case: Yardsticks, words: Floats) -> Cues:
    """What makes a gap between scores mean more or less. Beyond the sizes that were fitted, nothing is assumed."""
    length = np.log(words.clip(20, 8000) / 700)
    return {
        "constant": 1.0,
        "length": length,
        "length squared": length**2,
        "precision": float(np.log(case.precision.mean() / 5).clip(-2, 2.5)),
        "classes": float(np.log(min(len(case.words), 50) / 3)),
        "signal": float(np.log(min(case.signal, 0.15) + 0.003) + 4.6),
        "known words": float((np.log(case.words).mean() - 8).clip(-3, 3)),
        "shift": float(np.log(np.clip(case.shift, 0, 0.15) + 0.01) + 4) if case.has_reference else 0.0,
    }


def presence_cues(case: Yardsticks, scores: Floats, words: Floats, sharpness: Floats, handicaps: Floats) -> Cues:
    """What tells whether any class wrote a text. `scores` has a row per text, with the handicaps taken off."""
    context, count = sharpness_cues(case, words), scores.shape[1]
    best, logits = scores.argmax(axis=1), np.sort(scores * sharpness[:, None], axis=1)
    rises = scores + handicaps - case.expected
    rise = rises[np.arange(len(rises)), best]
    rest = (rises.sum(axis=1) - rise) / max(count - 1, 1)
    gain = (case.signal + 0.002) * case.precision[best]
    signs: Cues = {
        "rise": np.arcsinh(rise * sharpness / 2),
        "share of gain": np.arcsinh((rise - rest) / gain),
        "expected gain": np.log(gain * sharpness),
        "two works": float(case.own is not None),
    }
    if count == 1:
        return signs | {name: context[name] for name in ("constant", "length", "signal", "known words")}
    spread = np.log(np.exp(logits - logits[:, -1:]).mean(axis=1)) + logits[:, -1] - logits.mean(axis=1)
    signs |= {
        "lead": np.log1p(logits[:, -1] - logits[:, -2]),
        "spread": np.log1p(spread),
        "others rise": np.arcsinh(rest * sharpness / 2),
        "two classes": float(count == 2),
    }
    crossed = ("rise", "share of gain", "spread"), ("length", "shift", "signal")
    return (
        context
        | signs
        | {f"{one} by {other}": signs[one] * context[other] for one in crossed[0] for other in crossed[1]}
    )


@dataclass(frozen=True)
class Calibration:
    """`presence` is for several classes, and `alone` for one."""

    handicap: Weights
    sharpness: Weights
    presence: Weights
    alone: Weights

    def handicaps(self, case: Yardsticks) -> Floats:
        return _weighed(handicap_cues(case), self.handicap)

    def sharpnesses(self, case: Yardsticks, words: Floats) -> Floats:
        """What scores are multiplied by to give log odds."""
        return np.exp(_weighed(sharpness_cues(case, words), self.sharpness))

    def presences(self, case: Yardsticks, scores: Floats, words: Floats) -> Floats:
        """The chance that one of the classes wrote each text, if beforehand that was as likely as not."""
        cues = presence_cues(case, scores, words, self.sharpnesses(case, words), self.handicaps(case))
        return 1 / (1 + np.exp(-_weighed(cues, self.presence if len(case.words) > 1 else self.alone).clip(-30, 30)))


def _weighed(cues: Cues, weights: Weights) -> Floats:
    return np.asarray(sum(weights[name] * cue for name, cue in cues.items()))


@cache
def calibration(has_reference: bool) -> Calibration:
    stored = json.loads(files(__package__).joinpath("calibration.json").read_text("utf-8"))
    return Calibration(**stored["with reference" if has_reference else "without"])


def softmax(logits: Floats) -> Floats:
    raised = np.exp(logits - logits.max())
    shares: Floats = raised / raised.sum()
    return shares


def is_fair(case: Yardsticks) -> bool:
    """Whether the reference authors are a fair comparison for a lone candidate."""
    if case.own is not None:
        return case.has_reference and case.own <= _FAIR_OWN
    return case.has_reference and case.within is not None and case.within <= _FAIR_WITHIN
