"""The shipped background, calibration and guards at work, on texts that every checkout has."""

import math
from dataclasses import replace
from statistics import fmean
from string import ascii_lowercase

import pytest

import whowrote
from scribes import prose, text_of
from whowrote.assets import AssetUnavailable
from whowrote.decision.calibration import calibration
from whowrote.tasks.case import case_for, trait_scores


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


@pytest.fixture(scope="module")
def novelists(examples):
    known = {}
    for text in examples["brontes"]["known"]:
        known.setdefault(text["author"], []).append(opening(text["source"][20_000:], 3000))
    return {author: texts[:2] for author, texts in known.items()}


def test_a_lone_candidate_is_set_against_built_in_writers_of_her_kind(federalist, novelists):
    own, other = (
        answers({"Jay": federalist["Jay"][:3]}, texts) for texts in (federalist["Jay"][3:], federalist["Madison"][:4])
    )
    assert min(answer.likelihood_ratio for answer in own) > max(answer.likelihood_ratio for answer in other)
    assert "compared with our writers of" in own[0].sentence
    assert "novels" not in own[0].sentence
    first, second, *_ = novelists.values()
    assert "our writers of older novels" in answers({"Ann": first}, second)[0].sentence


@pytest.mark.parametrize("role", ["rivals", "reference"])
def test_beating_writers_of_another_kind_shows_nothing(federalist, novelists, role):
    jay, asked = {"Jay": federalist["Jay"][:3]}, federalist["Madison"][:4]
    found = answers(jay | novelists, asked) if role == "rivals" else answers(jay, asked, reference=novelists)
    for beside, alone in zip(found, answers(jay, asked), strict=True):
        assert beside.likelihood_ratio == pytest.approx(alone.likelihood_ratio)
        assert "no fair comparison" in beside.sentence


def test_a_ratio_nears_one_as_the_texts_shrink(federalist):
    def strength(words):
        known = {"Jay": [opening(paper[1000:], words) for paper in federalist["Jay"][:2]]}
        asked = [opening(paper[1000:], words) for paper in (*federalist["Jay"][2:], *federalist["Madison"][:6])]
        return fmean(abs(math.log(answer.likelihood_ratio)) for answer in answers(known, asked))

    assert strength(80) < min(strength(2000), math.log(3))


def test_a_lone_candidate_gets_a_ratio_in_a_language_without_a_background():
    known = {"Ann": [prose("Ann", 900, work, "Greek") for work in range(3)]}
    own, other = answers(known, [prose(writer, 900, 9, "Greek") for writer in ("Ann", "Ben")])
    assert own.likelihood_ratio > 1 > other.likelihood_ratio
    assert "no writers in this language" in own.sentence


def test_a_shared_trait_adds_the_same_odds_at_any_length_and_evidence_counts_it(federalist):
    known = {"Hamilton": [paper.lower() for paper in federalist["Hamilton"][:3]], "Madison": federalist["Madison"][:3]}
    study, odds = whowrote.load(known), []
    for words in 200, 2000:
        text = opening(federalist["Madison"][5], words).lower()
        case = case_for(study, study.question(text_of(text)))
        sharpness = calibration().inverse_temperatures(case.model.case_statistics, case.model.read([case.text]))
        odds.append(dict(zip(study.corpus.authors, trait_scores(case) * sharpness, strict=True)))
        first, second = answers(study, text)[0].candidates
        assert whowrote.evidence(study, text).difference == pytest.approx(first.score - second.score, abs=1e-4)
    assert odds[0] == pytest.approx(odds[1], rel=0.05)
    assert 0 < odds[0]["Hamilton"] == -odds[0]["Madison"] < math.log(10)


def test_a_lone_essayist_is_told_from_others_in_an_unknown_alphabet(federalist):
    def enciphered(papers):
        return [
            paper.lower().translate(str.maketrans(ascii_lowercase, "աբգդեզէըթժիլխծկհձղճմյնշոչպ")) for paper in papers
        ]

    study = whowrote.load({"Jay": enciphered(federalist["Jay"][:3])})
    own, other = (answers(study, enciphered(papers)) for papers in (federalist["Jay"][3:], federalist["Madison"][:6]))
    assert fmean(math.log(one.likelihood_ratio) for one in own) > fmean(math.log(one.likelihood_ratio) for one in other)
    assert {answer.verdict for answer in other} == {None}
