import csv
import json

import pytest

import whowrote
from scribes import prose
from whowrote.cli.program import run
from whowrote.results.documents import Document
from whowrote.storage.project import Filing, Project, save
from whowrote.study.amounts import ACCOUNT

HOSTILE = "=<b>Ann"
STUDENTS = [HOSTILE, "Ben", "Cy", "Di", "Ed", "Flo"]
EARLIER = [(name, prose(name, 400, work)) for name in STUDENTS for work in range(2)]
SUBMITTED = [(name, prose("ghost" if name == "Ben" else name, 400, "new")) for name in STUDENTS]
ACCOUNTS = [*EARLIER[::2], ("Cy again", prose("Cy", 400, "new"))]
ROLES = {
    "compare": {"first": EARLIER[:2], "second": SUBMITTED[:1]},
    "check": {"earlier": EARLIER, "submitted": SUBMITTED},
    "link": {"accounts": ACCOUNTS},
}


def printed(capsys, *arguments):
    assert run([*map(str, arguments)]) == 0
    return capsys.readouterr().out


def ratios(result):
    return [one["likelihood_ratio"] for one in result.get("results") or result.get("pairs") or [result]]


@pytest.fixture
def folders(tmp_path):
    for role, texts in (side for roles in ROLES.values() for side in roles.items()):
        for number, (author, text) in enumerate(texts):
            (tmp_path / role / author).mkdir(parents=True, exist_ok=True)
            (tmp_path / role / author / f"work{number}.txt").write_text(text, encoding="utf-8")
    return {command: [tmp_path / role for role in roles] for command, roles in ROLES.items()}


@pytest.mark.parametrize("command", ROLES)
def test_folders_a_project_the_library_and_the_table_agree(command, folders, tmp_path, capsys):
    table, report, project = tmp_path / "out.csv", tmp_path / "out.html", tmp_path / "work.zip"
    found = ratios(
        json.loads(printed(capsys, command, *folders[command], "--json", "--csv", table, "--report", report))
    )
    texts = [
        (Document(author, f"work{n}", f"work{n}", text), Filing(role))
        for role, own in ROLES[command].items()
        for n, (author, text) in enumerate(own)
    ]
    project.write_bytes(save(Project(tuple(texts), command)))
    assert None not in found
    assert ratios(json.loads(printed(capsys, command, project, "--json"))) == pytest.approx(found)
    assert ratios(json.loads(whowrote.to_json(getattr(whowrote, command)(*folders[command])))) == pytest.approx(found)
    rows = list(csv.DictReader(table.read_text("utf-8-sig").splitlines()))
    assert [float(row["likelihood ratio"]) for row in rows] == pytest.approx(found)
    assert not any(cell.startswith("=") for row in rows for cell in row.values())
    assert "&lt;b&gt;Ann" in report.read_text("utf-8")
    assert "<b>Ann" not in report.read_text("utf-8")
    assert "machine-written" in " ".join(printed(capsys, command, *folders[command]).split())


def test_a_report_on_one_student(folders, tmp_path, capsys):
    printed(capsys, "check", *folders["check"], "--student", "ben", "--report", tmp_path / "ben.html")
    report = (tmp_path / "ben.html").read_text("utf-8")
    assert "Ben" in report
    assert "Flo" not in report


def test_a_wrong_name_to_match_is_refused(folders, capsys):
    assert run(["check", *map(str, folders["check"]), "--match", "Ben=Benjamin"]) == 1
    assert "No earlier work has the name “Benjamin”" in capsys.readouterr().err


def test_loose_files_stand_for_themselves(folders, tmp_path, capsys):
    (tmp_path / "loose").mkdir()
    for name, writer in ({name: name for name in STUDENTS} | {"Ben": "ghost", "again": "Cy"}).items():
        work = "again" if name == "again" else "new"
        (tmp_path / "loose" / f"{name}.txt").write_text(prose(writer, ACCOUNT.advised, work), encoding="utf-8")
    linked = json.loads(printed(capsys, "link", tmp_path / "loose", "--json"))
    assert (linked["accounts"], linked["groups"]) == (7, [["Cy.txt", "again.txt"]])
    checked = json.loads(printed(capsys, "check", folders["check"][0], tmp_path / "loose", "--json"))
    assert checked["results"][0]["claimed"] == "Ben"
    assert [one["name"] for one in checked["unmatched"]] == ["again"]


@pytest.mark.parametrize(
    ("command", "texts"),
    [
        ("compare", "2 texts (800 words), and work0.txt, 1 text (400 words)"),
        ("check", "12 texts (4,800 words) of earlier work by 6 students, and 6 submissions (2,400 words)"),
        ("link", "7 texts (2,800 words) from 7 accounts"),
    ],
)
def test_the_methods_paragraph_counts_the_texts_and_refuses_another_study(command, texts, folders, tmp_path, capsys):
    told = json.loads(printed(capsys, command, *folders[command], "--json", "--methods", tmp_path / "methods.txt"))
    paragraph = (tmp_path / "methods.txt").read_text("utf-8")
    assert [words for words in (texts, told["sentence"]) if words not in paragraph] == []
    assert "Flo" not in paragraph

    study = whowrote.load(*folders[command], labelled=False)
    result = getattr(whowrote, command)(study)
    assert whowrote.methods_paragraph(study, result) + "\n" == paragraph
    with pytest.raises(whowrote.WhowroteError, match="other texts"):
        whowrote.methods_paragraph(whowrote.load({"Zed": prose("Zed", 200)}, prose("Zed", 200, 1)), result)


@pytest.mark.parametrize("command", ROLES)
def test_a_report_names_the_files_that_were_not_read(command, folders, tmp_path, capsys):
    next(folders[command][-1].glob("*/*.txt")).with_name("scan.png").write_bytes(b"\x89PNG\r\n\x1a\n\0\0")
    printed(capsys, command, *folders[command], "--report", tmp_path / "out.html")
    assert "scan.png" in (tmp_path / "out.html").read_text("utf-8")


def test_a_student_whose_submission_is_missing_is_named(folders):
    next(folders["check"][1].glob("Flo/*")).write_text("")
    assert "no submission by Flo" in whowrote.check(*folders["check"]).findings[-1].message
