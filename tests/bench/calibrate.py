"""Fit the default method's calibration on random studies, and write it into the package."""

import argparse
import json
import pickle
from dataclasses import asdict, replace
from pathlib import Path

import numpy as np
from episodes import Episode, episodes
from scipy.optimize import minimize
from sklearn.linear_model import LogisticRegression

from whowrote.methods.habits import calibration
from whowrote.methods.habits.calibration import Calibration, handicap_cues, is_fair, presence_cues, sharpness_cues

STUDIES = {"novels-en": 400, "novels-de": 300, "news": 300, "fanfic": 250, "reference-authors": 100}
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
    for has_reference in True, False:
        own = [episode for episode in found if episode.yardsticks.has_reference == has_reference]
        several = [episode for episode in own if len(episode.yardsticks.words) > 1]
        alone = [episode for episode in own if len(episode.yardsticks.words) == 1 and is_fair(episode.yardsticks)]
        ranking = _fit_ranking(several)
        fitted[has_reference] = replace(
            ranking, presence=_fit_presence(several, ranking), alone=_fit_presence(alone, ranking) if alone else {}
        )
    return fitted


def _table(cues, rows):
    return np.stack([np.broadcast_to(cue, rows) for cue in cues.values()], axis=1)


def _named(cues, weights):
    return {name: round(float(weight), 4) for name, weight in zip(cues, weights, strict=True)}


def _fit_ranking(found: list[Episode]) -> Calibration:
    """Maximum likelihood of the true authors under a softmax. Arrays have an entry per question and class."""
    parts = []
    for episode in found:
        inside, classes = episode.truths >= 0, episode.scores.shape[1]
        by_class = handicap_cues(episode.yardsticks)
        by_question = sharpness_cues(episode.yardsticks, episode.words[inside])
        parts.append(
            (
                episode.scores[inside].ravel(),
                np.tile(_table(by_class, classes), (inside.sum(), 1)),
                (episode.truths[inside, None] == np.arange(classes)).ravel(),
                _table(by_question, inside.sum()),
                np.full(inside.sum(), classes),
            )
        )
    scores, handicaps, is_true, contexts, sizes = map(np.concatenate, zip(*parts, strict=True))
    questions, split = np.repeat(np.arange(len(sizes)), sizes), len(by_class)

    def loss(weights):
        adjusted, sharpness = scores - handicaps @ weights[:split], np.exp(contexts @ weights[split:])
        logits = adjusted * sharpness[questions]
        logits -= np.maximum.reduceat(logits, np.cumsum(sizes) - sizes)[questions]
        totals = np.bincount(questions, np.exp(logits))
        slopes = (np.exp(logits) / totals[questions] - is_true) * sharpness[questions]
        gradient = np.r_[-slopes @ handicaps, np.bincount(questions, slopes * adjusted) @ contexts]
        return (np.log(totals).sum() - logits[is_true].sum()) / len(sizes), gradient / len(sizes)

    weights = minimize(loss, np.r_[np.zeros(split), 3, np.zeros(len(by_question) - 1)], jac=True).x
    return Calibration(_named(by_class, weights[:split]), _named(by_question, weights[split:]), {}, {})


def _fit_presence(found: list[Episode], ranking: Calibration):
    """Outsiders weigh as much as candidates in every study."""
    parts = []
    for episode in found:
        case, inside = episode.yardsticks, episode.truths >= 0
        handicaps, sharpness = ranking.handicaps(case), ranking.sharpnesses(case, episode.words)
        cues = presence_cues(case, episode.scores - handicaps, episode.words, sharpness, handicaps)
        parts.append((_table(cues, len(inside)), inside, 15 / np.where(inside, inside.sum(), (~inside).sum())))
    table, inside, weights = map(np.concatenate, zip(*parts, strict=True))
    model = LogisticRegression(C=0.3, fit_intercept=False, max_iter=2000).fit(table, inside, sample_weight=weights)
    return _named(cues, model.coef_[0])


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
