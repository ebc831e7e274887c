import csv
import io

import pytest

from whowrote.present.spreadsheets import attribution_csv, to_csv
from whowrote.results.attribution import Answer, Attribution, Candidate, MethodInfo, Overlap, Rate


def cells(content, **dialect):
    return list(csv.reader(io.StringIO(content.removeprefix("\ufeff"), newline=""), **dialect))


@pytest.mark.parametrize("text", ["=1+1", "+1", "-ly", "@SUM(A1)", "\t=1", "\r\n=1", "＝1"])
def test_a_formula_stays_text_and_a_number_stays_a_number(text):
    assert cells(to_csv([text, "n"], [[text, -1.5]])) == [[f"'{text}", "n"], [f"'{text}", "-1.5"]]


def rows_of(*candidates, outcome="unsure", **more):
    answer = Answer("q.txt", 9, outcome, None, "Headline", "Sentence.", (), candidates, **more)
    header, *rows = cells(attribution_csv(Attribution(MethodInfo("m", "M", "Score"), None, (answer,), ())))
    return [dict(zip(header, row, strict=True)) for row in rows]


def test_an_attribution_has_a_row_for_each_candidate():
    candidates = Candidate("Brontë, A.", 0.5, 0.75, 1, 0.6), Candidate("B", -0.25, 0.25, 0, 0.2)
    rows = rows_of(*candidates, error_rate=Rate(1, 10, 0.1, 0.02, 0.4))
    assert [list(row.values())[:10] for row in rows] == [
        ["q.txt", "9", "m", "unsure", "", "1", "Brontë, A.", "0.5", "0.75", "0.6"],
        ["q.txt", "9", "m", "unsure", "", "2", "B", "-0.25", "0.25", "0.2"],
    ]
    assert [rows[0][f"error rate{end}"] for end in ("", " from", " to")] == ["0.1", "0.02", "0.4"]


def test_a_lone_candidate_has_a_ratio_and_no_probability():
    (row,) = rows_of(Candidate("Austen", 0.1, 1.0, 1.0), outcome="none", likelihood_ratio=0.05)
    assert (row["probability"], row["chance"], row["likelihood ratio"]) == ("", "", "0.05")


def test_a_copy_names_its_source_and_has_no_probability():
    source = Overlap("Ann", "Pasted text", 8, 0.9, "")
    candidates = Candidate("Ann", 1, 0.6, 0.6), Candidate("B", 0, 0.4, 0.4)
    row, _ = rows_of(*candidates, outcome="copied", overlaps=(source,), copied_words=8)
    assert (row["copied from"], row["copied words"], row["probability"]) == ("Pasted text by Ann", "8", "")


def test_a_tie_shares_its_rank():
    rows = rows_of(*(Candidate(name, score, None, 1) for name, score in (("A", 0.1 + 0.2), ("B", 0.3), ("C", 0))))
    assert [row["rank"] for row in rows] == ["1", "1", "3"]
