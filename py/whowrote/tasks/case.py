"""The one path from a question to its model and its decision, so that all tasks tell the same story."""

from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from typing import cast

import numpy as np

from whowrote.cache import memoized
from whowrote.decision.calibration import calibration
from whowrote.decision.outcome import Decision, Scored, decide, judged_alone
from whowrote.errors import WhowroteError
from whowrote.maths.arrays import Floats, Ints
from whowrote.methods import fitted
from whowrote.methods.protocol import Calibrated, Model, coverage_of
from whowrote.present.copying import nothing_to_weigh
from whowrote.present.refusals import one_author
from whowrote.settings import DEFAULT_METHOD
from whowrote.study.question import Question
from whowrote.study.study import Study, per_question
from whowrote.tasks.levelling import levelled_study, levelling_for, traits_shared
from whowrote.text.corpus import Corpus, Text
from whowrote.text.languages import foreign
from whowrote.text.levelling import Levelling, levelled


@dataclass(frozen=True, eq=False)
class Case[Ability]:
    """A question as it is to be weighed: `study` and `text` are levelled alike, and `model` is that study's.

    `origins` has, for each token of `text`, its number in `question.weighed`. `traits` says, for each candidate and
    reference author, whether they share what was levelled with the text (1) or differ in it (-1).
    """

    study: Study
    question: Question
    model: Ability
    levelling: Levelling
    text: Text
    origins: Ints
    traits: Floats

    @property
    def places(self) -> Ints:
        """For each token of `text`, its number in the whole questioned text."""
        return self.origins if self.question.is_copied else np.flatnonzero(self.question.kept).take(self.origins)


def case_for(study: Study, question: Question) -> Case[Model]:
    levelling = levelling_for(study, question)
    plain = study.levelled(levelling)
    level = partial(levelled, study.corpus, question.weighed, levelling)
    text, origins = question.cache.recall(levelled, levelling, level, most=2) if levelling else level()
    return Case(plain, question, fitted(plain), levelling, text, origins, traits_shared(study, question))


def case_to_examine[Ability](study: Study, text: Text, ability: type[Ability]) -> Case[Ability]:
    """For a task that sets authors against each other. The default method stands in for one that lacks the ability."""
    if len(study.corpus.authors) < 2:
        raise one_author()
    question = study.question(text)
    if question.is_copied:
        raise WhowroteError("copied", nothing_to_weigh(study.corpus, question))
    if not _is_able(levelled_study(study, question), ability):
        study = study.using(DEFAULT_METHOD)
    case = case_for(study, question)
    assert isinstance(case.model, ability)
    return cast(Case[Ability], case)


@per_question
def decision_for(study: Study, question: Question) -> Decision:
    case = case_for(study, question)
    decision, corpus = decide(scored(case)), case.study.corpus
    best, is_weighed = decision.authors[0], decision.outcome == "author" or decision.likelihood_ratio
    if is_weighed and isinstance(case.model, Calibrated) and case.model.lacks_rivals(corpus.authors.index(best)):
        alone = case.study.alone(best)
        return judged_alone(decision, decision_for(alone, alone.question(case.text)))
    return decision


def scored(case: Case[Model]) -> Scored:
    corpus, model, text = case.study.corpus, case.model, case.text
    facts = (text.words, _known_words(corpus), case.question.is_copied, foreign(text, corpus))
    if not isinstance(model, Calibrated):
        return Scored(corpus.authors, model.scores(text), *facts)
    readings = replace(model.read([text]), traits=case.traits[None])
    (scores,) = calibration().scores(model.case_statistics, readings)
    kinds, genre_check = coverage_of(model).kinds, partial(model.is_of_another_genre, text)
    return Scored(corpus.authors, scores, *facts, model.case_statistics, readings, kinds, genre_check)


def trait_scores[Ability](case: Case[Ability]) -> Floats:
    """What the levelled traits add to each candidate's score."""
    if not isinstance(case.model, Calibrated) or not case.traits.any():
        return np.zeros_like(case.traits)
    readings = replace(case.model.read([case.text]), traits=case.traits[None])
    scores: Floats = calibration().trait_scores(case.model.case_statistics, readings)[0]
    return scores


def _is_able(study: Study, ability: type) -> bool:
    with suppress(WhowroteError):
        return isinstance(fitted(study), ability)
    return False


@memoized
def _known_words(corpus: Corpus) -> tuple[int, ...]:
    return tuple(sum(text.words for text in texts) for texts in corpus.by_author.values())
