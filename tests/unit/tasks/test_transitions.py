from collections import Counter
from itertools import pairwise

import pytest
from hypothesis import given

from scribes import SCRIPTS, by_author, corpus_of, prose, scriptorium, text_of, untidy_texts
from whowrote.errors import WhowroteError
from whowrote.methods import fitted
from whowrote.present.rounding import percent
from whowrote.present.transitions import MOST_STATES, pull_sentence, transitions_view
from whowrote.results import to_json
from whowrote.settings import Settings
from whowrote.study.study import Study
from whowrote.tasks.attribute import attribute
from whowrote.tasks.evidence import evidence
from whowrote.tasks.transitions import MOST_HEATMAPS, record, transitions
from whowrote.tasks.validate import validate
from whowrote.text.characters import text_of as decoded
from whowrote.text.spelling import stream


def cell(result, pair):
    characters = [state.characters for state in result.states]
    return characters.index(pair[0]) * len(characters) + characters.index(pair[1])


def test_a_cell_tells_its_count_probability_and_words():
    result = transitions(
        Study(corpus_of(Ann="a tin hat", Ben="the thin hat")), text_of("That cat, the cat. The bath, the myth")
    )
    th, heatmap = cell(result, "th"), result.questioned
    assert (heatmap.counts[th], heatmap.words[th]) == (6, "the, bath, myth")
    assert heatmap.probabilities[th] == pytest.approx(6 / 9)
    assert {known.author: known.counts[th] for known in result.known} == {"Ann": 0, "Ben": 2}
    assert heatmap.words[cell(result, " c")] == "cat"
    assert heatmap.words[cell(result, "ht")] == ""


@given(untidy_texts, untidy_texts, untidy_texts)
def test_counts_are_those_of_a_plain_loop(first, second, source):
    corpus = corpus_of(Ann=[f"{first} a", f"{second} b"], Ben="a cab")
    text = text_of(f"{source} c")
    result = transitions(Study(corpus), text)
    shown = [state.characters for state in result.states]
    for heatmap in (result.questioned, *result.known):
        streams = [decoded(stream(work.tokens)) for work in corpus.by_author.get(heatmap.author, [text])]
        pairs = Counter(pair for string in streams for pair in pairwise(c if c in shown else None for c in string))
        assert heatmap.counts == tuple(pairs[row, column] for row in shown for column in shown)


@pytest.mark.parametrize("script", SCRIPTS)
def test_pulls_sum_to_the_difference_of_the_order_1_log_likelihoods(script):
    corpus, text = scriptorium(script=script), text_of(prose("Ben", 500, 9, script))
    result = transitions(Study(corpus), text, "Cy", "Ben")
    scores = by_author(corpus, fitted(Study(corpus, settings=Settings(method="markov", markov_order=1))).scores(text))
    assert sum(result.pull.pulls) == pytest.approx((scores["Cy"] - scores["Ben"]) * result.questioned.total)
    assert result.pull.difference == pytest.approx(sum(result.pull.pulls))
    assert "favour Ben" in result.pull.sentence
    assert max(abs(shade or 0) for shade in transitions_view(result).pull.grid.shades) == 1
    assert len(result.states) <= MOST_STATES


def test_chinese_characters_follow_each_other_without_spaces():
    result = transitions(Study(corpus_of(Ann="我们的书", Ben="他们的书")), text_of("我们 的书，我们"))
    assert result.questioned.counts[cell(result, "我们")] == 2
    assert result.questioned.counts[cell(result, "们的")] == 1


def test_fifty_authors_give_the_nearest_and_the_chosen():
    corpus = scriptorium([f"Writer{number}" for number in range(50)], works=1, words=400)
    text = text_of(prose("Writer7", 400, work=9))
    usual = transitions(Study(corpus), text)
    result = transitions(Study(corpus), text, second=usual.authors[-1])
    assert (result.pull.first, result.pull.second) == ("Writer7", usual.authors[-1])
    assert [known.author for known in result.known] == [*usual.authors[: MOST_HEATMAPS - 1], usual.authors[-1]]
    assert result.states == usual.states
    assert "8 of the 50" in transitions_view(result).differences_guide
    assert len(to_json(result)) < 300_000


