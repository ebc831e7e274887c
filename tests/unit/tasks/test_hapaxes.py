import pytest

from scribes import corpus_of, text_of
from whowrote.study.study import Study
from whowrote.tasks.hapaxes import hapaxes

CORPUS = corpus_of(Ann="upon upon the hill", Ben="down by the sea")


def test_lists_the_scored_words_with_their_probabilities():
    result = hapaxes(Study(CORPUS), text_of("Upon the heath, by and by."))
    assert (result.authors, result.total, result.scored) == (("Ann", "Ben"), 4, 2)
    upon, the = result.words
    assert (upon.word, upon.favours, upon.counts) == ("upon", "Ann", (2, 0))
    assert upon.probabilities == pytest.approx((3 / 8, 1 / 8))
    assert (the.word, the.favours) == ("the", None)


def test_says_when_there_is_nothing_to_list():
    result = hapaxes(Study(CORPUS), text_of("Quite other words"))
    assert result.words == ()
    assert "nothing to score" in result.sentence
