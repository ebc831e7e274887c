import csv
import json

import pytest

import whowrote
from scribes import prose
from whowrote.__main__ import main


@pytest.fixture
def run(tmp_path, capsys):
    (tmp_path / "known").mkdir()
    for author in "Ann", "Ben":
        for work in range(2):
            (tmp_path / "known" / f"{author}_Work {work}.txt").write_text(prose(author, 2000, work))
    (tmp_path / "letter.txt").write_text(f"{prose('Ann', 2000, 9)} {prose('Ben', 3000, 9)} Truly.")

    def run(command, *flags):
        assert not main([command, *map(str, (tmp_path / "known", tmp_path / "letter.txt", *flags))])
        return capsys.readouterr().out

    return run


def rows_in(path):
    return list(csv.DictReader(path.read_text(encoding="utf-8-sig").splitlines()))


def test_evidence_prints_and_saves_the_librarys_habits(run, tmp_path):
    expected = whowrote.evidence(tmp_path / "known", tmp_path / "letter.txt", "Ann")
    assert run("evidence", "--first", "Ann", "--json").strip() == whowrote.to_json(expected)
    printed = run("evidence", "--first", "Ann", "--csv", tmp_path / "habits.csv")
    assert printed.startswith(f"Between Ann and Ben, the text favours Ben by {-expected.difference:.3g}.")
    assert "The stretches most like Ben" in printed
    rates = [float(row["rate"]) for row in rows_in(tmp_path / "habits.csv")]
    assert rates == [usage.rate for habit in expected.habits for usage in habit.usage]


def test_concordance_marks_the_match(run):
    assert "Tr[uly]." in run("concordance", "--find=-uly")
    assert "Ann: never" in run("concordance", "--find", "truly")


def test_concordance_needs_no_questioned_text(run, tmp_path):
    found = whowrote.concordance(tmp_path / "known", query=",")
    assert [(one.author, one.count > 0) for one in found.occurrences] == [("Ann", True), ("Ben", True)]


def test_rolling_lists_the_segments_and_saves_the_windows(run, tmp_path):
    result = json.loads(run("rolling", "--json"))
    printed = run("rolling", "--csv", tmp_path / "windows.csv")
    assert [line.split()[1] for line in printed.splitlines()[-2:]] == ["Ann", "Ben"]
    rows = rows_in(tmp_path / "windows.csv")
    assert [int(row["last word"]) for row in rows] == [window["end"] for window in result["windows"]]
    assert (rows[0]["segment most like"], rows[-1]["segment most like"]) == ("Ann", "Ben")