def test_one_author_has_no_pull_map():
    assert transitions(Study(corpus_of(Ann="a cat")), text_of("a hat")).pull is None


def test_a_tie_is_called_a_tie():
    assert "neither" in transitions(Study(corpus_of(Ann="a cat", Ben="a cat")), text_of("a hat")).pull.sentence


@pytest.mark.parametrize(
    ("source", "names", "code"),
    [("a", ("Ann", "Ann"), "same-author"), ("a", ("Anne",), "unknown-author"), (" ", (), "empty")],
)
def test_refusals(source, names, code):
    with pytest.raises(WhowroteError) as refusal:
        transitions(Study(corpus_of(Ann="a cat", Ben="a dog")), text_of(source), *names)
    assert refusal.value.code == code


def test_a_pair_that_only_one_author_overuses_is_clear_and_has_a_dot():
    def fond(writer, work):
        return f"{prose(writer, 1500, work)} {'zebu ' * 60}"

    corpus = corpus_of(Ann=fond("Ann", 0), Ben=f"{prose('Ben', 1500)} {'zubu ' * 60}", Cy="zubu " * 60)
    result = transitions(Study(corpus), text_of(fond("Ann", 9).replace("zebu zebu ", "zebu azebu ")))
    ze = cell(result, "ze")
    maps = {heatmap.author: heatmap for heatmap in (result.questioned, *result.known)}
    grids = {author: panel.differences for author, panel in zip(maps, transitions_view(result).panels, strict=True)}
    assert result.mean[ze] == pytest.approx(1 / 3)
    assert {author: grid.shades[ze] > 0 for author, grid in grids.items()} == {
        None: True,
        "Ann": True,
        "Ben": False,
        "Cy": False,
    }
    assert [author for author, grid in grids.items() if ze in grid.dots] == ["Ann"]
    for author, grid in grids.items():
        shades = [
            (abs(shade), is_clear) for shade, is_clear in zip(grid.shades, maps[author].is_clear, strict=True) if shade
        ]
        assert all(shade >= 0.4 if is_clear else shade <= 0.1 for shade, is_clear in shades)


def test_the_pictures_open_on_the_answers_nearest_two_whatever_the_method():
    corpus, text = scriptorium([f"Writer{number}" for number in range(8)], words=400), text_of(prose("Eve", 400))
    for method in "habits", "delta", "hapax":
        study = Study(corpus, (text,), Settings(method=method))
        nearest = tuple(one.author for one in attribute(study).results[0].candidates[:2])
        pull, found = transitions(study, text).pull, evidence(study, text)
        assert (pull.first, pull.second) == (found.first, found.second) == nearest


def test_a_pull_against_the_answer_is_explained():
    result = transitions(Study(scriptorium()), text_of(prose("Ben", 500, 9)), "Ann", "Ben")
    said = {ahead: pull_sentence(result, result.pull, ahead, is_tied=False) for ahead in ("Ann", "Ben", None)}
    assert [ahead for ahead, sentence in said.items() if "The answer puts Ann ahead" in sentence] == ["Ann"]


def test_the_sentence_names_the_leading_pairs_in_plain_words():
    corpus = corpus_of(Ann="xa, ox, " * 50 + "a o", Ben="a o " * 50 + "xa, ox")
    sentence = transitions(Study(corpus), text_of("xa, xa, xa")).pull.sentence
    assert "favour Ann over Ben, led by" in sentence
    assert "words that begin with “x”" in sentence
    assert "the comma" in sentence


def test_the_record_is_what_validation_gives_the_first_order_chain():
    corpus, text = scriptorium(works=3), text_of(prose("Ben", 30, 9))
    answer = attribute(Study(corpus, (text,))).results[0]
    right = validate(Study(corpus, settings=Settings(method="markov", markov_order=1)), answer.tested_words).right
    found = record(Study(corpus), text)
    assert (found.error_rate.count, found.error_rate.total) == (right.total - right.count, right.total)
    assert found.sentence.startswith("This view is not the verdict.")
    assert f"wrong for {percent(1 - right.share)}, against {percent(answer.error_rate.share)}" in found.sentence
