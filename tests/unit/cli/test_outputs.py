"""No command costs the user a file, or ends in a traceback because of where its output goes."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

import whowrote
from scribes import prose
from specimens import zipped
from whowrote.__main__ import main
from whowrote.cli import attribute

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs POSIX signals, links and limits")
FILES = {
    "known/Ann_A.txt": prose("Ann", 400),
    "known/Ben_B.txt": prose("Ben", 400),
    "letters/1.txt": prose("Ben", 300, 1),
    "letters/2.txt": prose("Ann", 300, 2),
    "letters/3.csv": f"text\n{prose('Ann', 300, 3)}",
    "tables/a.csv": f"text\n{prose('Ann', 300, 4)}",
    "tables/b.csv": f"text\n{prose('Ben', 300, 5)}",
    "essay.html": "<!doctype html>\n<html><p>My essay.</p></html>",
    "words.csv": "the, of",
}
ATTRIBUTE = "attribute known letters/1.txt --method delta"


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name, content in FILES.items():
        Path(name).parent.mkdir(exist_ok=True)
        Path(name).write_text(content, "utf-8")


def on_disk():
    return {path.as_posix(): path.read_text("utf-8") for path in Path().rglob("*") if path.is_file()}


def in_a_process(command, prelude="", **options):
    code = f"import sys\n{prelude}\nfrom whowrote.__main__ import main\nsys.exit(main())"
    return subprocess.run([sys.executable, "-c", code, *command.split()], stderr=subprocess.PIPE, text=True, **options)


@pytest.mark.parametrize(
    ("rest", "cause"),
    [
        ("--csv letters/1.txt letters/2.txt", "first of several inputs"),
        ("--csv tables/a.csv tables/b.csv", "first of several inputs"),
        ("letters/1.txt --report letters/../letters/1.txt", "among the inputs"),
        ("letters --csv letters/3.csv", "among the inputs"),
        ("letters --word-list words.csv --csv words.csv", "among the inputs"),
        ("letters/1.txt --csv letters/2.txt", "not a CSV file"),
        ("letters --report essay.html", "not a whowrote report"),
        ("letters --report out --csv ./out", "both name"),
        ("letters --csv missing/out.csv", "Make its folder"),
        ("letters --csv tables", "cannot be written"),
    ],
)
def test_a_bad_output_is_refused_before_any_text_is_read(rest, cause, capsys, monkeypatch):
    monkeypatch.setattr(attribute, "study_from", lambda *_: pytest.fail("the analysis began"))
    assert main(["attribute", "known", *rest.split()]) == 1
    assert cause in capsys.readouterr().err
    assert on_disk() == FILES


@pytest.mark.parametrize(
    "command",
    [
        f"{ATTRIBUTE} --csv out.txt --report out.html",
        "frequencies known --stylo table.txt",
        "map known letters --gephi edges",
    ],
)
def test_a_command_replaces_its_own_earlier_output(command):
    assert [main(command.split()), main(command.split())] == [0, 0]


def test_a_study_is_saved_over_nothing_but_a_project():
    study = whowrote.load("known")
    study.save("mine.zip")
    study.save("mine.zip")
    with pytest.raises(whowrote.WhowroteError, match="not a whowrote project"):
        study.save("essay.html")
    assert Path("essay.html").read_text("utf-8") == FILES["essay.html"]


@posix_only
def test_a_link_to_an_input_is_an_input(capsys):
    Path("out.csv").symlink_to("letters/1.txt")
    assert main([*ATTRIBUTE.split(), "--csv", "out.csv"]) == 1
    assert "among the inputs" in capsys.readouterr().err


def test_escape_codes_in_a_project_do_not_reach_the_terminal(capsys):
    code = "\x1b]0;title\x07\x9b"
    entry = {"file": "a.txt", "role": "known", "author": f"A{code}", "title": f"T{code}", "name": f"N{code}"}
    index = {"format": "whowrote-project", "version": 1, "settings": {"preset": "stylo"}, "texts": [entry]}
    Path("mine.zip").write_bytes(zipped({"whowrote.json": json.dumps(index), "a.txt": f"Some {code} words."}))
    assert main(["text", "mine.zip"]) == 0
    printed = "".join(capsys.readouterr())
    assert "words" in printed
    assert not set("\x1b\x07\x9b") & set(printed)


@posix_only
def test_a_write_that_fails_keeps_the_earlier_file_and_says_why():
    Path("out.csv").write_text("earlier", "utf-8")
    limit = "import resource; sys.dont_write_bytecode = True; resource.setrlimit(resource.RLIMIT_FSIZE, (20, 20))"
    for flag, file in ("--csv out.csv", os.devnull), ("", "printed"):
        with Path(file).open("w") as output:
            ended = in_a_process(f"{ATTRIBUTE} {flag}", limit, stdout=output)
        assert ended.returncode == 1
        assert ended.stderr.endswith(
            "cannot be written: File too large. Free some space, or write it to another disk.\n"
        )
    Path("printed").unlink()
    assert on_disk() == FILES | {"out.csv": "earlier"}


@posix_only
def test_files_are_written_with_standard_output_closed():
    ended = in_a_process(f"{ATTRIBUTE} --csv out.csv", preexec_fn=lambda: os.close(1))
    assert (ended.returncode, "Traceback" in ended.stderr) == (0, False)
    assert "Ben" in Path("out.csv").read_text("utf-8")


@posix_only
def test_ctrl_c_during_the_imports_is_a_plain_stop():
    hook = "import signal; sys.addaudithook(lambda event, what: (event, what[:1]) == ('import', ('numpy',)) and "
    ended = in_a_process(ATTRIBUTE, hook + "signal.raise_signal(signal.SIGINT))")
    assert (ended.returncode, ended.stderr) == (130, "whowrote: Stopped.\n")
