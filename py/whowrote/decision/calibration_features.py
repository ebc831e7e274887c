"""What the calibration's models read. All of it comes from the case itself, so one fit serves any genre."""

from typing import Literal

import numpy as np

from whowrote.decision.case import CaseStatistics, Margins
from whowrote.maths.arrays import Floats

Regime = Literal["one class", "few works", "many works"]
Features = dict[str, Floats | float]


def regime(case: CaseStatistics) -> Regime:
    if len(case.words) == 1:
        return "one class"
    return "many works" if case.margins and case.margins.works >= 3 else "few works"


def class_bias_features(case: CaseStatistics) -> Features:
    """What raises a class's score for everyone's texts: chiefly having more text than the others.

    With equal amounts and many classes, ridge has made the correction itself, and another would only add noise.
    """
    log_words, log_precision, unequal = np.log(case.words), np.log(case.precision), _inequality(case)
    return {
        "expected, if unequal": case.expected * unequal,
        "expected, if few": case.expected * (1 - unequal) * min(3 / len(case.words), 1),
        "gain": case.signal * case.precision * unequal,
        "precision": case.precision / 100 * unequal,
        "log precision": (log_precision - log_precision.mean()) / 30 * unequal,
        "log words": (log_words - log_words.mean()) / 30,
    }


def _inequality(case: CaseStatistics) -> float:
    return min(2 * float(np.log(case.words).std()), 1.0)


def context_features(case: CaseStatistics, words: Floats) -> Features:
    """What makes the same scores mean more or less. Beyond the sizes that were fitted, nothing is assumed."""
    known = float((np.log(case.words).mean() - 8).clip(-3, 3))
    features: Features = {
        "constant": 1.0,
        "length": np.log(words.clip(20, 8000) / 700),
        "precision": float(np.log(case.precision.mean() / 5).clip(-2, 2.5)),
        "classes": float(np.log(min(len(case.words), 50) / 3)),
        "signal": float(np.log(min(case.signal, 0.15) + 0.003) + 4.6),
        "shift": float(np.log(np.clip(case.shift, 0, 0.15) + 0.01) + 4) if case.has_background else 0.0,
        "known": known,
        "little known": min(known + 1, 0),
        "two works": float(case.own is not None),
        "two classes": float(len(case.words) == 2),
        "unequal": _inequality(case),
    }
    margins = case.margins or Margins(0, 0, 1)
    trust = max(1 - 1.5 / margins.works, 0)
    features |= _crossed(features, ("length", "shift", "known", "classes"), ("signal",))
    return (
        features
        | _crossed(features, ("known",), ("shift", "classes by signal"))
        | {
            "trust": trust,
            "margin": trust * float(np.log((margins.mean + 0.03) / 0.2)),
            "deviation": trust * float(np.log(margins.deviation / 0.15 + 0.05)),
        }
    )


def threshold_features(case: CaseStatistics, words: Floats) -> Features:
    context = context_features(case, words)
    names = ("constant", "length", "classes", "signal") + ("known",) * (regime(case) == "few works")
    return {name: context[name] for name in names}


def rises_of(case: CaseStatistics, scores: Floats, class_biases: Floats) -> tuple[Floats, Floats]:
    """How far each text scores above what is expected of an outsider: for its best class, and for the others."""
    rises = scores + class_biases - case.expected
    rise = rises[np.arange(len(rises)), scores.argmax(axis=1)]
    return rise, (rises.sum(axis=1) - rise) / max(scores.shape[1] - 1, 1)


def presence_features(
    case: CaseStatistics, scores: Floats, words: Floats, inverse_temperature: Floats, class_biases: Floats
) -> Features:
    """What tells whether any class wrote a text. `scores` has a row per text, with the class_biases taken off."""
    context, count = context_features(case, words), scores.shape[1]
    best, logits = scores.argmax(axis=1), np.sort(scores * inverse_temperature[:, None], axis=1)
    rise, rest = rises_of(case, scores, class_biases)
    spread = np.log(np.exp(logits - logits[:, -1:]).mean(axis=1)) + logits[:, -1] - logits.mean(axis=1)
    if case.margins and regime(case) == "many works":
        margin = np.minimum(rise - rest, 2.5 * rise)  # the others' falling is no sign for the best
        return _against_margins(case.margins, margin, words, context["classes"]) | {"spread": np.log1p(spread)}
    gain = (case.signal + 0.002) * case.precision[best]
    features: Features = {
        "rise": np.arcsinh(rise * inverse_temperature / 2),
        "share of gain": np.arcsinh((rise - rest) / gain),
        "expected gain": np.log(gain * inverse_temperature),
    }
    if count == 1:
        return features | {name: context[name] for name in ("constant", "length", "signal", "known", "two works")}
    features |= context | {
        "lead": np.log1p(logits[:, -1] - logits[:, -2]),
        "spread": np.log1p(spread),
        "others rise": np.arcsinh(rest * inverse_temperature / 2),
        "more text": (np.log(case.words[best]) - np.log(case.words).mean()).clip(-3, 3),
    }
    return features | _crossed(features, ("rise", "share of gain", "spread"), ("length", "shift", "signal", "known"))


def _against_margins(margins: Margins, rises: Floats, words: Floats, classes: Floats | float) -> Features:
    """With works to spare, a text is held against its author's own. These features carry over best to new genres."""
    usual, length = margins.mean + 0.02, np.log(words.clip(20, 8000) / 450)
    features: Features = {
        "constant": 1.0,
        "share of margin": 2 * np.tanh(rises / usual / 2),
        "short": length.clip(max=0),
        "long": length.clip(min=0),
        "classes": classes,
        "separation": float(np.log(usual / margins.deviation).clip(-2, 1.5)),
    }
    return features | _crossed(features, ("share of margin",), ("short", "long", "separation", "classes"))


def _crossed(features: Features, firsts: tuple[str, ...], seconds: tuple[str, ...]) -> Features:
    return {f"{first} by {second}": features[first] * features[second] for first in firsts for second in seconds}
