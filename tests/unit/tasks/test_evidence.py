import re

import numpy as np
import pytest
from hypothesis import given

from exploring import by, corpus_texts
from scribes import SCRIPTS, by_author, corpus_of, prose, scriptorium, text_of, untidy_texts
from whowrote.encoders.samples import SAMPLE_WORDS
from whowrote.errors import WhowroteError
from whowrote.methods import fitted
from whowrote.methods.habits.ngram_ridge import QUESTIONED_SAMPLES
from whowrote.present.evidence import habits_table
from whowrote.results import to_json
from whowrote.study.study import Study
from whowrote.tasks.attribute import attribute
from whowrote.tasks.concordance import concordance
from whowrote.tasks.evidence import evidence
from whowrote.text.corpus import Corpus

CORPUS, LETTER = scriptorium(works=3), text_of(prose("Ben", 1300, work=9))


def assert_adds_up(corpus, text):
    result = evidence(Study(corpus), text)
    scores = {one.author: one.score for one in attribute(Study(corpus, [text])).results[0].candidates}
    assert "".join(stretch.text for stretch in result.stretches) == text.document.text
    assert sum(stretch.pull for stretch in result.stretches) == pytest.approx(result.difference)
    assert result.difference == pytest.approx(scores[result.first] - scores[result.second], abs=1e-5)
    assert all(abs(stretch.shade) <= 1 and stretch.shade * stretch.pull >= 0 for stretch in result.stretches)
    to_json(result)
    return result


@pytest.mark.parametrize("script", SCRIPTS)
def test_the_stretches_are_the_text_and_sum_to_the_answers_difference(script):
    corpus, text = scriptorium(script=script), text_of(prose("Ben", 1100, 9, script))
    result = assert_adds_up(corpus, text)
    assert result.first == "Ben"
    for habit in result.habits[::5]:
        assert any(found.count for found in concordance(Study(corpus), text, habit.label).occurrences)


@given(untidy_texts)
def test_any_text_with_a_word_adds_up(source):
    assert_adds_up(CORPUS, text_of(f"{source} a"))


def test_a_feature_repeated_hundreds_of_times_still_adds_up():
    assert_adds_up(CORPUS, text_of(prose("Ben", 100, work=9) + " ," * 900))


def test_each_half_of_a_spliced_text_favours_its_own_author():
    ann, ben = prose("Ann", 300, work=9), prose("Ben", 300, work=9)
    stretches = evidence(Study(CORPUS), text_of(f"{ann} {ben}"), "Ann", "Ben").stretches
    by_ann = np.cumsum([len(stretch.text) for stretch in stretches]) <= len(ann)
    assert ((np.array([stretch.pull for stretch in stretches]) > 0) == by_ann).mean() > 0.8


def test_swapping_the_authors_only_turns_the_signs():
    one, other = evidence(Study(CORPUS), LETTER, "Ann", "Cy"), evidence(Study(CORPUS), LETTER, "Cy", "Ann")
    assert [-stretch.pull for stretch in one.stretches] == pytest.approx([stretch.pull for stretch in other.stretches])
    assert {h.label: -h.pull for h in one.habits} == pytest.approx({h.label: h.pull for h in other.habits})


def test_a_planted_habit_counts_by_its_presence_and_by_its_absence():
    def works(whilst, number):
        return prose("Ann", 1500, number).replace(", ", ", whilst " if whilst else ", ")

    corpus = corpus_of(Ann=[works(True, n) for n in range(4)], Ben=[works(False, n) for n in range(4, 8)])
    present, absent = (
        evidence(Study(corpus), text_of(works(uses, 9)), "Ann", "Ben").habits[0] for uses in (True, False)
    )
    assert (present.label, absent.label, absent.questioned_rate) == ("whilst", "whilst", 0)
    assert present.pull > 0 > absent.pull


def test_the_hero_of_one_work_is_a_finding_and_no_habit():
    def starring(work):
        return prose("Ann", 1500, work).replace(", ", ", Emma ")

    known = {
        "Ann": [starring(0), prose("Ann", 1500, 1) + " Emma"],
        "Ben": [prose("Ben", 1500, work) for work in range(2)],
    }
    result = evidence(Study(corpus_of(**known)), text_of(starring(9)))
    assert result.habits
    assert "emma" not in [habit.label for habit in result.habits]
    assert "“emma”" in {one.code: one.message for one in result.findings}["subject-words"]


def test_rates_agree_with_counting_by_regular_expression():
    def count(label, text):
        pattern = label[1:] + r"\b" if label[0] == "-" else " ?".join(map(whole, label.split()))
        return len(re.findall(f"(?={pattern})", text.document.text))

    def whole(token):
        return rf"\b{token}\b" if token.isalpha() else re.escape(token)

    habits = evidence(Study(CORPUS), LETTER).habits
    assert len(habits) > 20
    for habit in habits:
        assert habit.questioned_rate == pytest.approx(1000 * count(habit.label, LETTER) / 1300)
        for usage in habit.usage:
            rates = [1000 * count(habit.label, work) / 800 for work in CORPUS.by_author[usage.author]]
            assert (usage.rate, usage.lowest, usage.highest) == pytest.approx((np.mean(rates), min(rates), max(rates)))
            assert (usage.works_using, usage.works) == (np.count_nonzero(rates), 3)


