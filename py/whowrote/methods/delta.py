"""Burrows's Delta and its relatives: the distance between frequencies of the commonest words."""

from dataclasses import dataclass

import numpy as np

from whowrote.errors import WhowroteError
from whowrote.features.corpus import Corpus, Text
from whowrote.features.frequencies import Frequencies, frequencies
from whowrote.maths.arrays import Floats, Ints
from whowrote.maths.distances import DELTAS, Delta, Metric, Scale
from whowrote.methods.protocol import Method
from whowrote.results.attribution import MethodInfo
from whowrote.settings import Settings

BURROWS_FEATURES = 500
COSINE_FEATURES = 2000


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


def profiles(values: Floats, labels: Ints, delta: Delta, settings: Settings) -> Profiles:
    """Labels number the authors from 0, with no gaps."""
    if not np.ptp(values, axis=0).any():
        raise WhowroteError(
            "nothing-in-common",
            f"{delta.title} needs at least two known texts whose frequencies differ. "
            "Add a different text, or set a sample size.",
        )
    scale = delta.scaling(values)
    order = np.argsort(labels, kind="stable")
    rows, labels = scale(values[order]), labels[order]
    if (settings.rule or ("nearest" if settings.preset else "mean")) == "mean":
        labels, starts, counts = np.unique(labels, return_index=True, return_counts=True)
        rows = np.add.reduceat(rows, starts, axis=0) / counts[:, None]
    return Profiles(scale, delta.metric, rows, labels)


@dataclass(frozen=True, eq=False)
class DeltaModel:
    table: Frequencies
    profiles: Profiles

    def scores(self, text: Text) -> Floats:
        scores: Floats = 0 - self.profiles.distances(self.table.row_for(text))[0]
        return scores


def chosen_delta(settings: Settings) -> Delta:
    """For analyses that are not named after a distance."""
    return DELTAS[settings.distance or ("burrows" if settings.preset else "cosine")]


def _fit(corpus: Corpus, settings: Settings, delta: Delta, usual_features: int) -> DeltaModel:
    table = frequencies(corpus.texts, settings, usual_features)
    return DeltaModel(table, profiles(table.values, corpus.labels[table.owners], delta, settings))


DELTA = Method(
    MethodInfo("delta", "Delta", "Distance, negated"),
    lambda corpus, settings: _fit(corpus, settings, DELTAS[settings.distance or "burrows"], BURROWS_FEATURES),
)
COSINE_DELTA = Method(
    MethodInfo("cosine-delta", "Cosine Delta", "Cosine distance, negated"),
    lambda corpus, settings: _fit(corpus, settings, DELTAS["cosine"], COSINE_FEATURES),
)
