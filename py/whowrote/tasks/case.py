"""The one path from a question to its model and its decision, so that all tasks tell the same story."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from typing import cast

import numpy as np

from whowrote.cache import memoized
from whowrote.decision.calibration import calibration
from whowrote.decision.outcome import Asked, Decision, Scored, decide, judged_alone
from whowrote.errors import WhowroteError
from whowrote.maths.arrays import Floats, Ints
from whowrote.methods import fitted
from whowrote.methods.protocol import Calibrated, Model, coverage_of
from whowrote.parallel import mapped
from whowrote.present.copying import nothing_to_weigh
from whowrote.present.refusals import one_author
from whowrote.settings import DEFAULT_METHOD
from whowrote.study.question import Question
from whowrote.study.study import Study, per_questions
from whowrote.tasks.levelling import by_levelling, levelled_study, levelling_for, traits_shared
from whowrote.text.corpus import Corpus, Text, size_of
from whowrote.text.languages import foreign
from whowrote.text.levelling import Levelling, levelled


@dataclass(frozen=True, eq=False)
class Case[Ability]:
    """A question as it is to be weighed: `study` and `text` are levelled alike, and `model` is that study's.

    `origins` has, for each token of `text`, its number in `question.weighed`, unless the two are one. `traits` says,
    for each candidate and reference author, whether they share what was levelled with the text (1) or differ in it
    (-1).
    """

    study: Study
    question: Question
    model: Ability
    levelling: Levelling
    text: Text
    origins: Ints | None
    traits: Floats

    @property
    def places(self) -> Ints:
        """For each token of `text`, its number in the whole questioned text."""
        weighed = np.flatnonzero(self.question.kept | self.question.is_copied)
        return weighed if self.origins is None else weighed.take(self.origins)


def case_for(study: Study, question: Question) -> Case[Model]:
    levelling = levelling_for(study, question)
    plain = study.levelled(levelling)
    level = partial(levelled, study.corpus, question.weighed, levelling)
    text, origins = question.cache.recall(levelled, levelling, level, most=2) if levelling else (question.weighed, None)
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


def decision_for(study: Study, question: Question) -> Decision:
    return decisions_for(study, [question])[0]


@per_questions
def decisions_for(study: Study, questions: Sequence[Question]) -> list[Decision]:
    """The same as one by one, and far quicker for many."""
    decisions: dict[Question, Decision] = {}
    for group in by_levelling(study, questions).values():
        cases = [case_for(study, question) for question in group]
        for case, decision in zip(cases, decide(_scored(cases)), strict=True):
            decisions[case.question] = _with_fair_rivals(study, case, decision)
    return [decisions[question] for question in questions]


def _with_fair_rivals(study: Study, case: Case[Model], decision: Decision) -> Decision:
    best, is_weighed = decision.authors[0], decision.outcome == "author" or decision.likelihood_ratio
    authors = case.study.corpus.authors
    if is_weighed and isinstance(case.model, Calibrated) and case.model.lacks_rivals(authors.index(best)):
        alone = study.alone(best)  # what only the rivals made it level comes back
        return judged_alone(decision, decision_for(alone, alone.question(case.question.weighed)))
    return decision


def _scored(cases: Sequence[Case[Model]]) -> Scored:
    """For cases that share a model."""
    corpus, model, texts = cases[0].study.corpus, cases[0].model, [case.text for case in cases]
    asked = [Asked(case.text.words, case.question.is_copied, foreign(case.text, corpus)) for case in cases]
    facts = (corpus.authors, _known_words(corpus), asked)
    if not isinstance(model, Calibrated):
        first = model.scores(texts[0])  # what it leaves in the caches, the others share
        return Scored(*facts, np.array([first, *mapped(model.scores, texts[1:], size_of(texts[1:]), "Scoring")]))

    def of_another_genre(numbers: list[int], authors: list[int]) -> list[bool]:
        return model.of_another_genre([texts[number] for number in numbers], authors)

    readings = replace(model.read(texts), traits=np.array([case.traits for case in cases]))
    scores = calibration().scores(model.case_statistics, readings)
    return Scored(*facts, scores, model.case_statistics, readings, coverage_of(model).kinds, of_another_genre)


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
