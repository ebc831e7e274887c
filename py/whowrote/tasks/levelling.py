"""Which levelling a question is weighed under: what the settings ask for, and for the default method, what it needs."""

from collections.abc import Iterator, Sequence

from whowrote.methods import method_named
from whowrote.present.levelling import levelled_findings, unlevelled_findings
from whowrote.results.attribution import Finding
from whowrote.study.question import Question
from whowrote.study.study import Study, per_question
from whowrote.text.levelling import Levelling, Split, splits


def splits_for(study: Study, question: Question | None) -> tuple[Split, ...]:
    """The marks that split the known texts and the questioned one, or without one, the known texts alone."""
    return splits(study.corpus) if question is None else _splits(study, question)


def levelling_for(study: Study, question: Question | None) -> Levelling:
    if not method_named(study.settings.method).levels:
        return ignored(study)
    return ignored(study) | Levelling.of([split.mark for split in splits_for(study, question)])


def levelled_study(study: Study, question: Question | None = None) -> Study:
    return study.levelled(levelling_for(study, question))


def ignored(study: Study) -> Levelling:
    return Levelling(study.settings.ignore_case, "none" if study.settings.ignore_punctuation else "kept")


def about_sources(study: Study, questions: Sequence[Question]) -> Iterator[Finding]:
    method = method_named(study.settings.method)
    found = [("", splits(study.corpus)), *((question.name, _splits(study, question)) for question in questions)]
    return levelled_findings(found) if method.levels else unlevelled_findings(found, ignored(study), method.info.title)


@per_question
def _splits(study: Study, question: Question) -> tuple[Split, ...]:
    return splits(study.corpus, question.weighed)
