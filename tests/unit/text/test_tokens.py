import re
from collections import Counter

import numpy as np
import pytest
from hypothesis import given, strategies as st

from scribes import corpus_of, prose, text_of, untidy_texts
from whowrote.encoders.samples import Draw, commonest_words, cuts, samples
from whowrote.encoders.views import VIEWS, view_of
from whowrote.text.tokens import tokenize, tokenize_each


def spelled(source):
    tokens = tokenize(source)
    return [tokens.spell(type_id) for type_id in tokens.ids.tolist()]


@given(st.text("abAB1 \n'.,-", max_size=60))
def test_tokens_match_a_regular_expression(source):
    expected = re.findall(r"\w+(?:'\w+)*|\S", source.lower())
    assert spelled(source) == ['"' if token == "'" else token for token in expected]


@given(st.lists(st.text("aB \n'.\u0301好", max_size=12), max_size=5))
def test_a_text_has_the_same_tokens_alone_and_among_others(sources):
    for source, together in zip(sources, tokenize_each(sources), strict=True):
        for name, alone in vars(tokenize(source)).items():
            np.testing.assert_array_equal(getattr(together, name), alone, strict=True)


@pytest.mark.parametrize(
    ("source", "expected"),
    [("किताब है।", ["किताब", "है", "।"]), ("我们 好", ["我", "们", "好"]), ("ที่นี่", ["ที่", "นี่"]), ("བོད་སྐད", ["བོད", "སྐད"])],
)
def test_marks_stay_with_their_letters(source, expected):
    assert spelled(source) == expected


@given(untidy_texts, st.integers(0, 30))
def test_excerpts_join_up(source, at):
    tokens = tokenize(source + "a")
    at = min(at + 1, len(tokens))
    assert tokens.excerpt(0, at) + tokens.excerpt(at, len(tokens)) == source + "a"


def test_samples_cover_the_text_in_equal_parts():
    text = text_of(prose("Ann", 2100))
    assert np.diff(text.tokens.words_before()[cuts(text)]).tolist() == [525] * 4


@pytest.mark.parametrize(("stream", "size"), [("words", 1), ("letters", 3), ("letters", 5)])
def test_views_count_what_plain_loops_count(stream, size):
    text = text_of(prose("Ann", 300))
    words = spelled(text.document.text)
    symbols = words if stream == "words" else f" {' '.join(words)} "
    expected = Counter(tuple(symbols[at : at + size]) for at in range(len(symbols) - size + 1))
    ((sample,),) = samples([Draw(text, 1)], commonest_words([text]))
    own = view_of(sample.keys) == [view[:2] for view in VIEWS].index((stream, size))
    assert sorted(sample.counts[own].tolist()) == sorted(expected.values())
    assert (sample.values()[own] ** 2).sum() == pytest.approx(1, rel=1e-5)


@given(st.lists(untidy_texts | st.text("ab 我们,.", max_size=12), min_size=1, max_size=5))
def test_texts_have_the_same_samples_together_as_alone(sources):
    draws = [Draw(text_of(source), 3, 4) for source in sources]
    common = commonest_words([text_of("a a a a a b")])

    def listed(drawn):
        return [[(sample.keys.tolist(), sample.counts.tolist()) for sample in own] for own in drawn]

    assert listed(samples(draws, common)) == listed(samples([draw], common)[0] for draw in draws)


def test_a_corpus_is_unspaced_if_most_of_its_words_are():
    chinese, latin = prose("Ann", 300, script="Chinese"), prose("Ben", 50)
    assert corpus_of(Ann=chinese, Ben=latin).is_unspaced
    assert not corpus_of(Ann=chinese[:30], Ben=latin).is_unspaced
