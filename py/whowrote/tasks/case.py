"""The one path from a question to its model and its decision, so that all tasks tell the same story."""

from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from typing import Generic, TypeVar, cast

import numpy as np

from whowrote.cache import memoized
from whowrote.decision.outcome import Decision, Scored, decide
from whowrote.errors import WhowroteError
from whowrote.maths.arrays import Ints
from whowrote.methods import fitted
from whowrote.methods.protocol import Calibrated, Model
from whowrote.present.copying import nothing_to_weigh
from whowrote.present.refusals import one_author
from whowrote.settings import DEFAULT_METHOD
from whowrote.study.question import Question
from whowrote.study.study import Study, per_question
from whowrote.tasks.levelling import levelled_study, levelling_for
from whowrote.text.corpus import Corpus, Text
from whowrote.text.languages import foreign
from whowrote.text.levelling import Levelling, levelled

Ability = TypeVar("Ability")


@dataclass(frozen=True, eq=False)
class Case(Generic[Ability]):
    """A question as it is to be weighed: `study` and `text` are levelled alike, and `model` is that study's.

    `origins` has, for each token of `text`, its number in `question.weighed`.
    """

    study: Study
    question: Question
    model: Ability
    levelling: Levelling
    text: Text
    origins: Ints

    @property
    def places(self) -> Ints:
        """For each token of `text`, its number in the whole questioned text."""
        return self.origins if self.question.is_copied else np.flatnonzero(self.question.kept).take(self.origins)


def case_for(study: Study, question: Question) -> Case[Model]:
    levelling = levelling_for(study, question)
    plain = study.levelled(levelling)
    level = partial(levelled, study.corpus, question.weighed, levelling)
    text, origins = question.cache.recall(levelled, levelling, level, most=2) if levelling else level()
    return Case(plain, question, fitted(plain), levelling, text, origins)


def case_to_examine(study: Study, text: Text, ability: type[Ability]) -> Case[Ability]:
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
    corpus, model, text = case.study.corpus, case.model, case.text
    scores = model.class_scores(text) if isinstance(model, Calibrated) else model.scores(text)
    scored = Scored(corpus.authors, scores, text.words, _known_words(corpus), question.is_copied, foreign(text, corpus))
    if isinstance(model, Calibrated):
        genre_check = partial(model.is_of_another_genre, text)
        scored = replace(scored, statistics=model.case_statistics, is_of_another_genre=genre_check)
    return decide(scored)


def _is_able(study: Study, ability: type) -> bool:
    with suppress(WhowroteError):
        return isinstance(fitted(study), ability)
    return False


@memoized
def _known_words(corpus: Corpus) -> tuple[int, ...]:
    return tuple(sum(text.words for text in texts) for texts in corpus.by_author.values())