def test_a_passage_shared_with_a_known_text_has_no_pull():
    copied = " ".join(CORPUS.by_author["Ann"][0].document.text.split()[100:300])
    result = assert_adds_up(CORPUS, text_of(f"{prose('Ben', 300, 8)} {copied} {prose('Ben', 300, 9)}"))
    assert copied in "".join(stretch.text for stretch in result.stretches if stretch.pull == 0)
    assert result.findings[0].code == "shared-passages"


def test_a_long_text_is_shaded_whole_and_both_differences_are_told():
    text = text_of(prose("Ben", (QUESTIONED_SAMPLES + 10) * SAMPLE_WORDS, work=9))
    result, scores = evidence(Study(CORPUS), text, "Ben", "Ann"), by_author(CORPUS, fitted(Study(CORPUS)).scores(text))
    assert all(stretch.pull for stretch in result.stretches)
    assert result.difference == pytest.approx(scores["Ben"] - scores["Ann"], abs=0.02)
    assert f"where it is {scores['Ben'] - scores['Ann']:.3g}." in result.findings[0].message

    sampled = evidence(Study(CORPUS), text, "Ben", "Ann", whole=False)
    weighed = sum(len(stretch.text.split()) for stretch in sampled.stretches if stretch.pull)
    assert weighed == pytest.approx(QUESTIONED_SAMPLES * SAMPLE_WORDS, rel=0.05)
    assert sampled.difference == pytest.approx(scores["Ben"] - scores["Ann"], abs=0.005)
    assert [finding.code for finding in sampled.findings] == ["sampled-text"]


@pytest.mark.parametrize(
    ("corpus", "text", "pair", "code"),
    [
        (scriptorium(["Ann"]), LETTER, (), "one-author"),
        (CORPUS, LETTER.with_text("?!"), (), "empty"),
        (CORPUS, CORPUS.texts[0], (), "copied"),
        (CORPUS, LETTER, ("Ann", "Ann"), "same-author"),
        (CORPUS, LETTER, ("Dee",), "unknown-author"),
    ],
)
def test_refusals(corpus, text, pair, code):
    with pytest.raises(WhowroteError) as refusal:
        evidence(Study(corpus), text, *pair)
    assert refusal.value.code == code


def test_upon_is_among_the_first_habits_that_part_hamilton_from_madison(shared):
    papers = corpus_texts(shared, "federalist")
    corpus = Corpus(by(papers, "Hamilton", "Madison", "Jay"))
    lists = [evidence(Study(corpus), paper, "Hamilton", "Madison").habits for paper in by(papers, "disputed")]
    assert sum("upon" in [habit.label for habit in habits[:5]] for habits in lists) >= 10


def seasoned(writer, work, word, every=25):
    words = prose(writer, 1500, work).split()
    return " ".join(f"{one} {word}" if place % every == 3 else one for place, one in enumerate(words))


@pytest.mark.parametrize(
    ("word", "is_habit"), [("whilst", True), ("Darcy", False), ("Darcy’s", False), ("PUBLIUS", False)]
)
@pytest.mark.parametrize("works", [1, 3])
def test_a_name_is_no_habit_whether_the_text_has_it_or_not(word, is_habit, works):
    corpus = corpus_of(
        Ann=[seasoned("Ann", work, word) for work in range(works)],
        Ben=[prose("Ben", 1500, work) for work in range(works)],
    )
    for source in seasoned("Ann", 9, word), prose("Ben", 1500, 9):
        labels = [habit.label for habit in evidence(Study(corpus), text_of(source)).habits]
        assert any(word.lower().replace("’", "'") in label.split() for label in labels) == is_habit


@pytest.mark.parametrize(("word", "mark"), [("’tis", "'"), ("th'", "'"), ("“tis”", '"')])
def test_an_elision_is_not_called_a_quotation_mark(word, mark):
    corpus = corpus_of(Ann=[seasoned("Ann", work, word, 10) for work in range(2)], Ben=prose("Ben", 3000))
    habits = evidence(Study(corpus), text_of(seasoned("Ann", 9, word, 10))).habits
    assert {part for habit in habits for part in habit.label.split()} & {"'", '"'} == {mark}


def test_a_habit_that_counts_by_its_absence_says_so():
    corpus = corpus_of(Ann=[seasoned("Ann", work, "whilst") for work in range(2)], Ben=prose("Ben", 3000))
    habit, favours, *_ = habits_table(evidence(Study(corpus), text_of(prose("Ben", 1500, 9)))).columns
    row = habit.values.index("whilst")
    assert (favours.texts[row], favours.notes[row]) == ("Ben", "by its absence")
