import csv
import json
import re

import pytest

import whowrote
from scribes import prose
from whowrote.__main__ import main


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for writer in "Ann", "Ben", "Cy":
        (tmp_path / "known" / writer).mkdir(parents=True)
        for work in range(2):
            (tmp_path / "known" / writer / f"{work}.txt").write_text(prose(writer, 1200, work))
    (tmp_path / "letter.txt").write_text(prose("Ben", 1000, 9))
    return tmp_path


def test_json_is_the_library_result_and_files_are_written(capsys, folder):
    assert main(["attribute", "known", "letter.txt", "--json", "--csv", "out.csv", "--report", "out.html"]) == 0
    printed = json.loads(capsys.readouterr().out)
    assert printed == json.loads(whowrote.to_json(whowrote.attribute("known", "letter.txt")))
    assert (printed["results"][0]["name"], printed["results"][0]["verdict"]) == ("letter.txt", "Ben")
    assert "Ben" in list(csv.reader((folder / "out.csv").read_text("utf-8-sig").splitlines()))[1]
    assert "Most like Ben" in (folder / "out.html").read_text("utf-8")


@pytest.mark.parametrize("method", ["habits", "markov-classic"])
def test_the_answer_is_the_librarys_where_clean_up_changes_the_texts(capsys, folder, method):
    for path in folder.rglob("*.txt"):
        path.write_text(path.read_text().replace(", ", " --  “"), "utf-8")
    assert main(["attribute", "known", "letter.txt", "--json", "--method", method]) == 0
    expected = whowrote.to_json(whowrote.attribute("known", "letter.txt", method=method))
    assert json.loads(capsys.readouterr().out) == json.loads(expected)


def test_the_table_leaves_out_excluded_authors(capsys):
    assert main(["attribute", "known", "--exclude", "Cy", "letter.txt"]) == 0
    printed = capsys.readouterr().out
    assert printed.startswith("letter.txt (1,000 words): Most like Ben")
    assert "Cy" not in printed


def test_validate_gives_the_accuracy(capsys):
    assert main(["validate", "known", "--words", "500", "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["accuracy"] == 1


@pytest.mark.parametrize(
    ("arguments", "named"),
    [
        (["missing", "letter.txt"], "missing"),
        (["known"], "questioned"),
        (["known", "letter.txt", "--method", "tea"], "tea"),
        (["known", "letter.txt", "--csv", "nowhere/out.csv"], "out.csv"),
    ],
)
def test_a_refusal_is_one_line(capsys, arguments, named):
    assert main(["attribute", *arguments]) == 1
    out, err = capsys.readouterr()
    assert (out, err.count("\n")) == ("", 1)
    assert named in err


def test_every_public_name_is_a_function_or_a_class_and_no_folder_hides_one():
    assert [name for name in whowrote.__all__ * 2 if not callable(getattr(whowrote, name))] == []


def test_the_report_compares_the_chosen_authors(folder):
    assert main(["attribute", "known", "letter.txt", "--report", "out.html", "--first", "Cy", "--second", "Ann"]) == 0
    for report in (folder / "out.html").read_text("utf-8"), whowrote.report("known", "letter.txt", "Cy", "Ann"):
        assert "Between Cy and Ann" in re.sub(r"<[^>]*>", "", report)
