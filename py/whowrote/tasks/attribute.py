"""Who wrote it."""

from collections.abc import Sequence

from whowrote.errors import WhowroteError
from whowrote.evaluation.cross_validation import cross_validate, tested_length
from whowrote.methods import fitted, method_named
from whowrote.methods.protocol import coverage_of
from whowrote.parallel import mapped
from whowrote.present.candidates import candidates_of
from whowrote.present.copying import overlaps
from whowrote.present.findings import copying
from whowrote.present.reliability import error_sentence
from whowrote.present.verdict import UNSURE, verdict
from whowrote.results.attribution import Answer, Attribution, Finding
from whowrote.study.question import Question
from whowrote.study.study import Study, per_question
from whowrote.tasks.case import case_for, decision_for
from whowrote.tasks.findings import about_known, about_questioned
from whowrote.tasks.levelling import about_sources, levelled_study
from whowrote.text.corpus import Text, size_of


def attribute(study: Study) -> Attribution:
    """A text that the method cannot score is an error alone, and "can't tell" in a batch."""
    study.require_authors()
    questioned = study.asked()
    questions = study.questions()  # before the fit, which can then reuse the search's memory
    language = coverage_of(fitted(levelled_study(study))).language

    def answer(text: Text) -> Answer:
        try:
            return _answer(study, study.question(text))
        except WhowroteError as refusal:
            if len(questioned) == 1:
                raise
            return _unscored(text, refusal.message)

    first, *rest = questioned  # what the first answer leaves in the caches, the others share
    answers = [answer(first), *mapped(answer, rest, size_of(rest), "Scoring")]
    findings = (*about_known(study), *about_sources(study, questions), *about_questioned(study), *_copying(answers))
    return Attribution(method_named(study.settings.method).info, language, tuple(answers), findings)


@per_question
def _answer(study: Study, question: Question) -> Answer:
    decision, tested = decision_for(study, question), None
    words = verdict(decision, study.corpus, question, method_named(study.settings.method).info)
    details = words.details
    length = tested_length(decision.words)
    if decision.outcome != "copied":
        tested = cross_validate(case_for(study, question).study, length)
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
        tested.share(~tested.right) if tested else None,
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
