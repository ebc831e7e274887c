import pytest
from hypothesis import given, strategies as st

from scribes import corpus_of, scriptorium, text_of
from whowrote.text.overlap import shared_with_known, twins, without

WORDS = [f"w{number}" for number in range(300)]


@given(st.integers(0, 200), st.integers(1, 60), st.integers(0, 20))
def test_finds_exactly_the_shared_run_if_it_is_long_enough(start, length, lead):
    corpus = corpus_of(Ann=" ".join(WORDS), Ben="nothing alike")
    own = [f"x{number}" for number in range(30)]
    text = text_of(" ".join([*own[:lead], *WORDS[start : start + length], *own[lead:]]))
    shared = shared_with_known(corpus, text)
    if length < 15:
        assert shared == []
    else:
        assert [(one.starts.tolist(), one.words) for one in shared] == [([lead], length)]
        assert without(text, shared).document.text.split() == own


def test_separate_works_share_nothing():
    assert twins(scriptorium()) == ()


@pytest.mark.parametrize(("start", "stop"), [(0, 5000), (3, 4990), (2100, 2500)])
def test_a_long_run_is_followed_to_both_ends_past_joined_words(start, stop):
    words = [f"w{number}" for number in range(5000)]
    middle = (start + stop) // 2
    # Only the middle words stand apart as in the source, so the rest is found letter by letter.
    copied = [
        "".join(words[start : middle - 20]),
        *words[middle - 20 : middle + 20],
        "".join(words[middle + 20 : stop]),
    ]
    text = text_of(" ".join(["before", *copied, "after"]))
    shared = shared_with_known(corpus_of(Ann=" ".join(words), Ben="nothing alike"), text)
    assert without(text, shared).document.text.split() == ["before", "after"]


@given(st.integers(0, 200), st.integers(30, 100), st.integers(0, 16))
def test_twins_are_found_however_the_copy_lies_among_the_indexed_shingles(start, length, lead):
    copy = [*(f"x{number}" for number in range(lead)), *WORDS[start : start + length], "end"]
    corpus = corpus_of(Ann=" ".join(WORDS), Ben=" ".join(copy), Cy="nothing alike")
    [pair] = twins(corpus)
    assert {corpus.texts[at].document.author for at in (pair.first, pair.second)} == {"Ann", "Ben"}
    assert pair.words == length
