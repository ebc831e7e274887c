from collections import Counter

import numpy as np
import pytest
from hypothesis import given, strategies as st

from exploring import text
from whowrote.errors import WhowroteError
from whowrote.settings import Settings
from whowrote.text.frequencies import frequencies

TEXTS = st.lists(
    st.lists(st.sampled_from(["a", "be", "ça", "да", "to"]), min_size=4, max_size=25), min_size=1, max_size=4
)


def table(*texts, **settings):
    return frequencies([text(words) for words in texts], Settings(**settings), 1000)


@given(TEXTS, st.sampled_from(["words", "characters"]), st.integers(1, 3), st.integers(2, 9))
def test_the_table_matches_a_plain_count(texts, unit, size, wanted):
    def grams(words):
        units, glue = (words, " ") if unit == "words" else (" ".join(words), "")
        return Counter(glue.join(units[at : at + size]) for at in range(len(units) - size + 1))

    counts = [grams(words) for words in texts]
    pooled = sum(counts, Counter())
    commonest = sorted(pooled, key=lambda gram: (-pooled[gram], gram))[:wanted]
    found = table(*map(" ".join, texts), unit=unit, ngram=size, features=wanted)
    assert list(found.features) == commonest
    assert found.values == pytest.approx(np.array([[100 * c[gram] / c.total() for gram in commonest] for c in counts]))


def test_another_text_is_counted_as_the_known_ones_were():
    found = table("one, two two three", "two four", ngram=2)
    assert found.rows_for([text("One two! Two three.")]) == pytest.approx(found.values[:1])
    assert not found.rows_for([text("five")]).any()


def test_culling_keeps_what_enough_texts_have():
    assert table("x x x x a b", "a b", "a c", "a", culling=50).features == ("a", "b")


def test_word_lists_choose_features_but_leave_the_totals():
    found = table("the cat and the café", word_list="CAFE\u0301 absent the")
    assert found.features == ("café", "the")
    assert found.values.tolist() == [[20, 40]]
    assert table("he saw her cat run", exclude_words="he her", ngram=2).features == ("cat run",)
    with pytest.raises(WhowroteError, match="no words left"):
        table("the cat", word_list="dog")


def test_samples_drop_the_remainder_and_keep_a_short_text():
    found = table("a, " * 50 + "b " * 50 + "c " * 49, "a b", sample_words=50)
    assert found.owners.tolist() == [0, 0, 1]
    assert found.values.tolist() == [[100, 0], [0, 100], [50, 50]]


def test_stylos_english_counts_runs_of_letters():
    assert table("Don’t 2nd don't").features == ("don't", "2nd")
    assert table("Don’t 2nd don't", stylo_language="English").features == ("don", "t", "nd")
