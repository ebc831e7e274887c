import json
import subprocess
import sys
from itertools import pairwise
from pathlib import Path

import pytest
from hypothesis import given

from exploring import by, corpus_texts
from scribes import corpus_of, prose, scriptorium, text_of, untidy_texts
from whowrote.results import to_json
from whowrote.study.study import Study
from whowrote.tasks.rolling import MOST_AUTHORS, STEP_WORDS, rolling
from whowrote.text.corpus import Corpus

CORPUS = scriptorium(works=3)


def covering(corpus, text):
    result = rolling(Study(corpus), text)
    assert "".join(window.text for window in result.windows) == text.document.text
    for parts in result.windows, result.segments:
        assert (parts[0].start, parts[-1].end) == (0, text.words)
        assert all(one.end == other.start for one, other in pairwise(parts))
    assert {len(window.scores) for window in result.windows if not window.copied} == {len(result.authors)}
    to_json(result)
    return result


@pytest.mark.parametrize("script", ["Latin", "Chinese"])
def test_finds_each_change_to_within_a_window(script):
    hands = [("Ann", 3100), ("Cy", 2300), ("Ann", 4000)]
    parts = [text_of(prose(writer, words, 9 + n, script)) for n, (writer, words) in enumerate(hands)]
    result = covering(scriptorium(works=3, script=script), text_of(" ".join(part.document.text for part in parts)))
    assert [one.author for one in result.segments] == ["Ann", "Cy", "Ann"]
    lengths = [one.end - one.start for one in result.segments]
    assert lengths == pytest.approx([part.words for part in parts], abs=STEP_WORDS)
    assert "change 2 times" in result.sentence


@pytest.mark.parametrize("writer", ["Ben", "a stranger", "another"])
@pytest.mark.parametrize("words", [30, 500, 800, 12_000])
def test_invents_no_change_in_one_hand(writer, words):
    result = covering(CORPUS, text_of(prose(writer, words, work=9)))
    assert len(result.segments) == 1
    assert [finding.code for finding in result.findings] == ["too-short-to-segment"] * (words < 3000)


@given(untidy_texts)
def test_any_text_with_a_word_is_covered(source):
    covering(CORPUS, text_of(f"{source} a"))


def test_a_tie_names_nobody():
    same = prose("Ann", 600)
    result = rolling(Study(corpus_of(Ann=same, Ben=same)), text_of(prose("Ann", 1000, work=9)))
    assert [one.author for one in result.segments] == [None]


def test_a_passage_shared_with_a_known_text_is_no_change_of_hand():
    copied = " ".join(text.document.text for text in CORPUS.by_author["Ann"])
    result = covering(CORPUS, text_of(f"{prose('Ben', 2000, 8)} {copied} {prose('Ben', 2000, 9)}"))
    assert [(one.author, one.copied) for one in result.segments] == [("Ben", False), (None, True), ("Ben", False)]
    assert (result.segments[1].start, result.segments[1].end) == (2000, 2000 + len(copied.split()))
    assert all(bool(window.scores) != window.copied for window in result.windows)
    assert "No change of hand" in result.sentence
    assert [finding.code for finding in result.findings] == ["shared-passages"]


def test_only_the_nearest_of_many_authors_are_charted():
    result = rolling(
        Study(scriptorium([f"Writer {n}" for n in range(9)], words=500)), text_of(prose("Writer 4", 600, 9))
    )
    assert (len(result.authors), result.authors[0]) == (MOST_AUTHORS, "Writer 4")


def test_each_disputed_federalist_paper_is_in_one_hand(shared):
    papers = corpus_texts(shared, "federalist")
    corpus = Corpus(by(papers, "Hamilton", "Madison", "Jay"))
    assert [len(rolling(Study(corpus), paper).segments) for paper in by(papers, "disputed")] == [1] * 12


def test_spliced_novels_are_taken_apart_and_whole_ones_are_not(shared):
    script, corpus = Path(__file__).parents[2] / "bench/splices.py", shared / "corpora/austen-twain-doyle.zip"
    figures = json.loads(subprocess.check_output([sys.executable, script, corpus, "--line-ups=5", "--known=20000"]))
    assert figures["words_right"] >= 90
    assert figures["one_segment"] >= 90
