"""Which levelling a question is weighed under: what the settings ask for, and for the default method, what it needs."""

from collections.abc import Iterator, Sequence

import numpy as np

from whowrote.cache import memoized
from whowrote.maths.arrays import Floats
from whowrote.methods import method_named
from whowrote.present.levelling import levelled_findings, unlevelled_findings
from whowrote.results.attribution import Finding
from whowrote.study.question import Question
from whowrote.study.study import Study, per_questions
from whowrote.text.corpus import Corpus
from whowrote.text.levelling import Levelling, Split, splits, splits_of_each
from whowrote.text.levelling.surface import surface_marks

_TRAITS = ("lower case", "spacing", "no commas", "no apostrophes")
"""The marks that are often a writer's own way, and not a source's."""


def splits_for(study: Study, question: Question | None) -> tuple[Split, ...]:
    """The marks that split the known texts and the questioned one, or without one, the known texts alone."""
    return splits(study.corpus) if question is None else _splits(study, [question])[0]


def levelling_for(study: Study, question: Question | None) -> Levelling:
    if not method_named(study.settings.method).levels:
        return ignored(study)
    marks = [split.mark for split in splits_for(study, question)]
    if question and len(_writers(study.corpus)) == 1:  # the built-in writers are its rivals, and have no marks
        marks += [mark for mark, has in surface_marks(question.weighed).items() if has]
    return ignored(study) | Levelling.of(marks)


def by_levelling(study: Study, questions: Sequence[Question]) -> dict[Levelling, list[Question]]:
    if method_named(study.settings.method).levels:
        _splits(study, questions)  # together, which is quicker
    groups: dict[Levelling, list[Question]] = {}
    for question in questions:
        groups.setdefault(levelling_for(study, question), []).append(question)
    return groups


def traits_shared(study: Study, question: Question) -> Floats:
    """For each candidate and reference author: 1 if they share the text's traits, -1 if they differ, or else 0."""
    writers = _writers(study.corpus)
    traits = np.zeros(len(writers))
    for split in splits_for(study, question) if method_named(study.settings.method).levels else ():
        having = np.array([writer in split.writers for writer in writers])
        traits += np.where(having == split.questioned, having, -1) * (split.mark in _TRAITS)
    return traits.clip(-1, 1)


@memoized
def _writers(corpus: Corpus) -> tuple[str, ...]:
    return tuple(dict.fromkeys(text.document.author or "" for text in (*corpus.texts, *corpus.comparison)))


def levelled_study(study: Study, question: Question | None = None) -> Study:
    return study.levelled(levelling_for(study, question))


def ignored(study: Study) -> Levelling:
    return Levelling(study.settings.ignore_case, "none" if study.settings.ignore_punctuation else "kept")


def about_sources(study: Study, questions: Sequence[Question]) -> Iterator[Finding]:
    method = method_named(study.settings.method)
    found = [("", splits(study.corpus)), *zip((one.name for one in questions), _splits(study, questions), strict=True)]
    return levelled_findings(found) if method.levels else unlevelled_findings(found, ignored(study), method.info.title)


@per_questions
def _splits(study: Study, questions: Sequence[Question]) -> list[tuple[Split, ...]]:
    return splits_of_each(study.corpus, [question.weighed for question in questions])
