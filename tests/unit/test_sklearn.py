import pickle
from dataclasses import fields

import numpy as np
import pandas as pd
import pytest
from sklearn.base import clone
from sklearn.exceptions import NotFittedError
from sklearn.model_selection import GridSearchCV, cross_val_score
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import FunctionTransformer

import whowrote
from scribes import printed
from whowrote.sklearn import AuthorClassifier, StyleVectorizer

AUTHORS = ["Cy", "Ann", "Ben"] * 3
TEXTS = [printed(author, 400, work) for work, author in enumerate(AUTHORS)]
ASKED = [printed(author, 300, 99) for author in ("Ben", "Cy", "Ann")]


def test_it_answers_as_attribute_does():
    classifier = AuthorClassifier().fit(TEXTS, AUTHORS)
    expected = whowrote.attribute(pd.DataFrame({"author": AUTHORS, "text": TEXTS}), ASKED).results
    assert classifier.predict(ASKED).tolist() == ["Ben", "Cy", "Ann"]
    for method, field in (classifier.predict_proba, "probability"), (classifier.decision_function, "score"):
        rows = [[getattr(one, field) for one in sorted(a.candidates, key=lambda c: c.author)] for a in expected]
        assert method(ASKED) == pytest.approx(np.array(rows))
    assert [answer.outcome for answer in classifier.attribute(ASKED).results] == [one.outcome for one in expected]


def test_it_works_in_a_pipeline_under_cross_validation():
    pipeline = make_pipeline(FunctionTransformer(lambda frame: frame[["text"]]), AuthorClassifier())
    assert cross_val_score(pipeline, pd.DataFrame({"text": TEXTS, "year": 1}), AUTHORS, cv=3).tolist() == [1, 1, 1]


def test_a_grid_search_finds_that_two_words_are_too_few():
    grid = {"features": np.array([2, 200]), "distance": ["burrows", "cosine"]}
    search = GridSearchCV(AuthorClassifier("delta"), grid, cv=3, error_score="raise")
    search.fit([printed(author, 200, work) for work in range(3) for author in range(8)], [*range(8)] * 3)
    assert search.best_params_["features"] == 200
    assert not hasattr(search.best_estimator_, "predict_proba")


def test_two_numbered_authors_have_one_score_that_rises_with_the_second():
    classifier = AuthorClassifier().fit([TEXTS[0], TEXTS[3], TEXTS[1], TEXTS[4]], [10, 10, 2, 2])
    assert classifier.predict(ASKED[1:]).tolist() == [10, 2]
    assert np.sign(classifier.decision_function(ASKED[1:])).tolist() == [1, -1]


def test_it_can_be_pickled_cloned_and_fitted_again():
    classifier = AuthorClassifier(preset="stylo").fit(TEXTS, AUTHORS)
    expected = classifier.decision_function(ASKED)
    assert pickle.loads(pickle.dumps(classifier)).decision_function(ASKED) == pytest.approx(expected)
    with pytest.raises(NotFittedError):
        clone(classifier).predict(ASKED)
    assert classifier.fit(TEXTS[:2], ["x", "y"]).predict(ASKED[1:]).tolist() == ["x", "y"]


def test_style_vectors_have_unit_length_and_do_not_depend_on_the_other_texts():
    vectorizer = StyleVectorizer().set_output(transform="pandas")
    vectors = vectorizer.fit_transform(TEXTS).to_numpy()
    assert np.linalg.norm(vectors, axis=1) == pytest.approx(1, abs=1e-5)
    assert StyleVectorizer().transform(TEXTS[4:5])[0] == pytest.approx(vectors[4], abs=1e-6)
    cosines, is_same = vectors @ vectors.T, np.equal.outer(AUTHORS, AUTHORS)
    assert cosines[is_same & ~np.eye(len(TEXTS), dtype=bool)].mean() > cosines[~is_same].mean()


def test_every_setting_is_a_parameter():
    assert {field.name for field in fields(whowrote.Settings)} <= set(AuthorClassifier().get_params())


@pytest.mark.parametrize("wrong", ["one text", [["a", "b"], ["c", "d"]], ["a text", None]])
def test_anything_but_a_column_of_texts_is_refused(wrong):
    with pytest.raises(whowrote.WhowroteError, match="Give"):
        AuthorClassifier().fit(wrong, ["x", "y"])
