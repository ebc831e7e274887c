import csv
import io

import pytest

from whowrote.present.tables import attribution_csv, to_csv
from whowrote.results.attribution import Answer, Attribution, Candidate, MethodInfo


def cells(content, **dialect):
    return list(csv.reader(io.StringIO(content.removeprefix("\ufeff"), newline=""), **dialect))


@pytest.mark.parametrize("text", ["=1+1", "+1", "-ly", "@SUM(A1)", "\t=1", "\r\n=1", "＝1"])
def test_a_formula_stays_text_and_a_number_stays_a_number(text):
    assert cells(to_csv([text, "n"], [[text, -1.5]])) == [[f"'{text}", "n"], [f"'{text}", "-1.5"]]


def test_an_attribution_has_a_row_for_each_candidate():
    candidates = (Candidate("Brontë, A.", 0.5, 0.75, 1), Candidate("B", -0.25, None, 0))
    answer = Answer("q.txt", 9, "unsure", None, "", "", (), candidates)
    assert cells(attribution_csv(Attribution(MethodInfo("m", "M", "Score"), None, (answer,), ())))[1:] == [
        ["q.txt", "9", "m", "unsure", "", "1", "Brontë, A.", "0.5", "0.75"],
        ["q.txt", "9", "m", "unsure", "", "2", "B", "-0.25", ""],
    ]
