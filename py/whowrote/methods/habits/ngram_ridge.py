"""Ridge regression from a text's habits to its author."""

import math
from collections.abc import Callable, Iterable, Sequence
from functools import cached_property, partial

import numpy as np

from whowrote.cache import Memoizing
from whowrote.decision.case import CaseStatistics
from whowrote.encoders.background import Background
from whowrote.encoders.samples import SAMPLE_WORDS, Draw, commonest_words, map_samples
from whowrote.encoders.views import Sample
from whowrote.maths.arrays import Flags, Floats, Ints, spread
from whowrote.maths.ridge import Ridge
from whowrote.maths.sparse import Row, Sparse, mean, weighed
from whowrote.methods.habits.case_statistics import Likeness
from whowrote.methods.habits.nuisance import with_nuisance_directions
from whowrote.methods.habits.space import Space
from whowrote.methods.habits.training_set import training_set_of
from whowrote.text.corpus import Corpus, Text

QUESTIONED_SAMPLES = 24
QUESTIONED_WORDS = QUESTIONED_SAMPLES * SAMPLE_WORDS
_EXEMPLARY_SAMPLES = 24
_FOLDS_KEPT = 5
_NOISE = 0.05
_CENTRE_NOISE = 0.0001
_INTERCEPT = 100.0


class NgramRidge(Memoizing):
    """Scores every class. A background's mean is one more row, which belongs to no author and sets the zero."""

    def __init__(self, corpus: Corpus, background: Background | None) -> None:
        self.common = background.common if background else commonest_words((*corpus.texts, *corpus.comparison))
        training_set, works, row_samples = training_set_of(corpus, self.common)
        self.training_set = training_set
        self.space = Space.of(works, len(training_set.classes), background, unspaced=corpus.is_unspaced)
        del works
        if background is None:
            self.space = with_nuisance_directions(self.space, training_set.texts, self.common)
        self._row_sizes = np.array([len(row) for row in row_samples])
        noise = _NOISE / self._row_sizes
        rows = self.space.vocabulary.means(row_samples, "Weighing habits")
        classes = map(self.exemplars, range(len(training_set.classes) if background else 0))
        self.class_means = [mean([rows.rows[at] for at in own], shares) for own, shares in classes]
        targets = np.eye(len(training_set.classes))[training_set.labels]
        if self.space.centre is not None:
            rows = rows.with_row(self.space.centre)
            noise, targets = np.append(noise, _CENTRE_NOISE), np.pad(targets, ((0, 1), (0, 0)))
        self.points = self.space.points(rows)
        kernel = self.points.kernel()
        self.centre_square = float(kernel[-1, -1])
        self.ridge = Ridge(
            kernel, noise, targets, _INTERCEPT if background is None and len(training_set.classes) > 1 else 0.0
        )
        self.likeness = Likeness(training_set, kernel, self.ridge)
        self.case_statistics = self.likeness.case_statistics()

    def exemplars(self, label: int) -> tuple[Ints, Floats]:
        """Rows that stand for a class, and the share of their samples that each has."""
        rows = np.flatnonzero(self.training_set.labels == label)
        rows = rows[spread(len(rows), math.ceil(_EXEMPLARY_SAMPLES / self._row_sizes[rows].mean()))]
        return rows, self._row_sizes[rows] / self._row_sizes[rows].sum()

    @cached_property
    def weights(self) -> Floats:
        return self.space.combine(self.points, self.ridge.coefficients)

    def scores(self, texts: Sequence[Text]) -> Floats:
        weights = self.weights
        return np.array(self._map_rows(lambda row: weighed(row, weights), texts, "Scoring")) + self.ridge.intercept

    def sample_scores(self, samples: Iterable[Sample]) -> Floats:
        rows = map(self.space.vocabulary.vector, samples)
        return np.array([weighed(row, self.weights) for row in rows]) + self.ridge.intercept

    def _map_rows[Value](self, function: Callable[[Row], Value], texts: Sequence[Text], stage: str) -> list[Value]:
        draws = [Draw(text, QUESTIONED_SAMPLES) for text in texts]
        return map_samples(lambda _, drawn: function(self.space.vocabulary.mean(drawn)), draws, self.common, stage)

    def kernel(self, texts: Sequence[Text]) -> Floats:
        """Their inner products with the rows. Each call reads all the rows, so pass many texts at once."""
        rows = self._map_rows(lambda row: row, texts, "Testing")
        return self.space.inner(Sparse(rows, len(self.space.vocabulary)), self.points)

    def held_out_scores(self, kernel: Floats, held: Flags) -> tuple[Floats, CaseStatistics]:
        """From a fit without these known texts. Only the vocabulary, which knows no labels, has seen them."""
        coefficients, case = self.cache.recall(Ridge, held.tobytes(), partial(self._without, held), _FOLDS_KEPT)
        return self.ridge.predict(kernel, coefficients), case

    def _without(self, held: Flags) -> tuple[Floats, CaseStatistics]:
        held_rows = self.training_set.rows_from(held)
        coefficients = self.ridge.without(np.flatnonzero(held_rows))
        return coefficients, self.likeness.among(~held_rows, coefficients)

    def held_out_classes(self) -> Floats:
        """For each class, its rows' mean scores from a fit without them."""
        labels, targets = self.training_set.labels, np.eye(len(self.training_set.classes))
        residuals = [self.ridge.residuals(np.flatnonzero(labels == label)) for label in range(len(targets))]
        scores: Floats = targets - [own.mean(axis=0) for own in residuals]
        return scores
