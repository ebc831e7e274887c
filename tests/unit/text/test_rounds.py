from collections import Counter

import pytest
from hypothesis import given, strategies as st

from scribes import corpus_of, prose, text_of
from whowrote.methods import fitted
from whowrote.settings import Settings
from whowrote.study.study import Study
from whowrote.text.rounds import MOST_ROUNDS, equal_samples


def places(spans):
    return [(id(tokens), place) for tokens, first, stop in spans for place in range(len(tokens))[first:stop]]


@given(st.lists(st.lists(st.integers(1, 3000), min_size=1, max_size=4), min_size=1, max_size=3), st.integers(3, 20_000))
def test_samples_are_equal_within_budget_and_take_no_token_twice(lengths, budget):
    corpus = corpus_of(**{f"Author{number}": ["a " * n for n in works] for number, works in enumerate(lengths)})
    samples = [places(spans) for spans in equal_samples(corpus, budget)]
    size = min(*map(sum, lengths), budget // len(lengths))
    assert {len(sample) for sample in samples} == {len(set(sample)) for sample in samples} == {size}
    assert len(samples) * size <= budget
    assert len(samples) <= MOST_ROUNDS * len(lengths)


def test_the_rounds_cover_most_of_a_larger_corpus():
    samples = equal_samples(corpus_of(Small="a " * 1000, Large=["b " * 3000, "c " * 2000]), 10**6)
    assert len({place for spans in samples for place in places(spans)}) > 1000 + 0.8 * 5000


@pytest.mark.parametrize("method", ["markov", "hapax"])
def test_ten_times_the_text_is_no_advantage(method):
    """Both authors are one writer here, so each should win about half."""
    winners = Counter()
    for case in range(30):
        corpus = corpus_of(Small=prose("Ann", 300, f"small {case}"), Large=prose("Ann", 3000, f"large {case}"))
        scores = fitted(Study(corpus, settings=Settings(method=method))).scores(text_of(prose("Ann", 300, case)))
        winners[corpus.authors[scores.argmax()]] += 1
    assert 8 <= winners["Large"] <= 22
