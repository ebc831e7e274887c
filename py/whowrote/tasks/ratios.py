"""The default method's likelihood ratios, as natural logs, for two sides, for a batch of claims, or for all pairs."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import combinations
from typing import cast

import numpy as np

from whowrote.decision.links import subject_discounts
from whowrote.maths.arrays import Floats, Ints
from whowrote.methods import fitted
from whowrote.methods.habits.model import Habits
from whowrote.present.levelling import levelled_among
from whowrote.progress import track
from whowrote.results.attribution import Finding
from whowrote.study.study import Study
from whowrote.tasks.case import decision_for
from whowrote.tasks.findings import about_downloads
from whowrote.tasks.levelling import ignored
from whowrote.text.corpus import Text, joined
from whowrote.text.levelling import Levelling, Mark, levelled, splits
from whowrote.text.subjects import subject_likeness

_FEWEST_FOR_A_COHORT = 5
_STEPS = (Levelling(), Levelling(True), Levelling(True, "pauses"), Levelling(True, "none"), Levelling.of(["spelling"]))
"""Each levels all that the one before does, so that a group takes few fits however many marks its texts have."""


@dataclass(frozen=True, eq=False)
class Ratios:
    """`discounts` were taken off the `logs` for a shared subject, and `steps` number the levellings that they have."""

    logs: Floats
    discounts: Floats
    steps: Ints
    findings: tuple[Finding, ...] = ()

    def levelling_of(self, place: int | tuple[int, int]) -> Levelling:
        return _STEPS[self.steps[place]]


def both_ways(first: Study, second: Study) -> float | None:
    """That two studies' known texts, each by one author, are by the same: the mean of what each says of the other's."""
    ratios = (
        decision_for(known, known.question(joined(asked.corpus.texts))).likelihood_ratio
        for known, asked in ((first, second), (second, first))
    )
    logs = [math.log(ratio) for ratio in ratios if ratio]
    return sum(logs) / len(logs) if logs else None


def claims(study: Study, size: int, batch: Mapping[int, Text], authors: Mapping[int, int]) -> Ratios:
    """That the texts at some of `size` places are by the authors with those numbers; other places get 0.

    What the whole batch has in common counts for nobody.
    """
    logs, steps = np.zeros(size), np.zeros(size, np.intp)
    findings: list[Finding] = []
    known = _steps(study) if authors else ()
    for place, author in authors.items():
        own = [split.mark for split in splits(study.corpus, batch[place]) if split.questioned]
        steps[place] = max(known[author], _step(own))
    for step in sorted({int(steps[place]) for place in authors}):
        fit = _Fit(study, step)
        read = dict(zip(batch, _read(fit.model, list(map(fit.levelled, batch.values()))), strict=True))
        for place in (place for place in authors if steps[place] == step):
            logs[place] = read[place][authors[place]]
        findings += [*fit.findings, *levelled_among(_STEPS[step], int((steps == step).sum()), "submission")]
        del fit
    return Ratios(logs, np.zeros(size), steps, tuple(dict.fromkeys(findings)))


def all_pairs(study: Study) -> Ratios:
    """That each two authors are one, the same either way round."""
    writers, known = list(study.corpus.by_author.values()), _steps(study)
    steps = np.maximum.outer(known, known)
    findings: list[Finding] = []
    logs = np.zeros(steps.shape)
    if len(writers) < _FEWEST_FOR_A_COHORT:
        for (first, one), (second, other) in combinations(enumerate(map(study.of, writers)), 2):
            logs[first, second] = logs[second, first] = both_ways(one, other) or 0.0
        return Ratios(logs, np.zeros_like(logs), steps)
    for step in sorted(set(known.tolist())):
        fit = _Fit(study, step)
        held_out = _read_held_out(fit.model)[: len(writers), : len(writers)]
        logs[steps == step] = ((held_out + held_out.T) / 2)[steps == step]
        findings += [*fit.findings, *levelled_among(_STEPS[step], int((known == step).sum()), "account")]
        del fit
    discounts = np.minimum(subject_discounts(subject_likeness(writers)), logs.clip(0))
    return Ratios(logs - discounts, discounts, steps, tuple(dict.fromkeys(findings)))


class _Fit:
    """A fit at one step of levelling. It is of a copy of the corpus, so that no cache keeps it in memory."""

    def __init__(self, study: Study, step: int) -> None:
        self._corpus = study.corpus.with_texts((*study.corpus.texts, *study.corpus.comparison))
        self._levelling = _STEPS[step] | ignored(study)
        plain = replace(study, corpus=self._corpus).levelled(self._levelling)
        self.model = cast(Habits, fitted(plain))
        self.findings = tuple(about_downloads(plain))

    def levelled(self, text: Text) -> Text:
        return levelled(self._corpus, text, self._levelling).text


def _step(marks: Sequence[Mark]) -> int:
    needed = Levelling.of(marks)
    return next(number for number, step in enumerate(_STEPS) if step | needed == step)


def _steps(study: Study) -> Ints:
    """For each author, the levelling that their own marks need, and those that most authors have."""
    authors = study.corpus.authors
    having = {
        split.mark: set(authors if 2 * len(split.writers) > len(authors) else split.writers)
        for split in splits(study.corpus)
    }
    return np.array([_step([mark for mark in having if author in having[mark]]) for author in authors], np.intp)


def _read(model: Habits, texts: Sequence[Text]) -> Floats:
    scores = np.array([model.scores(text) for text in track(texts, "Scoring")])
    return _standard(scores - scores.mean(axis=0) * (len(texts) > 4))


def _read_held_out(model: Habits) -> Floats:
    labels, ridge = model.ngrams.training_set.labels, model.ngrams.ridge
    classes = np.eye(labels.max() + 1)
    scores = np.array([own - ridge.residuals(np.flatnonzero(labels == n)).mean(0) for n, own in enumerate(classes)])
    return _standard(scores)


def _standard(scores: Floats) -> Floats:
    logs: Floats = 2.0 * (scores - scores.mean()) / max(float(scores.std()), 1e-9) - 2.0
    return logs
