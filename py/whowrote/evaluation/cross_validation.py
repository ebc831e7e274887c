"""Tests on the known texts: passages attributed by a fit that has seen nothing of their work."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import compress

import numpy as np

from whowrote.cache import memoized
from whowrote.errors import WhowroteError
from whowrote.evaluation.folds import folds
from whowrote.evaluation.passages import drawn_passages
from whowrote.maths.arrays import Flags, Floats, Ints
from whowrote.maths.rates import rate
from whowrote.methods import fitted, method_named
from whowrote.methods.protocol import HoldsOut, Trial
from whowrote.progress import track
from whowrote.results.attribution import Rate
from whowrote.study.groups import groups
from whowrote.study.study import Study
from whowrote.text.corpus import Corpus, Text

_LENGTHS = (10, 25, 50, 100, 150, 250, 400, 500, 750, 1000, 2500)
_WORDS_TESTED = 50_000
_PASSAGES = (30, 120)
_TESTS_KEPT = 64


@dataclass(frozen=True, eq=False)
class CrossValidation:
    """For each scored passage: the known text that it comes from, its author, its scores and who ranked first.

    `unscored` counts the passages that the method could not score, which go to nobody. `words` is the median length,
    and `is_halved` tells whether most passages are by authors with two works.
    """

    sources: Ints
    truths: Ints
    scores: Floats
    firsts: Ints
    groups: Ints
    unscored: int
    words: int
    is_halved: bool

    @property
    def right(self) -> Flags:
        flags: Flags = self.truths == self.firsts
        return flags

    @cached_property
    def error_rate(self) -> Rate:
        return self.share(~self.right)

    def share(self, flags: Flags) -> Rate:
        """An author's passages from one group succeed or fail together."""
        independent = set(zip(self.truths.tolist(), self.groups.tolist(), strict=True))
        return rate(int(flags.sum()), len(flags), independent=len(independent))


def tested_length(words: int) -> int:
    """The passages' length for a text of this many words. Lengths come in steps, so one test serves many texts."""
    return max((length for length in _LENGTHS if length <= words), default=words)


def cross_validate(study: Study, words: int, most: int | None = None) -> CrossValidation | None:
    """The test on passages of up to `words` words; None if there is nothing to test.

    Every figure shown for that length comes from here, with `most`, the number of passages, left at its default.
    """
    most = most or min(max(_WORDS_TESTED // words, _PASSAGES[0]), _PASSAGES[1])
    return memoized(_cross_validate, _TESTS_KEPT)(study, words, most)


def _cross_validate(study: Study, words: int, most: int) -> CrossValidation | None:
    corpus = study.corpus
    drawn = drawn_passages(corpus, words, most)
    if not drawn:
        return None
    sources, passages = np.array([source for source, _ in drawn]), [passage for _, passage in drawn]
    scores = _held_out_scores(study, passages, sources)
    scored = np.isfinite(scores.max(axis=1))
    if not scored.any():
        return None
    sources, scores = sources[scored], scores[scored]
    truths = corpus.labels[sources]
    # A tie must not count as right.
    firsts = (scores - 1e-12 * (np.arange(len(corpus.authors)) == truths[:, None])).argmax(axis=1)
    lengths = sorted(passage.words for passage in compress(passages, scored))
    works = np.array([len(set(groups(corpus)[corpus.labels == label].tolist())) for label in truths.tolist()])
    return CrossValidation(
        sources,
        truths,
        scores,
        firsts,
        groups(corpus)[sources],
        int((~scored).sum()),
        lengths[len(lengths) // 2],
        bool((works == 2).mean() > 0.5),
    )


def _held_out_scores(study: Study, passages: Sequence[Text], sources: Ints) -> Floats:
    """A row for each passage: NaN if it is unscored, and -inf for an author with no text left in its fold."""
    corpus, model = study.corpus, fitted(study)
    scores = np.empty((len(passages), len(corpus.authors)))
    used = [fold for fold in folds(corpus) if fold.tested[sources].any()]
    trials = [Trial(list(compress(passages, fold.tested[sources])), fold.held) for fold in used]
    if isinstance(model, HoldsOut):
        by_fold = model.held_out_scores(trials)
    else:
        by_fold = [_refitted_scores(study, *trial) for trial in track(trials, "Testing")]
    for fold, found in zip(used, by_fold, strict=True):
        remain = np.bincount(corpus.labels[~fold.held], minlength=len(corpus.authors)) > 0
        scores[fold.tested[sources]] = np.where(remain, found, -np.inf)
    return scores


def _refitted_scores(study: Study, passages: Sequence[Text], held: Flags) -> Floats:
    corpus = study.corpus
    rest = Corpus(compress(corpus.texts, ~held), corpus.comparison)
    columns = [corpus.authors.index(author) for author in rest.authors]
    scores = np.full((len(passages), len(corpus.authors)), np.nan)
    with suppress(WhowroteError):
        model = method_named(study.settings.method).fit(replace(study, corpus=rest))
        for row, passage in zip(scores, passages, strict=True):
            with suppress(WhowroteError):
                row[columns] = model.scores(passage)
    return scores
