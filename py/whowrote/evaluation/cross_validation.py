"""Tests on the known texts: passages attributed by a fit that has seen nothing of their work."""

from dataclasses import dataclass

import numpy as np

from whowrote.encoders.samples import passages
from whowrote.errors import WhowroteError
from whowrote.maths.arrays import Flags, Floats, Ints, spread
from whowrote.maths.rates import rate
from whowrote.methods import fitted, method_named
from whowrote.methods.habits.model import Habits
from whowrote.progress import track
from whowrote.results.attribution import Rate
from whowrote.settings import Settings
from whowrote.text.corpus import Corpus, Text, memoized
from whowrote.text.overlap import families

_FOLDS = 5
_MOST_OF_A_WORK = 10


@dataclass(frozen=True, eq=False)
class Trials:
    """For each passage, the known text that it comes from, its author, and who ranked first. `words` is the median.

    `is_halved` if most passages are by authors with two works.
    """

    sources: Ints
    truths: Ints
    firsts: Ints
    words: int
    is_halved: bool

    @property
    def caveat(self) -> str:
        """To follow a sentence on the error rate."""
        return " With two works an author, each test learnt from only one, which overstates errors." * self.is_halved

    @property
    def right(self) -> Flags:
        flags: Flags = self.truths == self.firsts
        return flags

    def share(self, flags: Flags) -> Rate:
        return rate(int(flags.sum()), len(flags), independent=len(set(self.sources.tolist())))


@memoized
def trials(corpus: Corpus, settings: Settings, words: int, most: int) -> Trials | None:
    """About `most` passages, shared equally among authors. None unless two authors each have a work to spare."""
    if len(corpus.authors) < 2:
        return None
    model = fitted(corpus, settings)
    blocks = model.training_set.text_blocks[: len(corpus.texts)] if isinstance(model, Habits) else families(corpus)
    drawn = _drawn(corpus, blocks, words, most)
    if not drawn:
        return None
    sources, texts = np.array([source for source, _ in drawn]), [text for _, text in drawn]
    if isinstance(model, Habits):
        scores = model.held_out_scores(texts, sources)[:, : len(corpus.authors)]
    else:
        scores = _refitted_scores(corpus, settings, blocks, texts, sources)
    truths = corpus.labels[sources]
    # A tie must not count as right.
    scores[np.arange(len(truths)), truths] -= 1e-12
    works = np.array([len(set(blocks[own].tolist())) for own in _by_author(corpus)])
    length = sorted(text.words for text in texts)[len(texts) // 2]
    return Trials(sources, truths, scores.argmax(axis=1), length, bool((works[truths] == 2).mean() > 0.5))


def _drawn(corpus: Corpus, blocks: Ints, words: int, most: int) -> list[tuple[int, Text]]:
    testable = [own for own in _by_author(corpus) if len(set(blocks[own].tolist())) > 1]
    if len(testable) < 2:
        return []
    quota, drawn = max(most // len(testable), 2), []
    for own in testable:
        long_enough = [number for number in own if corpus.texts[number].words >= words / 2] or own
        chosen = [long_enough[at] for at in spread(len(long_enough), quota)]
        each = min(quota // len(chosen), _MOST_OF_A_WORK)
        drawn += [(number, text) for number in chosen for text in passages(corpus.texts[number], words, each)]
    return drawn


def _by_author(corpus: Corpus) -> list[list[int]]:
    return [np.flatnonzero(corpus.labels == label).tolist() for label in range(len(corpus.authors))]


def _refitted_scores(corpus: Corpus, settings: Settings, blocks: Ints, texts: list[Text], sources: Ints) -> Floats:
    """A passage that a method cannot score counts as wrong."""
    scores = np.zeros((len(texts), len(corpus.authors)))
    folds = _folds(corpus, blocks)
    for fold in track(sorted(set(folds[sources].tolist())), "Testing"):
        rest = Corpus(text for text, own in zip(corpus.texts, folds, strict=True) if own != fold)
        columns = [corpus.authors.index(author) for author in rest.authors]
        try:
            model = method_named(settings.method).fit(rest, settings)
        except WhowroteError:
            continue
        for row in np.flatnonzero(folds[sources] == fold).tolist():
            try:
                found = model.scores(texts[row])
            except WhowroteError:
                continue
            scores[row] = -np.inf
            scores[row, columns] = found
    return scores


def _folds(corpus: Corpus, blocks: Ints) -> Ints:
    """Each author's works are dealt round the folds. An author with one work is never held out."""
    fold_of: dict[int, int] = {}
    for own in _by_author(corpus):
        own_blocks = list(dict.fromkeys(blocks[own].tolist()))
        for turn, block in enumerate(own_blocks if len(own_blocks) > 1 else ()):
            fold_of.setdefault(block, turn % _FOLDS)
    return np.array([fold_of.get(block, -1) for block in blocks.tolist()])
