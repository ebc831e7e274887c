"""Ridge regression from a text's habits to its author."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

import numpy as np

from whowrote.features.corpus import Corpus, Remembering, Text
from whowrote.features.samples import SAMPLE_WORDS, commonest_words, samples
from whowrote.features.views import Sample
from whowrote.maths import products
from whowrote.maths.arrays import Floats, Ints
from whowrote.maths.ridge import Ridge
from whowrote.methods.habits.calibration import calibration
from whowrote.methods.habits.shelf import shelve
from whowrote.methods.habits.space import Space
from whowrote.methods.habits.swings import without_swings
from whowrote.methods.habits.yardsticks import Likeness
from whowrote.progress import track
from whowrote.reference import store

QUESTIONED_SAMPLES = 60
QUESTIONED_WORDS = QUESTIONED_SAMPLES * SAMPLE_WORDS
_WORDS_KEPT = 10_000  # the samples of a shelf of questioned novels would fill the memory
_NOISE = 0.05
_CENTRE_NOISE = 0.0001
_INTERCEPT = 100.0


class Habits(Remembering):
    """With reference statistics, their mean is one more row, which belongs to no author and sets the zero."""

    def __init__(self, corpus: Corpus, language: str | None) -> None:
        self.language = language
        self.candidates = len(corpus.authors)
        reference = store.load(language) if language else None
        self.common = reference.common if reference else commonest_words((*corpus.texts, *corpus.comparison))
        self.shelf = shelf = shelve(corpus, self.common)
        self.space = Space.of(shelf, reference, unspaced=corpus.is_unspaced)
        if reference is None:
            self.space = without_swings(self.space, shelf.texts, self.common)
        rows = self.space.vocabulary.means(track(shelf.rows, "Weighing habits"))
        noise = np.array([_NOISE / len(row) for row in shelf.rows])
        targets = np.eye(len(shelf.classes))[shelf.labels]
        if self.space.centre is not None:
            rows = rows.with_row(self.space.centre)
            noise, targets = np.append(noise, _CENTRE_NOISE), np.pad(targets, ((0, 1), (0, 0)))
        self.points = self.space.points(rows)
        del rows  # as large as all else here
        kernel = self.points.kernel()
        self.centre_square = float(kernel[-1, -1])
        self.ridge = Ridge(kernel, noise, targets, 0.0 if reference else _INTERCEPT)
        self.likeness = Likeness(shelf, kernel, self.ridge)
        self.yardsticks = self.likeness.yardsticks()
        self.calibration = calibration(reference is not None)
        self.handicaps = self.calibration.handicaps(self.yardsticks)
        self.weights = self.space.combine(self.points, self.ridge.coefficients)

    def samples(self, text: Text) -> list[Sample]:
        return samples(text, self.common, QUESTIONED_SAMPLES, keep=text.words < _WORDS_KEPT)

    def scores(self, text: Text) -> Floats:
        return self.class_scores(text)[: self.candidates]

    def class_scores(self, text: Text) -> Floats:
        """Scores for the candidates, and then for the user's reference authors."""
        scores: Floats = self.sample_scores(self.samples(text)).mean(axis=0)
        return scores

    def sample_scores(self, samples: Iterable[Sample]) -> Floats:
        vectors = map(self.space.vocabulary.vector, samples)
        sums = [products.combine(values, self.weights.take(columns, axis=0)) for columns, values in vectors]
        scores: Floats = np.array(sums) + self.constants
        return scores

    @property
    def constants(self) -> Floats:
        """What each class scores before any feature is counted."""
        constants: Floats = self.ridge.intercept - self.handicaps
        return constants

    def held_out_scores(self, passages: Sequence[Text], sources: Ints) -> Floats:
        """Each passage's scores from a fit without the known text that it comes from, or any that overlaps it."""
        rows = self.space.vocabulary.means(self.samples(passage) for passage in track(passages, "Testing"))
        kernel = self.space.inner(rows, self.points)
        tests = defaultdict(list)
        for passage, block in enumerate(self.shelf.text_blocks[sources].tolist()):
            tests[self.shelf.held_out_with(block)].append(passage)
        scores = np.empty((len(passages), len(self.shelf.classes)))
        for blocks, tested in tests.items():
            held = np.flatnonzero(np.isin(self.shelf.blocks, list(blocks)))
            coefficients = self.ridge.without(held)
            handicaps = self.calibration.handicaps(self.likeness.without(held, coefficients))
            scores[tested] = self.ridge.predict(kernel[tested], coefficients) - handicaps
        return scores
