"""A methods paragraph for a study, ready to paste."""

from collections.abc import Callable, Mapping, Sequence

from whowrote.evaluation.cross_validation import cross_validate
from whowrote.methods import fitted, method_named
from whowrote.methods.protocol import coverage_of, parameters_of
from whowrote.present import paragraph
from whowrote.present.citation import citation
from whowrote.present.paragraph import Citable
from whowrote.present.reliability import error_sentence
from whowrote.results.accounts import Linkage
from whowrote.results.attribution import Attribution
from whowrote.results.classes import ClassCheck
from whowrote.results.comparison import Comparison
from whowrote.results.exploration import Keywords, TextMap
from whowrote.results.rolling import Rolling
from whowrote.results.validation import Validation
from whowrote.settings import DEFAULT_METHOD
from whowrote.storage.project import QuestionName
from whowrote.study.accounts import Accounts
from whowrote.study.question import Question
from whowrote.study.study import Study
from whowrote.tasks.attribute import attribute
from whowrote.tasks.check import check
from whowrote.tasks.compare import compare
from whowrote.tasks.levelling import levelled_study, levelling_for
from whowrote.tasks.link import link
from whowrote.tasks.validate import validate

Described = Attribution | Comparison | ClassCheck | Linkage | Validation | Rolling | TextMap | Keywords


def methods_paragraph(study: Study, result: Described | None = None) -> str:
    """For a result of this study: by default its attribution, or without questioned texts its validation."""
    result = result or (attribute(study) if study.questioned else validate(study))
    questioned = study.questioned
    match result:
        case Comparison() | ClassCheck() | Linkage():
            if not _has_the_texts_of(study, result):
                raise paragraph.other_study()
            return paragraph.written(paragraph.weighed_by_ratio(study, result, method_named(DEFAULT_METHOD).info))
        case TextMap():
            sentences = [paragraph.mapping(result, study.settings)]
        case Keywords():
            questioned, sentences = (), [paragraph.zeta(result)]
        case Attribution() | Validation() | Rolling():
            questioned, sentences = () if isinstance(result, Validation) else questioned, _weighing(study, result)
        case _:
            raise paragraph.not_described()
    return paragraph.written((paragraph.materials(study, questioned), paragraph.preparation(study), *sentences))


def citable(study: Study, question: QuestionName) -> Citable:
    ask: Mapping[str, Callable[[Study], Described]] = {
        "attribute": attribute,
        "compare": compare,
        "check": check,
        "link": link,
    }
    return Citable(methods_paragraph(study, ask[question](study)), citation(), citation("bibtex"))


def _has_the_texts_of(study: Study, result: Comparison | ClassCheck | Linkage) -> bool:
    known, questioned = study.corpus.texts, study.questioned
    match result:
        case Comparison():
            first, second = (sum(text.words for text in side) for side in (known, questioned))
            is_cut = result.outcome == "copied" or any(one.code == "shared-passages" for one in result.findings)
            return bool(first and second) and (is_cut or (first, second) == (result.first_words, result.second_words))
        case ClassCheck():
            return sorted(row.name for row in result.results) == sorted(text.document.name for text in questioned)
        case Linkage():
            accounts = Accounts.named(known)
            return len(accounts) == result.accounts + len(result.left_out) and result.pairs[0].first in accounts


def _weighing(study: Study, result: Attribution | Validation | Rolling) -> list[str]:
    _require_own(study, result)
    questions: Sequence[Question] = [study.question(text) for text in study.questioned if text.words]
    if isinstance(result, Validation) and len(questions) > 1:
        questions = []
    model = fitted(levelled_study(study, questions[0] if questions else None))
    sentences = [
        paragraph.levelling([levelling_for(study, one) for one in questions] or [levelling_for(study, None)]),
        paragraph.method(result.method, parameters_of(model), study.settings, coverage_of(model).language),
    ]
    if isinstance(result, Validation):
        return [*sentences, result.sentence]
    sentences.append(paragraph.copying(sum(question.copied_words for question in questions)))
    if isinstance(result, Rolling):
        return [*sentences, result.basis]
    # The shortest text's test is the hardest.
    lengths = {answer.name: answer.tested_words for answer in result.results if answer.tested_words}
    if tested := [(lengths[question.name], question) for question in questions if question.name in lengths]:
        words, question = min(tested, key=lambda one: one[0])
        sentences.append(error_sentence(cross_validate(levelled_study(study, question), words)))
    return sentences


def _require_own(study: Study, result: Attribution | Validation | Rolling) -> None:
    """A paragraph about other texts or another method than the result's would be a false record."""
    names = {text.document.name for text in study.questioned}
    asked = {one.name for one in result.results} if isinstance(result, Attribution) else {getattr(result, "name", None)}
    if result.method != method_named(study.settings.method).info or not (
        isinstance(result, Validation) or asked == names
    ):
        raise paragraph.other_study()
