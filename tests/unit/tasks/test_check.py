import re

import pytest

import whowrote
from scribes import prose
from whowrote import WhowroteError
from whowrote.api.roles import load_class
from whowrote.tasks.check import checked_student

STUDENTS = ["Ann Lee", "Ben Roy", "Cy Ode", "Di Fox", "Ed Nye", "Flo Tan", "Gus Orr", "Hal Ives", "Ida Wu", "Jo Kerr"]
EARLIER = {name: [prose(name, 500, work) for work in range(3)] for name in STUDENTS}
HONEST = {name: prose(name, 500, "new") for name in STUDENTS}
PROMPT, QUOTED = prose("teacher", 120), prose("source", 90)


def rows(result):
    return {row.claimed: row for row in result.results}


@pytest.fixture(scope="module")
def mixed():
    """Ann and Ben bought theirs from one hand, Cy and Di share a passage, and Ed handed in his old essay."""
    submitted = HONEST | {
        "Ann Lee": prose("ghost", 1500, 1),
        "Ben Roy": prose("ghost", 1500, 2),
        "Cy Ode": f"{HONEST['Cy Ode']} {QUOTED}",
        "Di Fox": f"{QUOTED} {HONEST['Di Fox']}",
        "Ed Nye": EARLIER["Ed Nye"][0],
        "Flo Tan": prose("ghost", 80, 3),
        "Kit Poe": prose("Kit Poe", 500),
    }
    submitted["WU, Ida"], submitted["Jo Ker"] = submitted.pop("Ida Wu"), submitted.pop("Jo Kerr")
    earlier = EARLIER | {"Kit Poe": prose("someone", 200)}
    return load_class(earlier, {name: f"{PROMPT}\n\n{text}" for name, text in submitted.items()})


def test_bought_essays_come_first_and_only_they_are_flagged(mixed):
    result = whowrote.check(mixed)
    assert {row.claimed for row in result.results[:2]} == {"Ann Lee", "Ben Roy"}
    assert {row.claimed for row in result.results if row.outcome == "none"} == {"Ann Lee", "Ben Roy"}
    ratios = [row.likelihood_ratio for row in result.results]
    assert ratios[:7] == sorted(ratios[:7])
    assert ratios[7:] == [None] * 4
    assert result.flags_by_chance == pytest.approx(0.02 * 7)


def test_what_cannot_be_checked_is_never_flagged_and_says_why(mixed):
    found = {row.claimed: (row.not_checked, row.outcome) for row in whowrote.check(mixed).results if row.not_checked}
    assert found == {
        "Ed Nye": ("copied", "copied"),
        "Flo Tan": ("short", "unsure"),
        "Kit Poe": ("little-earlier-work", "unsure"),
        "Jo Ker": ("no-earlier-work", "unsure"),
    }


def test_the_assignments_wording_is_left_out_and_pairs_nobody(mixed):
    result = whowrote.check(mixed)
    assert rows(result)["Gus Orr"].words == pytest.approx(500, abs=3)
    assert rows(result)["Cy Ode"].copied_words == pytest.approx(90, abs=3)
    (pair,) = (pair for pair in result.pairs if pair.kind == "passages")
    assert (pair.first, pair.second, pair.shared_words) == ("Cy Ode", "Di Fox", pytest.approx(90, abs=3))
    assert QUOTED[:40] in pair.excerpt


def test_two_submissions_by_one_outsider_look_like_one_hand():
    writers = {name: "hand" if name in STUDENTS[:2] else name for name in STUDENTS}
    result = whowrote.check(EARLIER, {name: prose(writer, 1500, name) for name, writer in writers.items()})
    assert [(pair.kind, pair.first, pair.second) for pair in result.pairs] == [("one-hand", "Ann Lee", "Ben Roy")]


def test_names_are_matched_or_offered_for_correction(mixed):
    result = whowrote.check(mixed)
    assert rows(result)["WU, Ida"].student == "Ida Wu"
    assert [(one.name, one.suggestion) for one in result.unmatched] == [("Jo Ker", "Jo Kerr")]
    assert result.without_submission == ("Jo Kerr",)
    corrected = whowrote.check(mixed, names={"Jo Ker": "Jo Kerr"})
    assert (corrected.unmatched, rows(corrected)["Jo Kerr"].outcome) == ((), "author")


def test_a_row_opens_to_the_same_ratio_and_to_a_report_that_names_no_classmate(mixed):
    for row in whowrote.check(mixed).results:
        assert checked_student(mixed, row.place).likelihood_ratio == row.likelihood_ratio
        report = whowrote.check_report(mixed, student=row.claimed)
        assert [
            name for name in (*STUDENTS, "Kit Poe") if name in report and name not in (row.claimed, row.student)
        ] == []
        assert "never a finding of misconduct" in report


def test_an_honest_submission_from_another_source_is_not_flagged():
    result = whowrote.check(EARLIER, HONEST | {"Ann Lee": HONEST["Ann Lee"].upper().replace(",", "").replace(".", "")})
    assert [row.claimed for row in result.results if row.outcome == "none"] == []
    assert "levelled" in [finding.code for finding in result.findings]


@pytest.mark.parametrize(
    ("submissions", "code"),
    [(None, "no-submissions"), ({"Zed": prose("Zed", 500)}, "no-match")],
    ids=["none", "strange"],
)
def test_refusals(submissions, code):
    with pytest.raises(WhowroteError) as refusal:
        whowrote.check(EARLIER, submissions)
    assert refusal.value.code == code


def test_the_first_sentence_counts_those_that_were_neither_flagged_nor_cleared(mixed):
    result = whowrote.check(mixed)
    alike = sum(row.outcome == "author" for row in result.results)
    counts = [int(count) for count in re.findall(r"\d+", result.sentence.partition(". ")[0])]
    assert counts == [count for count in (alike, 7 - 2 - alike, 4) if count]
