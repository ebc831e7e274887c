"""The manual's commands and programs run as they are printed."""

import re
import shlex
import shutil
from pathlib import Path

import pytest

import whowrote
from scribes import chat, printed
from specimens import in_every_format, zipped
from whowrote.__main__ import main

ROOT = Path(__file__).parents[2]
PAGES = ["README.md", *(f"docs/{name}.md" for name in ("authors", "command-line", "inputs", "levelling"))]
PAGES += [f"docs/{name}.md" for name in ("library", "project-file", "toolbox")]


def works(folder, authors, titles=("one", "two")):
    return {f"{folder}/{by}/{title}.txt": printed(by, 400, f"{folder} {title}") for by in authors for title in titles}


@pytest.fixture(scope="module")
def desk(tmp_path_factory):
    """Every file that the examples name."""
    folder, letter = tmp_path_factory.mktemp("desk"), printed("Ann", 400, "letter")
    files = {
        **{name: text for own in ("known", "corpus", "earlier") for name, text in works(own, ["Ann", "Ben"]).items()},
        **works("novels", ["Austen", "Brontë", "Dickens"], "abcdefgh"),
        **works("study/primary_set", ["Ann", "Ben"]),
        **dict.fromkeys(["letter.txt", "another.txt", "letters/a.txt", "study/secondary_set/Ann_a.txt"], letter),
        **dict.fromkeys(["letter.docx", "other.docx", "essay.docx"], in_every_format([letter])["docx"]),
        **dict.fromkeys(["first.txt", "diary/May.txt"], printed("Ann", 400, "diary")),
        "second.txt": letter,
        "submissions.zip": zipped(works("new", ["Ann", "Ben"], ["final"])),
        "chat.txt": chat({"Ann": "Ann", "Ben": "Ben", "owl": "Ben"}, words=400),
    }
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content.encode() if isinstance(content, str) else content)
    whowrote.load(folder / "known", letter).save(folder / "project.whowrote.zip")
    table = whowrote.stylo_table(whowrote.frequencies({by: printed(by) for by in ("Ann", "Ben", "disputed")}))
    for name in ("table.txt", "primary.txt", "secondary.txt"):
        (folder / name).write_text(table, "utf-8")
    return folder


@pytest.mark.parametrize("chapter", PAGES)
def test_the_examples_run(chapter, desk, tmp_path, monkeypatch):
    monkeypatch.chdir(shutil.copytree(desk, tmp_path / "desk"))
    manual = (ROOT / chapter).read_text("utf-8")
    commands = re.findall(r"^whowrote ([a-z]+ [^|\n]*)", "".join(re.findall(r"(?s)```sh\n(.*?)```", manual)), re.M)
    programs = re.findall(r"(?s)```python\n(.*?)```", manual)
    assert commands or programs
    assert [command for command in commands if main(shlex.split(command, comments=True)) != 0] == []
    exec("".join(programs), {})
