import csv
import json

import pytest

from exploring import prose
from whowrote.__main__ import main


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "texts").mkdir()
    for number, author in enumerate(["Ann", "Ben", "Cy"]):
        for work in range(3):
            (tmp_path / "texts" / f"{author}_Work {work}.txt").write_text(prose(number, work))
    return tmp_path / "texts"


@pytest.fixture
def run(capsys):
    def run(*arguments):
        assert not main(list(map(str, arguments)))
        return capsys.readouterr().out

    return run


def rows_in(path):
    return list(csv.reader(path.read_text(encoding="utf-8-sig").splitlines()))


def test_cluster_groups_the_authors(run, folder, tmp_path):
    groups = json.loads(run("cluster", folder, "--groups", 3, "--json", "--csv", tmp_path / "groups.csv"))["groups"]
    assert [[item["author"] for item in group] for group in groups] == [["Ann"] * 3, ["Ben"] * 3, ["Cy"] * 3]
    assert rows_in(tmp_path / "groups.csv")[4] == ["2", "Ben", "Work 0"]
    assert "chance): 1.000" in run("cluster", folder, "--groups", 3)


def test_map_prints_a_tree_and_writes_its_files(run, folder, tmp_path):
    files = {flag: tmp_path / f"{flag}.csv" for flag in ("components", "distances", "gephi")}
    printed = run("map", folder, "--consensus", *(f"--{flag}={path}" for flag, path in files.items()))
    assert printed.count("─ ") == 9
    assert "┐ 100%" in printed
    assert [len(rows_in(path)[1]) for path in files.values()] == [4, 10, 4]


def test_an_exported_table_gives_the_same_distances_as_its_texts(run, folder, tmp_path):
    table = tmp_path / "table_with_frequencies.txt"
    run("frequencies", folder, "--stylo", table)
    from_table, from_texts = (json.loads(run("map", source, "--features", 50, "--json")) for source in (table, folder))
    assert from_table["distances"]["values"][0] == pytest.approx(from_texts["distances"]["values"][0])
    assert run("classify", table, table, "--preset", "stylo").splitlines()[9].split()[:4] == [
        "Cy_Work",
        "2",
        "Cy",
        "0.000",
    ]


def test_a_word_list_is_read_from_a_file(run, folder, tmp_path):
    first, second = json.loads(run("keywords", folder, "--first", "Ben", "--json"))["preferred"][:2]
    (tmp_path / "stop.txt").write_text(f"# mine\n{first['word']}\n", encoding="utf-16")
    printed = run("keywords", folder, "--first", "Ben", "--exclude-words", tmp_path / "stop.txt")
    assert printed.split("\n\n")[1].splitlines()[1].split()[0] == second["word"]


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (["--groups", "10"], "9 texts cannot make 10 groups"),
        (["--groups", "2", "--culling", "200"], "“culling” cannot be 200"),
        (["--groups", "2", "--word-list", "absent.txt"], "absent.txt cannot be opened"),
    ],
)
def test_a_refusal_is_one_line(capsys, folder, flags, cause):
    assert main(["cluster", str(folder), *flags])
    (line,) = capsys.readouterr().err.splitlines()
    assert cause in line
