"""Copied passages are found once, and every task leaves them out."""

import re

import pytest

import whowrote
from scribes import corpus_of, prose, scriptorium, text_of
from whowrote.study.study import Study

STUDY = Study(scriptorium(works=3, words=1500))
OWN, COPIED = prose("Ben", 900, 9), " ".join(prose("Ann", 1500, 1).split()[300:1100])


@pytest.mark.parametrize("task", [whowrote.transitions, whowrote.hapaxes, whowrote.opinions])
def test_a_copied_passage_changes_no_picture(task):
    quoting, alone = (vars(task(STUDY, source)) for source in (f"{COPIED} {OWN}", OWN))
    assert "shared-passages" in [finding.code for finding in quoting.pop("findings")]
    assert quoting == {name: value for name, value in alone.items() if name != "findings"}


def test_what_is_too_copied_for_the_answer_is_judged_nowhere():
    source = f"{COPIED} {prose('Ben', 120, 9)}"
    assert whowrote.attribute(STUDY, source).results[0].outcome == "copied"
    for task in whowrote.evidence, whowrote.rolling:
        with pytest.raises(whowrote.WhowroteError, match="too few remain") as refusal:
            task(STUDY, source)
        assert refusal.value.code == "copied"
    assert whowrote.transitions(STUDY, source).pull is None
    assert whowrote.hapaxes(STUDY, source).words == whowrote.opinions(STUDY, source).opinions == ()


@pytest.mark.parametrize("instead", ["", " ", " , "])
def test_a_copy_is_found_whatever_its_punctuation(instead):
    words = prose("Ann", 1500).split()
    words[::9] = [f"{word[:3].strip('.,;')}{mark}s" for word, mark in zip(words[::9], "'-" * 200, strict=False)]
    words[100:130] = prose("Ann", 30, 5).split()
    study = Study(corpus_of(Ann=" ".join(words), Ben=prose("Ben", 1500)))
    question = study.question(text_of(re.sub(r"[^\w\s]", instead, " ".join(words[:800])).upper()))
    assert (question.is_copied, question.original.words) == (True, 0)


def test_a_question_is_made_once():
    text = text_of(OWN)
    assert STUDY.question(text) is STUDY.using("delta").question(text)
