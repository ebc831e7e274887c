import math
import re

import pytest

import whowrote
from scribes import prose
from whowrote import WhowroteError


def test_the_answer_is_the_same_either_way_round(federalist):
    first, second = federalist["Hamilton"][:2], federalist["Madison"][0]
    forth, back = whowrote.compare(first, second), whowrote.compare(second, first)
    assert forth.likelihood_ratio is not None
    assert (forth.outcome, forth.likelihood_ratio) == (back.outcome, pytest.approx(back.likelihood_ratio))
    assert (forth.first_words, forth.second_words) == (back.second_words, back.first_words)


def test_the_ratio_is_the_geometric_mean_of_the_two_attributions(federalist):
    first, second = federalist["Hamilton"][5], federalist["Jay"][1]
    ratios = [
        whowrote.attribute({"Ann": known}, asked).results[0].likelihood_ratio
        for known, asked in ((first, second), (second, first))
    ]
    assert whowrote.compare(first, second).likelihood_ratio == pytest.approx(math.sqrt(math.prod(ratios)))


def test_reference_authors_tell_one_writer_from_two():
    reference = {f"other {n}": [prose(n, 800, work) for work in range(2)] for n in range(8)}
    ann = [prose("Ann", 800, work) for work in range(4)]
    same = whowrote.compare(ann[:2], ann[2:], reference=reference)
    different = whowrote.compare(ann[:2], [prose("Ben", 800, work) for work in range(2)], reference=reference)
    assert same.outcome == "author"
    assert different.likelihood_ratio < 1


def test_the_listed_rates_are_those_that_a_reader_would_count(federalist):
    first, second = "\n\n".join(federalist["Hamilton"][5:9]), "\n\n".join(federalist["Madison"][2:6])
    result = whowrote.compare(first, second)
    (there,) = (habit for habit in result.parting if habit.label == "there")
    assert there.first_rate == pytest.approx(
        1000 * len(re.findall(r"(?i)\bthere\b", first)) / len(first.split()), rel=0.15
    )
    assert there.first_rate > 2 * there.second_rate
    assert result.shared
    assert all(min(habit.first_rate, habit.second_rate) > habit.usual_rate for habit in result.shared)
    assert result.transitions.authors == (result.first,)


def test_a_passage_on_both_sides_counts_for_nothing():
    ann, ben, quoted = prose("Ann", 600), prose("Ben", 600), prose("Cy", 300)
    result = whowrote.compare(f"{ann} {quoted}", f"{quoted} {ben}")
    assert (result.first_words, result.second_words) == (pytest.approx(600, abs=3), pytest.approx(600, abs=3))
    assert "shared-passages" in [finding.code for finding in result.findings]
    assert result.outcome != "author"


@pytest.mark.parametrize(
    ("second", "outcome", "cause"),
    [
        (prose("Ann", 600), "copied", "word for word"),
        (prose("Ben", 60), "unsure", "60 words"),
        (prose("Ann", 600, script="Greek"), "unsure", "different languages"),
    ],
    ids=["copy", "short", "foreign"],
)
def test_what_cannot_be_weighed_gets_a_cause_and_a_remedy(second, outcome, cause):
    for result in whowrote.compare(prose("Ann", 600), second), whowrote.compare(second, prose("Ann", 600)):
        assert (result.outcome, result.likelihood_ratio) == (outcome, None)
        assert cause in result.sentence
        assert result.advice


def test_a_missing_side_is_refused():
    with pytest.raises(WhowroteError, match="second side has no text"):
        whowrote.compare(prose("Ann", 600))
