"""Who wrote it."""

from collections.abc import Sequence
from contextlib import suppress

from whowrote.errors import WhowroteError
from whowrote.evaluation.cross_validation import cross_validate, tested_length
from whowrote.methods import drop_large_fit, fitted, method_named
from whowrote.methods.protocol import coverage_of
from whowrote.present.candidates import candidates_of
from whowrote.present.copying import overlaps
from whowrote.present.findings import copying
from whowrote.present.reliability import error_sentence
from whowrote.present.verdict import UNSURE, verdict
from whowrote.progress import track
from whowrote.results.attribution import Answer, Attribution, Finding
from whowrote.study.question import Question
from whowrote.study.study import Study, per_question
from whowrote.tasks.case import decision_for, decisions_for
from whowrote.tasks.findings import about_known, about_questioned
from whowrote.tasks.levelling import about_sources, by_levelling, levelled_study, levelling_for
from whowrote.text.corpus import Text


def attribute(study: Study) -> Attribution:
    """A text that the method cannot score is an error alone, and "can't tell" in a batch."""
    study.require_authors()
    questioned = study.asked()
    questions = study.questions()  # before the fit, which can then reuse the search's memory
    groups = by_levelling(study, questions)
    usual = groups.pop(levelling_for(study, None), [])
    for group in groups.values():  # first, so that the fit for a few texts can make room for the usual one
        _answer_ahead(study, group)
        if 2 * len(group) < len(questions):
            drop_large_fit(levelled_study(study, group[0]))
    language = coverage_of(fitted(levelled_study(study))).language
    _answer_ahead(study, usual)

    def answer(text: Text) -> Answer:
        try:
            return _answer(study, study.question(text))
        except WhowroteError as refusal:
            if len(questioned) == 1:
                raise
            return _unscored(text, refusal.message)

    answers = [*map(answer, track(questioned, "Writing the answers"))]
    findings = (*about_known(study), *about_sources(study, questions), *about_questioned(study), *_copying(answers))
    return Attribution(method_named(study.settings.method).info, language, tuple(answers), findings)


def _answer_ahead(study: Study, questions: Sequence[Question]) -> None:
    """Many texts are decided far quicker together. A refusal comes again when its text is answered."""
    with suppress(WhowroteError):
        decisions_for(study, questions)
        for question in track(questions, "Writing the answers"):
            _answer(study, question)


@per_question
def _answer(study: Study, question: Question) -> Answer:
    decision, tested = decision_for(study, question), None
    words = verdict(decision, study.corpus, question, method_named(study.settings.method).info)
    details = words.details
    length = tested_length(decision.words)
    if decision.outcome != "copied":
        tested = cross_validate(levelled_study(study, question), length)
        details += (error_sentence(tested),) if tested or len(decision.authors) > 1 else ()
    return Answer(
        question.name,
        question.text.words,
        decision.outcome,
        decision.authors[0] if decision.outcome == "author" else None,
        words.headline,
        " ".join((words.lead, *details)),
        words.advice,
        candidates_of(decision),
        tested.error_rate if tested else None,
        decision.likelihood_ratio,
        overlaps(study.corpus, question),
        length if tested else None,
        words.lead,
        details,
        question.copied_words,
    )


def _unscored(text: Text, why: str) -> Answer:
    return Answer(text.document.name, text.words, "unsure", None, UNSURE, why, (), (), lead=why)


def _copying(answers: Sequence[Answer]) -> list[Finding]:
    names = [answer.name for answer in answers if answer.overlaps]
    return [copying(names)] if names else []
