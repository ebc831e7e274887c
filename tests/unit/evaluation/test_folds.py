from collections import Counter
from itertools import compress

import numpy as np
from hypothesis import given, strategies as st

from scribes import corpus_of, prose
from whowrote.evaluation.folds import folds
from whowrote.evaluation.passages import drawn_passages
from whowrote.study.groups import groups


def with_works(counts, words=20):
    return corpus_of(**{name: [prose(name, words, work) for work in range(count)] for name, count in counts.items()})


def authors(corpus, flags):
    return Counter(text.document.author for text in compress(corpus.texts, flags))


@given(st.lists(st.integers(1, 12), min_size=1, max_size=4))
def test_each_work_is_tested_once_unseen_and_nobody_loses_all(counts):
    corpus = with_works({f"W{number}": count for number, count in enumerate(counts)})
    dealt = folds(corpus)
    has_spare = np.bincount(corpus.labels)[corpus.labels] > 1
    assert np.array_equal(sum((fold.tested for fold in dealt), np.zeros(len(corpus.texts))), has_spare)
    for fold in dealt:
        assert fold.held[fold.tested].all()
        assert set(authors(corpus, ~fold.held)) == set(corpus.authors)


def test_rivals_give_up_the_same_share_of_their_works():
    corpus = with_works({"Ann": 2, "Ben": 2, "Cy": 5, "Di": 1})
    expected = {"Ann": {"Ann": 1, "Ben": 1, "Cy": 2}, "Cy": {"Cy": 1}}
    for fold in folds(corpus):
        assert authors(corpus, fold.held) == expected[min(authors(corpus, fold.tested))]


def test_overlapping_works_are_one_group():
    first, second, third = (prose("Ann", 400, work) for work in range(3))
    corpus = corpus_of(Ann=[first, f"{second} {first[:900]}", third])
    group = {text.document.title: number for text, number in zip(corpus.texts, groups(corpus), strict=True)}
    assert group["Ann-0"] == group["Ann-1"] != group["Ann-2"]


@given(st.integers(10, 700), st.integers(20, 600))
def test_no_passage_is_longer_than_asked(words, work_words):
    drawn = drawn_passages(with_works({"Ann": 2, "Ben": 2}, work_words), words, 20)
    assert {passage.words for _, passage in drawn} == {min(words, work_words)}
