"""Fit the default method's calibration on random studies, and write it into the package."""

import argparse
import json
import pickle
from dataclasses import asdict
from pathlib import Path

import numpy as np
from episodes import Episode, episodes
from scipy.optimize import minimize
from sklearn.linear_model import LogisticRegression

from whowrote.decision import calibration
from whowrote.decision.calibration import Calibration, is_fair
from whowrote.decision.calibration_features import (
    class_bias_features,
    context_features,
    presence_features,
    regime,
    threshold_features,
)

STUDIES = {"novels-en": 400, "novels-de": 300, "news": 300, "fanfic": 250, "sotu": 250, "reference-authors": 100}
QUANTILE = 0.88
CAUTION = 0.92  # of the fitted inverse_temperature, which tends to be too high for a genre that the fit has not seen
SHIPPED = Path(calibration.__file__).with_suffix(".json")


def all_episodes(folder: Path, cache: Path | None = None) -> list[Episode]:
    if cache and cache.exists():
        return pickle.loads(cache.read_bytes())
    found = [episode for corpus, count in STUDIES.items() for episode in episodes(folder, corpus, count)]
    if cache:
        cache.write_bytes(pickle.dumps(found))
    return found


def fit(found: list[Episode]) -> dict[bool, Calibration]:
    """With reference statistics and without."""
    fitted = {}
    for has_background in True, False:
        own = [episode for episode in found if episode.case_statistics.has_background == has_background]
        model = fitted[has_background] = _fit_ranking([e for e in own if regime(e.case_statistics) != "one class"])
        for name in sorted({regime(episode.case_statistics) for episode in own}):
            alike = [
                e
                for e in own
                if regime(e.case_statistics) == name and (name != "one class" or is_fair(e.case_statistics))
            ]
            model.presence[name] = _fit_presence(alike, model)
            model.threshold[name] = _fit_bar(alike, model)
    return fitted


def _table(features, rows):
    return np.stack([np.broadcast_to(feature, rows) for feature in features.values()], axis=1)


def _named(features, weights):
    return {name: round(float(weight), 4) for name, weight in zip(features, weights, strict=True)}


def _fit_ranking(found: list[Episode]) -> Calibration:
    """Maximum likelihood of the true authors under a softmax. Arrays have an entry per question and class."""
    parts = []
    for episode in found:
        inside, classes = episode.truths >= 0, episode.scores.shape[1]
        by_class = class_bias_features(episode.case_statistics)
        by_question = context_features(episode.case_statistics, episode.words[inside])
        parts.append(
            (
                episode.scores[inside].ravel(),
                np.tile(_table(by_class, classes), (inside.sum(), 1)),
                (episode.truths[inside, None] == np.arange(classes)).ravel(),
                _table(by_question, inside.sum()),
                np.full(inside.sum(), classes),
            )
        )
    scores, class_biases, is_true, contexts, sizes = map(np.concatenate, zip(*parts, strict=True))
    questions, split = np.repeat(np.arange(len(sizes)), sizes), len(by_class)

    def loss(weights):
        inverse_temperature = np.exp(contexts @ weights[split:-1])
        adjusted = scores - class_biases @ weights[:split]
        gaps = np.maximum.reduceat(adjusted, np.cumsum(sizes) - sizes)[questions] - adjusted
        penalties = (gaps * inverse_temperature[questions]) ** weights[-1]
        return (np.log(np.bincount(questions, np.exp(-penalties))).sum() + penalties[is_true].sum()) / len(sizes)

    start = np.r_[np.zeros(split), 3, np.zeros(len(by_question) - 1), 1]
    weights = minimize(loss, start, options={"gtol": 1e-4}).x
    weights[split] += np.log(CAUTION)
    return Calibration(_named(by_class, weights[:split]), _named(by_question, weights[split:-1]), round(weights[-1], 4))


def _fit_presence(found: list[Episode], ranking: Calibration):
    """Outsiders weigh as much as candidates in every study."""
    parts = []
    for episode in found:
        case, inside = episode.case_statistics, episode.truths >= 0
        class_biases, inverse_temperature = (
            ranking.class_biases(case),
            ranking.inverse_temperatures(case, episode.words),
        )
        features = presence_features(
            case, episode.scores - class_biases, episode.words, inverse_temperature, class_biases
        )
        parts.append((_table(features, len(inside)), inside, 15 / np.where(inside, inside.sum(), (~inside).sum())))
    table, inside, weights = map(np.concatenate, zip(*parts, strict=True))
    model = LogisticRegression(C=0.3, fit_intercept=False, solver="newton-cholesky").fit(
        table, inside, sample_weight=weights
    )
    return _named(features, model.coef_[0])


def _fit_bar(found: list[Episode], model: Calibration):
    """Quantile regression of the chance that outsiders' texts give the best class."""
    parts = []
    for episode in found:
        case, outside = episode.case_statistics, episode.truths < 0
        scores, words = episode.scores[outside] - model.class_biases(case), episode.words[outside]
        shares = model.shares(case, scores, words).max(axis=1)
        features = threshold_features(case, words)
        chances = shares * model.presences(case, scores, words)
        parts.append((_table(features, len(words)), chances))
    table, chances = map(np.concatenate, zip(*parts, strict=True))

    def loss(weights, rounding=0.01):
        gaps = chances - table @ weights
        slopes = QUANTILE - (1 - np.tanh(gaps / rounding / 2)) / 2
        return (QUANTILE * gaps + rounding * np.logaddexp(0, -gaps / rounding)).mean(), -slopes @ table / len(gaps)

    return _named(features, minimize(loss, np.zeros(len(features)), jac=True).x)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpora", type=Path, help="the folder of corpus zips")
    parser.add_argument("--cache", type=Path, help="a file in which to keep the scored studies between runs")
    args = parser.parse_args()
    fitted = fit(all_episodes(args.corpora, args.cache))
    stored = {"with reference": asdict(fitted[True]), "without": asdict(fitted[False])}
    SHIPPED.write_text(json.dumps(stored, indent=2) + "\n")


if __name__ == "__main__":
    main()
