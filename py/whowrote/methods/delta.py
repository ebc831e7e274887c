"""Burrows's Delta and its relatives: the distance between frequencies of the commonest words."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from whowrote.errors import WhowroteError
from whowrote.maths.arrays import Floats, Ints
from whowrote.maths.distances import DELTAS, Delta, Metric, Scale
from whowrote.methods.protocol import Method, Parameters
from whowrote.methods.refusals import nothing_in_common
from whowrote.results.attribution import MethodInfo
from whowrote.settings import COUNTING, Distance, Rule, Settings
from whowrote.study.study import Study
from whowrote.text.corpus import Text
from whowrote.text.frequencies import Frequencies, feature_kind, frequencies

BURROWS_FEATURES = 500
COSINE_FEATURES = 2000
DELTA_SETTINGS = (*COUNTING, "distance", "rule")

_ENOUGH_TEXTS = 12
_PARTS = 8
_SHORTEST_PART = 25


@dataclass(frozen=True, eq=False)
class Profiles:
    """What a text is measured against: scaled rows, each an author's mean or a single text, with their authors."""

    scale: Scale
    metric: Metric
    rows: Floats
    labels: Ints

    def distances(self, values: Floats) -> Floats:
        """From each row of frequencies to each author."""
        return self.nearest(self.metric(self.scale(values), self.rows))

    def nearest(self, distances: Floats) -> Floats:
        """The least of each author's columns."""
        least: Floats = np.minimum.reduceat(distances, np.flatnonzero(np.diff(self.labels, prepend=-1)), axis=1)
        return least


def profiles(values: Floats, labels: Ints, delta: Delta, settings: Settings, scaling_rows: Floats) -> Profiles:
    """Labels number the authors from 0, with no gaps."""
    if not np.ptp(scaling_rows, axis=0).any():
        raise WhowroteError(
            "nothing-in-common",
            f"{delta.title} needs at least two known texts whose frequencies differ. "
            "Add a different text, or set a sample size.",
        )
    scale = delta.scaling(scaling_rows)
    order = np.argsort(labels, kind="stable")
    rows, labels = scale(values[order]), labels[order]
    if _chosen_rule(settings) == "mean":
        labels, starts, counts = np.unique(labels, return_index=True, return_counts=True)
        rows = np.add.reduceat(rows, starts, axis=0) / counts[:, None]
    return Profiles(scale, delta.metric, rows, labels)


@dataclass(frozen=True, eq=False)
class DeltaModel:
    table: Frequencies
    profiles: Profiles
    parameters: Parameters

    def row_for(self, text: Text) -> Floats:
        row = self.table.rows_for([text])
        if not row.any():
            raise nothing_in_common(text, f"has none of the known texts’ commonest {feature_kind(self.table.settings)}")
        return row

    def scores(self, text: Text) -> Floats:
        scores: Floats = 0 - self.profiles.distances(self.row_for(text))[0]
        return scores


def fit_delta(texts: Sequence[Text], labels: Ints, settings: Settings, delta: Delta, usual_features: int) -> DeltaModel:
    table = frequencies(texts, settings, usual_features)
    scaling_rows = table.values
    # Between two or three texts a standard deviation is mostly noise, and the answer little better than a guess.
    if len(texts) < min(2 * (labels.max() + 1), _ENOUGH_TEXTS) and not (settings.preset or settings.sample_words):
        scaling_rows = table.rows_for([part for text in texts for part in _parts(text)])
    parameters = Parameters(len(table.features), delta.title, _chosen_rule(settings))
    return DeltaModel(table, profiles(table.values, labels[table.owners], delta, settings, scaling_rows), parameters)


def chosen_delta(settings: Settings, usual: Distance = "cosine") -> Delta:
    return DELTAS[settings.distance or ("burrows" if settings.preset else usual)]


def _chosen_rule(settings: Settings) -> Rule:
    return settings.rule or ("nearest" if settings.preset else "mean")


def _parts(text: Text) -> list[Text]:
    count = min(max(text.words // _SHORTEST_PART, 1), _PARTS)
    cuts = [len(text.tokens) * part // count for part in range(count + 1)]
    return [text.with_text(text.tokens.excerpt(first, stop)) for first, stop in pairwise(cuts)]


def _fit(study: Study, delta: Delta, usual_features: int) -> DeltaModel:
    return fit_delta(study.corpus.texts, study.corpus.labels, study.settings, delta, usual_features)


DELTA = Method(
    MethodInfo("delta", "Delta", "Distance, negated", reads=DELTA_SETTINGS),
    lambda study: _fit(study, chosen_delta(study.settings, "burrows"), BURROWS_FEATURES),
)
COSINE_DELTA = Method(
    MethodInfo("cosine-delta", "Cosine Delta", "Cosine distance, negated", reads=(*COUNTING, "rule")),
    lambda study: _fit(study, DELTAS["cosine"], COSINE_FEATURES),
)
