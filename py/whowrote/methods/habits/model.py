"""The default method's model: two scorers, fused as the calibration says."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cached_property

import numpy as np

from whowrote.assets import AssetUnavailable
from whowrote.decision.calibration import calibration
from whowrote.decision.case import CaseStatistics, Readings
from whowrote.encoders.background import Background, load_background
from whowrote.encoders.cohort import load_cohort
from whowrote.encoders.kinds import FICTION, Place, kinds_in
from whowrote.encoders.learned import load_encoder
from whowrote.encoders.views import samples_between
from whowrote.maths.arrays import Flags, Floats, Ints
from whowrote.maths.products import inner, inner_by_row
from whowrote.methods.habits.contributions import contributions
from whowrote.methods.habits.genre_check import of_another_genre
from whowrote.methods.habits.ngram_ridge import QUESTIONED_SAMPLES, QUESTIONED_WORDS, NgramRidge
from whowrote.methods.habits.style_cosines import StyleCosines, is_worth_reading
from whowrote.methods.habits.subject_overlap import SubjectOverlap
from whowrote.methods.protocol import Contributions, Coverage, Trial
from whowrote.progress import track
from whowrote.study.study import Study
from whowrote.text.corpus import Text
from whowrote.text.languages import recognise
from whowrote.text.levelling import losses
from whowrote.text.tokens import Tokens


def background_for(study: Study) -> tuple[str | None, tuple[str, ...], Background | None]:
    """The known texts' language and nearest kinds, and the background for those if it can be had."""
    language, background = recognise(study.corpus.texts), None
    known_kinds = kinds_in(language) if language else None
    kinds = known_kinds.nearest(known_kinds.place(study.corpus.texts)) if known_kinds else ()
    with suppress(AssetUnavailable):
        background = load_background(study.assets, language, fiction=_is_fiction(kinds)) if language else None
    return language, kinds, background


def _is_fiction(kinds: tuple[str, ...]) -> bool:
    return kinds[:1] == (FICTION,)


