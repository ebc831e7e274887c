"""The shipped background, calibration and guards at work, on texts that every checkout has."""

from dataclasses import replace

import pytest

import whowrote
from whowrote.assets import AssetUnavailable


def opening(text, words):
    return " ".join(text.split()[:words])


@pytest.fixture(scope="module")
def study(federalist):
    return whowrote.load({"Hamilton": federalist["Hamilton"][::8], "Madison": federalist["Madison"][::2]})


def answers(study, texts, **options):
    return whowrote.attribute(study, texts, **options).results


def test_unseen_papers_are_named_rightly_or_not_at_all(study, federalist):
    unseen = {"Hamilton": federalist["Hamilton"][4::8], "Madison": federalist["Madison"][1::2]}
    named = [(author, answer.verdict) for author, papers in unseen.items() for answer in answers(study, papers)]
    assert all(verdict in (author, None) for author, verdict in named)
    assert sum(verdict == author for author, verdict in named) >= len(named) / 3


def test_the_background_is_used_and_the_answer_survives_its_loss(study, federalist):
    def offline(name):
        raise AssetUnavailable(name)

    usual, without = (
        whowrote.attribute(one, federalist["Hamilton"][20]) for one in (study, replace(study, assets=offline))
    )
    assert (usual.language, without.language) == ("en", None)
    first, second = (result.results[0].candidates[0] for result in (usual, without))
    assert first.author == second.author == "Hamilton"
    assert first.score != second.score


def test_longer_texts_give_surer_answers(study, federalist):
    def sureness(words):
        texts = [opening(paper, words) for paper in federalist["Hamilton"][2::4]]
        return sum(answer.candidates[0].probability for answer in answers(study, texts)) / len(texts)

    assert 0.5 < sureness(100) < sureness(2000) <= 1


def test_a_novel_is_given_to_no_essayist(study, examples):
    novels = [opening(text["source"], 2000) for text in examples["brontes"]["known"][:6]]
    assert {answer.verdict for answer in answers(study, novels)} == {None}


def test_a_few_words_name_nobody(study, federalist):
    assert answers(study, opening(federalist["Hamilton"][20], 25))[0].outcome == "unsure"


def test_a_lone_candidates_ratio_points_the_right_way(federalist):
    others = {author: federalist[author][:4] for author in ("Madison", "Jay")}
    alone = whowrote.load({"Hamilton": federalist["Hamilton"][:4]}, reference=others)
    own, other = (answers(alone, federalist[author][10:14]) for author in ("Hamilton", "Madison"))
    medians = [sorted(answer.likelihood_ratio or 1 for answer in side)[2] for side in (own, other)]
    assert medians[0] > 1 > medians[1]
