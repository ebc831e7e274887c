"""The default method's model, as tasks see it."""

from collections.abc import Sequence

from whowrote.assets import AssetUnavailable
from whowrote.decision.case import CaseStatistics
from whowrote.encoders.background import load_background
from whowrote.encoders.views import samples_between
from whowrote.maths.arrays import Flags, Floats, Ints
from whowrote.methods.habits.contributions import contributions
from whowrote.methods.habits.genre_check import is_of_another_genre
from whowrote.methods.habits.ngram_ridge import QUESTIONED_WORDS, NgramRidge
from whowrote.methods.protocol import Contributions, Coverage
from whowrote.progress import track
from whowrote.study.study import Study
from whowrote.text.corpus import Text
from whowrote.text.languages import recognise
from whowrote.text.tokens import Tokens


class Habits:
    def __init__(self, study: Study) -> None:
        language = recognise(study.corpus.texts)
        try:
            background = load_background(study.assets, language) if language else None
        except AssetUnavailable:
            background = None
        self._candidates = len(study.corpus.authors)
        self.ngrams = NgramRidge(study.corpus, background)
        self.case_statistics: CaseStatistics = self.ngrams.case_statistics
        training_set = self.ngrams.training_set
        self.coverage = Coverage(
            language if background else None,
            None if background else language,
            int(training_set.words.max()) if training_set.sampled else None,
            QUESTIONED_WORDS,
        )

    def scores(self, text: Text) -> Floats:
        return self.class_scores(text)[: self._candidates]

    def class_scores(self, text: Text) -> Floats:
        return self.ngrams.scores(text)

    def held_out_scores(self, passages: Sequence[Text], held: Flags) -> Floats:
        return self.ngrams.held_out_scores(passages, held)[:, : self._candidates]

    def window_scores(self, text: Text, edges: Ints) -> Floats:
        samples = samples_between(text.tokens, edges, self.ngrams.common)
        return self.ngrams.sample_scores(track(samples, "Reading along the text"))[:, : self._candidates]

    def explain(self, tokens: Tokens, edges: Ints, first: int, second: int) -> Contributions:
        return contributions(self.ngrams, tokens, edges, first, second)

    def is_of_another_genre(self, text: Text, author: int) -> bool:
        return is_of_another_genre(self.ngrams, text, author)
