from dataclasses import replace

import numpy as np
import pytest

import whowrote
from scribes import corpus_of, prose, scriptorium
from whowrote.evaluation.cross_validation import cross_validate
from whowrote.evaluation.folds import folds
from whowrote.maths.ridge import Ridge
from whowrote.methods import METHODS, fitted
from whowrote.methods.habits.case_statistics import Likeness
from whowrote.methods.protocol import Method
from whowrote.settings import Settings
from whowrote.study.study import Study
from whowrote.text.corpus import Corpus


def test_every_method_faces_the_same_passages():
    study = Study(scriptorium(works=3, words=400))
    assert len({tuple(cross_validate(study.using(name), 200).sources) for name in METHODS}) == 1


def test_a_passage_that_cannot_be_scored_goes_to_nobody():
    works = {writer: [prose(writer, 600, work) for work in range(3)] for writer in ("Ann", "Ben")}
    works["Ben"].append(prose("Ben", 600, script="Greek"))
    result = whowrote.validate(corpus_of(**works), words=200, method="hapax")
    assert (result.unscored, result.right.total) == (3, 18)
    assert sum(cell.count for cell in result.confusion if cell.author == "Ben") == 9
    assert "Ben-3" not in [misfit.title for misfit in result.misfits]
    assert "could not score 3" in result.sentence


def test_each_fold_keeps_the_reference_authors(monkeypatch):
    seen, imposters = [], METHODS["imposters"]

    def fit(study):
        seen.append(len(study.corpus.comparison))
        return imposters.fit(study)

    monkeypatch.setitem(METHODS, "imposters", Method(imposters.info, fit))
    corpus = Corpus(scriptorium(["Ann", "Ben"]).texts, scriptorium(["Cy", "Di"]).texts)
    assert cross_validate(Study(corpus, settings=Settings("imposters")), 400).right.all()
    assert seen == [4, 4, 4]


def test_held_out_statistics_ignore_whatever_the_held_rows_hold():
    study = Study(scriptorium(works=3, words=600))
    model = fitted(study).ngrams
    rows, kernel = model.training_set, model.points.kernel()
    held = rows.rows_from(folds(study.corpus)[0].held)

    def statistics(kernel):
        ridge = Ridge(kernel, np.full(len(held), 0.05), np.eye(3)[rows.labels], 1.0)
        found = Likeness(rows, kernel, ridge).among(~held, ridge.without(np.flatnonzero(held)))
        return np.r_[found.expected, found.precision, found.shift, found.own]

    scales = np.where(held, 3.0, 1.0)
    assert statistics(kernel * np.outer(scales, scales)) == pytest.approx(statistics(kernel), rel=1e-4)


@pytest.mark.parametrize("words", [60, 410, 1000])
def test_the_answer_and_validation_give_one_figure(words):
    """Two of the writers are one, so that there are errors to count."""
    works = {name: [prose(name[0], 1200, (name, work)) for work in range(3)] for name in ("Ann", "Ada", "Ben")}
    study = Study(corpus_of(**works))
    answer = whowrote.attribute(study, prose("B", words)).results[0]
    validation = whowrote.validate(replace(study, corpus=corpus_of(**works)), words=answer.tested_words)
    assert 0.6 * words < answer.tested_words <= words
    assert 0 < answer.error_rate.count == validation.right.total - validation.right.count
    assert {row.words: row.right for row in validation.by_length}[answer.tested_words] == validation.right


def test_the_stylo_preset_does_not_rename_methods():
    study = whowrote.load({name: [prose(name, 400, work) for work in range(2)] for name in "AB"}, preset="stylo")
    heard = whowrote.opinions(study, prose("A", 400, 9)).opinions
    assert sorted(opinion.method.name for opinion in heard) == sorted(METHODS)
    assert heard[0].method.name == "delta"
    assert cross_validate(study.using("habits"), 200).scores.max() > 0 > cross_validate(study, 200).scores.max()
