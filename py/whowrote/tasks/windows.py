"""Scores for the parts of a text, by any method."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass

import numpy as np

from whowrote.decision.ranking import nearest_first
from whowrote.encoders.samples import cuts
from whowrote.errors import WhowroteError
from whowrote.maths.arrays import Floats, Ints
from whowrote.methods.protocol import Model, ScoresWindows
from whowrote.progress import track
from whowrote.tasks.case import Case

STEP_WORDS = 250
_WINDOW_WORDS = 1000
_STYLO_WINDOW_WORDS = 5000
_MOST_OVERLAP = 10


@dataclass(frozen=True, eq=False)
class Windows:
    """A row of scores for each step, from one of the `edges` to the next. It is that of `words` words around it.

    Each word is in `overlap` windows, so that many rows say no more than one.
    """

    edges: Ints
    scores: Floats
    words: int
    overlap: int

    def noise(self, authors: Sequence[str]) -> float:
        """The deviation of one window's lead, from the steps between neighbours, which a change hardly touches."""
        first, second = nearest_first(authors, self.scores.mean(axis=0))[:2]
        leads = self.scores[:, first] - self.scores[:, second]
        lag = min(self.overlap, len(leads) - 1)
        return float(np.sqrt(np.mean((leads[lag:] - leads[:-lag]) ** 2) / 2)) if lag else 0.0


def window_words(case: Case[Model], wanted: int | None) -> int:
    if wanted is None and isinstance(case.model, ScoresWindows):
        return STEP_WORDS
    return wanted or (_STYLO_WINDOW_WORDS if case.study.settings.preset else _WINDOW_WORDS)


def step_words(window: int) -> int:
    """A whole number of steps makes a window."""
    return window // min(max(window // STEP_WORDS, 1), _MOST_OVERLAP)


def sliding(case: Case[Model], words: int) -> Windows:
    """Near the ends a window stays put, so that all are of one length."""
    edges = cuts(case.text, step_words(words))
    count = len(edges) - 1
    overlap = min(words // step_words(words), count)
    words = min(words, case.text.words)
    if overlap == 1 and isinstance(case.model, ScoresWindows):
        return Windows(edges, case.model.window_scores(case.text, edges), words, 1)
    scores = scores_between(case, edges[:-overlap].tolist(), edges[overlap:].tolist())
    centred = (np.arange(count, dtype=np.intp) - (overlap - 1) // 2).clip(0, len(scores) - 1)
    return Windows(edges, scores[centred], words, overlap)


def scores_between(case: Case[Model], firsts: Sequence[int], stops: Sequence[int]) -> Floats:
    """A row for each run of tokens. One that the method cannot score is a tie."""
    scores = np.full((len(firsts), len(case.study.corpus.authors)), np.nan)
    for row in track(range(len(firsts)), "Reading along the text"):
        passage = case.text.with_text(case.text.tokens.excerpt(firsts[row], stops[row]))
        with suppress(WhowroteError):
            scores[row] = case.model.scores(passage) if passage.words else np.nan
    unscored = np.isnan(scores[:, 0])
    if unscored.any():
        scores[unscored] = case.model.scores(case.text).mean() if unscored.all() else scores[~unscored].mean()
    return scores
