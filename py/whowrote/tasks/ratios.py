"""The default method's likelihood ratios, as natural logs, for two sides, for a batch of claims, or for all pairs."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import combinations
from typing import cast

import numpy as np

from whowrote.decision.calibration import calibration
from whowrote.decision.case import Readings
from whowrote.decision.flags import MOST_FLAGGED
from whowrote.decision.links import subject_discounts, without_siblings
from whowrote.encoders.samples import passages
from whowrote.maths.arrays import Floats, Ints
from whowrote.maths.keyset import distinct
from whowrote.methods import fitted
from whowrote.methods.habits.model import Habits
from whowrote.present.levelling import levelled_among
from whowrote.progress import track
from whowrote.results.attribution import Finding
from whowrote.study.study import Study
from whowrote.tasks.case import decision_for
from whowrote.tasks.findings import about_downloads
from whowrote.tasks.levelling import ignored
from whowrote.text.corpus import Corpus, Text, joined
from whowrote.text.levelling import Levelling, Mark, levelled, splits, splits_of_each
from whowrote.text.subjects import subject_cosines

_FEWEST_FOR_A_COHORT = 5
_SECTION = 50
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


def claims(study: Study, batch: Sequence[Text], authors: Sequence[int | None]) -> tuple[Ratios, Floats]:
    """That each text is by the author with that number, or 0 where it has none, and the same for its better half.

    Halves are weighed only where a flag may turn on them, and are 0 elsewhere. What the texts have in common counts
    for nobody. Many authors are weighed a section at a time, which bounds the memory, and gives cohort enough.
    """
    logs, steps, known = np.zeros((3, len(batch))), np.zeros(len(batch), np.intp), _steps(study)
    claimed = np.array([-1 if author is None else author for author in authors], np.intp)
    checked = np.flatnonzero(claimed >= 0).tolist()
    for place, splitting in zip(checked, splits_of_each(study.corpus, [batch[at] for at in checked]), strict=True):
        own = [split.mark for split in splitting if split.questioned]
        steps[place] = max(known[claimed[place]], _step(own))
    findings: list[Finding] = []
    for step in sorted(set(steps[claimed >= 0].tolist())):
        wanted = (claimed >= 0) & (steps == step)
        needed = distinct(claimed[wanted])[0]
        for section in track(np.array_split(needed, -(-len(needed) // _SECTION)), "Checking"):
            fit = _Fit(study, step, _padded(section, -known, _SECTION))
            places = np.flatnonzero(np.isin(claimed, fit.authors) | (claimed < 0))
            rows = np.flatnonzero(wanted[places] & np.isin(claimed[places], section))
            columns = np.searchsorted(fit.authors, claimed[places[rows]])
            texts = [fit.levelled(batch[place]) for place in places.tolist()]
            for found, parts in zip(logs, (texts, *zip(*map(_halves, texts), strict=True)), strict=True):
                found[places[rows]] = _log_ratios(fit.model, fit.model.read(parts).less_common_part())[rows, columns]
                if logs[0, places[rows]].min() > math.log(MOST_FLAGGED):
                    break
            findings += fit.findings
        findings += levelled_among(_STEPS[step], int(wanted.sum()), "submission")
    return Ratios(logs[0], np.zeros(len(batch)), steps, tuple(dict.fromkeys(findings))), logs[1:].max(axis=0)


def all_pairs(study: Study) -> Ratios:
    """That each two authors are one, the same either way round.

    Those who need more levelling than the rest are weighed again so, with the others who came nearest to them.
    """
    writers, known = list(study.corpus.by_author.values()), _steps(study)
    steps, logs = np.maximum.outer(known, known), np.zeros((len(writers), len(writers)))
    if len(writers) < _FEWEST_FOR_A_COHORT:
        for (first, one), (second, other) in combinations(enumerate(map(study.of, writers)), 2):
            logs[first, second] = logs[second, first] = both_ways(one, other) or 0.0
        return Ratios(logs, np.zeros_like(logs), steps)
    findings: list[Finding] = []
    for step in sorted(set(known.tolist())):
        needed = np.flatnonzero(known == step)
        size = len(writers) if step == known.min() else len(needed) + _SECTION
        fit = _Fit(study, step, _padded(needed, logs[needed].max(axis=0), size))
        readings, among = fit.model.read_held_out(), np.ix_(fit.authors, fit.authors)
        held_out = without_siblings(readings, partial(_log_ratios, fit.model))
        if step == known.min():
            discounts = subject_discounts(subject_cosines(writers, fit.model.ngrams.common.holds))
        logs[steps == step] = logs[steps == step].clip(max=0)
        either_way: Floats = (held_out + held_out.T) / 2
        logs[among] = np.where(steps[among] >= step, either_way, logs[among])
        findings += [*fit.findings, *levelled_among(_STEPS[step], len(needed), "account")]
        del fit
    return Ratios(logs - discounts, discounts * (logs > 0), steps, tuple(dict.fromkeys(findings)))


class _Fit:
    """A fit of some authors, at one step of levelling. It has a corpus of its own, so no cache keeps it in memory."""

    def __init__(self, study: Study, step: int, authors: Ints) -> None:
        by_author = list(study.corpus.by_author.values())
        self.authors = authors
        self._corpus = Corpus(text for author in authors for text in by_author[author])
        self._levelling = _STEPS[step] | ignored(study)
        plain = replace(study, corpus=self._corpus).levelled(self._levelling)
        self.model = cast(Habits, fitted(plain))
        self.findings = tuple(about_downloads(plain))

    def levelled(self, text: Text) -> Text:
        return levelled(self._corpus, text, self._levelling).text


def _halves(text: Text) -> list[Text]:
    return passages(text, text.words // 2, 2)


def _padded(authors: Ints, merits: Floats | Ints, size: int) -> Ints:
    """With the others of most merit, up to that size, all in the corpus's order."""
    order = np.lexsort((-merits, ~np.isin(np.arange(len(merits)), authors)))
    return np.sort(order[:size])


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


def _log_ratios(model: Habits, readings: Readings) -> Floats:
    return calibration().log_ratios(model.case_statistics, readings)