class Habits:
    """Does without whatever cannot be downloaded, which the calibration allows for."""

    def __init__(self, study: Study) -> None:
        corpus = study.corpus
        language, kinds, background = background_for(study)
        self._candidates, self._kinds = len(corpus.authors), kinds_in(language) if language else None
        is_fiction, self.styles, self.subjects = _is_fiction(kinds), None, None
        self.ngrams = NgramRidge(corpus, background)
        known = self.ngrams.training_set
        if needs_encoder := is_worth_reading(known.words):
            self.subjects = SubjectOverlap(known.class_texts, self.ngrams.common.holds)
            with suppress(AssetUnavailable):
                cohort = load_cohort(study.assets)
                fair = cohort.of(language, kinds) if language else cohort
                self.styles = StyleCosines(known.class_texts, load_encoder(study.assets), fair)
        self.case_statistics: CaseStatistics = replace(
            self.ngrams.case_statistics,
            style=self.styles.statistics if self.styles else None,
            subjects=self.subjects.statistics if self.subjects else None,
            is_fiction=is_fiction,
            levelling=losses(corpus),
        )
        self.coverage = Coverage(
            language if background else None,
            kinds if background or self.styles else (),
            bool(language and not background) or (needs_encoder and not self.styles),
            int(known.words.max()) if known.sampled else None,
            QUESTIONED_WORDS,
        )

    def scores(self, text: Text) -> Floats:
        scores: Floats = calibration().scores(self.case_statistics, self.read([text]))[0, : self._candidates]
        return scores

    def read(self, texts: Sequence[Text]) -> Readings:
        ngrams = self.ngrams.scores(texts)
        vectors = self.styles.vectors(texts, QUESTIONED_SAMPLES) if self.styles else None
        readings = self._readings(ngrams, vectors, np.array([float(text.words) for text in texts]))
        if self.subjects:
            return replace(readings, subjects=np.array([self.subjects.of(text.tokens) for text in texts]))
        return readings

    def read_held_out(self) -> Readings:
        """Each class's texts as one, by a fit without them. For its own column it has the mean of the others.

        Subjects are left to the caller, who can set each pair's against all the other pairs'.
        """
        vectors = self.styles.class_vectors() if self.styles else None
        readings = self._readings(self.ngrams.held_out_classes(), vectors, self.case_statistics.words)
        for scores in readings.ngrams, readings.cosines:
            np.fill_diagonal(scores, (scores.sum(axis=1) - scores.diagonal()) / (len(scores) - 1))
        return readings

    def _readings(self, ngrams: Floats, vectors: Floats | None, words: Floats) -> Readings:
        cosines, closeness = np.zeros_like(ngrams), np.zeros_like(words)
        if self.styles and vectors is not None:
            cosines, closeness = inner_by_row(vectors, self.styles.directions), self.styles.cohort.closeness(vectors)
        return Readings(ngrams, cosines, np.zeros_like(ngrams), np.zeros_like(ngrams), words, closeness)

    def held_out_scores(self, trials: Sequence[Trial]) -> list[Floats]:
        kernel = self.ngrams.kernel([passage for trial in trials for passage in trial.passages])
        parts = np.split(kernel, np.cumsum([len(trial.passages) for trial in trials[:-1]], dtype=np.intp))
        return [self._held_out(part, *trial) for part, trial in zip(parts, track(trials, "Testing"), strict=True)]

    def _held_out(self, kernel: Floats, passages: Sequence[Text], held: Flags) -> Floats:
        ngrams, case = self.ngrams.held_out_scores(kernel, held)
        cosines, style = np.zeros_like(ngrams), None
        if self.styles:
            directions, style = self.styles.without(held)
            cosines = inner(self.styles.vectors(passages, QUESTIONED_SAMPLES), directions)
        case, subjects = replace(case, style=style, is_fiction=self.case_statistics.is_fiction), np.zeros_like(ngrams)
        if self.subjects:
            case = replace(case, subjects=self.subjects.statistics_without(held))
            subjects = np.array([self.subjects.of(passage.tokens, held=held) for passage in passages])
        return calibration().fusion(case).of(ngrams, cosines, subjects)[:, : self._candidates]

    def window_scores(self, text: Text, edges: Ints) -> Floats:
        samples = samples_between(text.tokens, edges, self.ngrams.common)
        ngrams = self.ngrams.sample_scores(track(samples, "Reading along the text"))
        cosines = np.zeros_like(ngrams)
        if self.styles:
            cosines = inner(self.styles.encoder.vectors(text.tokens, edges), self.styles.directions)
        subjects = self.subjects.of_windows(text.tokens, edges) if self.subjects else np.zeros_like(ngrams)
        return calibration().fusion(self.case_statistics).of(ngrams, cosines, subjects)[:, : self._candidates]

    def explain(self, tokens: Tokens, edges: Ints, first: int, second: int) -> Contributions:
        fusion = calibration().fusion(self.case_statistics)
        found = contributions(self.ngrams, tokens, edges, first, second)
        shares = found.shares - (fusion.biases[first] - fusion.biases[second]) / len(tokens)
        if self.styles:
            direction = fusion.weight * (self.styles.directions[first] - self.styles.directions[second])
            shares += self.styles.encoder.contributions(tokens, edges, direction) / (len(edges) - 1)
        if self.subjects:
            discounts = fusion.discounts(self.subjects.of(tokens))
            for label, sign in (first, -1), (second, 1):
                shares += sign * discounts[label] * self.subjects.shares(tokens, label)
        return replace(found, shares=shares)

    def of_another_genre(self, texts: Sequence[Text], authors: Sequence[int]) -> list[bool]:
        return of_another_genre(self.ngrams, texts, authors)

    def lacks_rivals(self, author: int) -> bool:
        kinds = self._kinds
        if kinds is None or len(self._places) < 2:
            return False
        own = self._places[author]
        return all(kinds.differ(own, place) for place in self._places if place is not own)

    @cached_property
    def _places(self) -> list[Place]:
        assert self._kinds
        return [self._kinds.place(list(texts.values())) for texts in self.ngrams.training_set.class_texts]
