"""What the calibration's models read. All of it comes from the case itself, so one fit serves any genre."""

from typing import Literal

import numpy as np

from whowrote.cache import memoized
from whowrote.decision.case import CaseStatistics, Margins, Readings, StyleStatistics
from whowrote.maths.arrays import Floats

Features = dict[str, Floats | float]
Regime = Literal["one_class", "no_background", "few_works", "many_works"]

_USUAL_COSINE, _USUAL_PRODUCT, _SAMPLE_WORDS = 0.5, 0.2, 500
_USUAL_SUBJECT, _SUBJECT_DOUBT = 0.1, 40
_MANY_WORKS, _CLASSES_FOR_A_SCATTER = 4, 5


def regime(case: CaseStatistics) -> Regime:
    if len(case.words) == 1:
        return "one_class" if case.has_background else "no_background"
    return "many_works" if case.margins and case.margins.works >= _MANY_WORKS else "few_works"


def ngram_bias_features(case: CaseStatistics) -> Features:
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


def style_bias_features(case: CaseStatistics) -> Features:
    """The more text a class has, and the more alike its works, the less noise is in its direction.

    It is then nearer to everyone, and its own texts should be nearer still.
    """
    log_words, own = np.log(case.words.clip(max=4000)), _style(case).own
    has_own = np.isfinite(own)
    return {
        "log words": (log_words - log_words.mean()) / 10,
        "own cosine": np.where(has_own, own - own[has_own].sum() / has_own.sum().clip(1), 0),
    }


@memoized
def case_features(case: CaseStatistics) -> Features:
    """What makes one scorer worth more than the other. Beyond the sizes that were fitted, nothing is assumed."""
    style = _style(case)
    own = style.own[np.isfinite(style.own)]
    return {
        "classes": float(np.log(min(len(case.words), 50) / 3)),
        "known": float(_known(case).mean()),
        "precision": float(np.log(case.precision.mean() / 5).clip(-2, 2.5)),
        "signal": float(np.log(min(case.signal, 0.15) + 0.003) + 4.6),
        "shift": float(np.log(np.clip(case.shift, 0, 0.15) + 0.01) + 4) * case.has_background,
        "background": float(case.has_background),
        "encoder": float(case.style is not None),
        "fiction": float(case.is_fiction),
        "two works": float(case.own is not None),
        "own": float(np.arcsinh(200 * (case.own or 0.0))),
        "within": float(np.arcsinh(50 * (case.within or 0.0))),
        "unequal": _inequality(case),
        "own cosine": 4 * float(own.mean() - _USUAL_COSINE) if len(own) else 0.0,
        "others' cosine": 4 * float(style.others.mean()),
        "set subjects": _set_subjects(case),
    }


def subject_features(case: CaseStatistics) -> Features:
    """What tells whether being on a class's subject is a sign of its writer, or of a task that others had too."""
    features = case_features(case)
    return {name: features[name] for name in ("set subjects", "known", "precision", "two works", "classes")}


def context_features(case: CaseStatistics, readings: Readings) -> Features:
    """What makes the same scores mean more or less."""
    margins = case.margins or Margins(0, 0, 1)
    trust, is_crowd = max(1 - 1.5 / margins.works, 0), len(case.words) >= _CLASSES_FOR_A_SCATTER
    risen = rises(case, readings)
    rest = np.sort(risen, axis=1)[:, : -1 if is_crowd else None]
    return case_features(case) | {
        "length": np.log(readings.words.clip(20, 8000) / 700),
        "scatter": 2 * np.log(rest.std(axis=1) / 0.04 + 0.05) * is_crowd,
        "cosines' scatter": np.log(readings.cosines.std(axis=1) / 0.1 + 0.1) * (is_crowd and case.style is not None),
        "mean rise": np.arcsinh(10 * risen.mean(axis=1)),
        "crowd": float(is_crowd),
        "levelling": case.levelling / 2,
        "trust": trust,
        "margin": trust * float(np.log((margins.mean + 0.03) / 0.2)),
        "deviation": trust * float(np.log(margins.deviation / 0.15 + 0.05)),
    }


def threshold_features(case: CaseStatistics, readings: Readings) -> Features:
    context = context_features(case, readings)
    return {name: context[name] for name in ("classes", "fiction", "signal", "length", "levelling")}


