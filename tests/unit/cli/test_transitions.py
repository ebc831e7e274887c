import json
from argparse import ArgumentParser

import pytest

from scribes import prose
from whowrote.cli.transitions import add_commands
from whowrote.errors import WhowroteError


@pytest.fixture
def run(tmp_path, capsys):
    (tmp_path / "known").mkdir()
    for writer in "Ann", "Ben":
        (tmp_path / "known" / f"{writer}_Essay.txt").write_text(prose(writer, 800))
    (tmp_path / "known" / "Ann_Blank.txt").write_text(" ")
    (tmp_path / "letter.txt").write_text(prose("Ben", 400, work=9) + " quiz quiz qat")
    parser = ArgumentParser()
    add_commands(parser.add_subparsers())

    def command(name, *flags):
        args = parser.parse_args([name, str(tmp_path / "known"), str(tmp_path / "letter.txt"), *flags])
        args.run(args)
        return capsys.readouterr()

    return command


def test_opinions_lists_the_methods_and_tells_of_skipped_files(run):
    printed = run("opinions", "--method", "hapax")
    assert printed.out.startswith("hapax           Most like Ben (Ben ")
    assert "Ann_Blank.txt" in printed.err


def test_transitions_compares_the_chosen_authors(run):
    assert "favour Ben" in run("transitions").out
    pull = json.loads(run("transitions", "--first", "Ann", "--json").out)["pull"]
    assert (pull["first"], pull["second"], pull["difference"] < 0) == ("Ann", "Ben", True)


def test_transitions_shows_one_pair(run):
    assert run("transitions", "--pair", "QU").out.splitlines()[-1].split() == ["0.666667", "2", "letter.txt", "(quiz)"]
    with pytest.raises(WhowroteError, match="Give two of"):
        run("transitions", "--pair", "the")


def test_hapaxes_prints_the_most_telling_word_first(run):
    first = json.loads(run("hapaxes", "--json").out)["words"][0]["word"]
    assert run("hapaxes").out.splitlines()[3].split()[0] == first