def presence_features(case: CaseStatistics, readings: Readings, logits: Floats, sharpness: Floats) -> Features:
    """What tells whether any class wrote a text. `logits` are the scores times the inverse temperature, `sharpness`."""
    if regime(case) == "no_background":
        return _against_her_own(case, readings)
    context, style, count = context_features(case, readings), _style(case), logits.shape[1]
    best, rows = logits.argmax(axis=1), np.arange(len(logits))

    def best_and_rest(values: Floats) -> tuple[Floats, Floats]:
        return values[rows, best], (values.sum(axis=1) - values[rows, best]) / max(count - 1, 1)

    (rise, rest), (cosine, other_cosines) = map(best_and_rest, (rises(case, readings), readings.cosines))
    gain, is_read = (case.signal + 0.002) * case.precision[best], case.style is not None
    features = {name: context[name] for name in ("length", "encoder", "levelling")} | {
        "cosine": (4 * cosine - 1) * is_read,
        "own cosine": 4 * np.nan_to_num(style.own[best] - _USUAL_COSINE),
    }
    if regime(case) != "many_works":
        features |= {name: context[name] for name in ("background", "fiction", "signal", "two works")} | {
            "known": _known(case)[best],
            "share of gain": np.arcsinh((rise - rest) / gain),
            "class's cohort": (8 * style.cohort[best] - 4) * is_read,
            "text's cohort": (8 * readings.cohort - 4) * is_read,
        }
    if count == 1:
        damped_rise: Floats = np.arcsinh(10 * rise)
        product: Floats = np.arcsinh(100 * rise / case.precision[best])
        return features | {"rise": damped_rise, "product": product, "precision": context["precision"]}
    logits = np.sort(logits, axis=1)
    spread = np.log(np.exp(logits - logits[:, -1:]).mean(axis=1)) + logits[:, -1] - logits.mean(axis=1)
    margin = np.minimum(rise - rest, 2.5 * rise)  # the others' falling is no sign for the best
    usual = case.margins.mean if case.margins else 0.0
    share = 2 * np.tanh(margin / (usual + 0.02) / 2) * context["trust"]
    features |= {"classes": context["classes"], "share of margin": share, "spread": np.log1p(spread)}
    if case.margins and regime(case) == "many_works":
        # With works to spare, a text is held against its author's own. These few inputs carry over best to new genres.
        separation = float(np.log((usual + 0.02) / case.margins.deviation).clip(-2, 1.5))
        crossed = {"separation": separation, "length": context["length"], "classes": context["classes"]}
        return features | crossed | {f"share by {name}": share * value for name, value in crossed.items()}
    return (
        features
        | {name: context[name] for name in ("shift", "trust", "margin", "deviation", "others' cosine", "scatter")}
        | {
            "rise": np.arcsinh(rise * sharpness / 2),
            "others rise": np.arcsinh(rest * sharpness / 2),
            "other cosines": 4 * other_cosines,
            "lead": np.log1p(logits[:, -1] - logits[:, -2]),
            "nearest rival": 4 * style.nearest[best],
            "more text": (np.log(case.words[best]) - np.log(case.words).mean()).clip(-3, 3),
        }
    )


def _against_her_own(case: CaseStatistics, readings: Readings) -> Features:
    """With no other writers to stand out from, a text can only be as like her works as they are like each other."""
    usual, is_read = case.own or case.within, case.style is not None
    product, cosine = (readings.ngrams[:, 0] / case.precision[0]).clip(1e-3), readings.cosines[:, 0]
    own_cosine = _style(case).own[0]
    return {
        "likeness": np.arcsinh(15 * np.log(product / usual)) if usual and usual > 0 else 0.0,
        "two works": float(case.own is not None),
        "two samples": float(usual is not None),
        # Shorter samples have less in common, whoever wrote them.
        "length": np.log(readings.words.clip(20, _SAMPLE_WORDS) / _SAMPLE_WORDS),
        "long": np.log(readings.words.clip(_SAMPLE_WORDS, 8000) / _SAMPLE_WORDS),
        "known": float(_known(case)[0]),
        "her own product": float(np.log(usual / _USUAL_PRODUCT)) if usual and usual > 0 else 0.0,
        "distance": np.log((1 - cosine).clip(0.02)) * is_read,
        "her own distance": float(np.nan_to_num(np.log(max(1 - own_cosine, 0.02)))),
    }


def subject_doubt(case: CaseStatistics, readings: Readings) -> Floats:
    """What to divide a favourable log ratio by: a text on the subject of one known work is like it for that alone."""
    usual = _USUAL_SUBJECT * (2 if case.own is None else 1)  # a single work cannot show her usual subjects
    if len(case.words) > 1 or not case.subjects:
        return np.ones_like(readings.words)
    doubt: Floats = 1 + _SUBJECT_DOUBT * (readings.subjects[:, 0] - case.subjects.own - usual).clip(0)
    return doubt


def rises(case: CaseStatistics, readings: Readings) -> Floats:
    """How far each text's n-grams score above what is expected of an outsider's."""
    risen: Floats = readings.ngrams - case.expected
    return risen


def _known(case: CaseStatistics) -> Floats:
    known: Floats = (np.log(case.words) - 7.5).clip(-3, 3)
    return known


def _set_subjects(case: CaseStatistics) -> float:
    """Above 0 if works are nearer in subject to other writers' than to their own."""
    if not case.subjects:
        return 0.0
    own = _USUAL_SUBJECT if case.own is None else case.subjects.own
    return float(np.log((case.subjects.others + 0.03) / (own + 0.03)))


def _inequality(case: CaseStatistics) -> float:
    return min(2 * float(np.log(case.words).std()), 1.0)


def _style(case: CaseStatistics) -> StyleStatistics:
    zeros = np.zeros(len(case.words))
    return case.style or StyleStatistics(zeros + np.nan, zeros, zeros, zeros)
