"""The same choices about files in the library and on the command line."""

import json

import pytest

import whowrote
from scribes import chat, prose
from specimens import delimited
from whowrote import Layout, WhowroteError
from whowrote.__main__ import main

ACCOUNTS = {"Ann": "Ann", "Ben": "Ben", "Cy": "Cy", "owl": "Ben"}


@pytest.fixture(autouse=True)
def files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "chat.txt").write_text(chat(ACCOUNTS))
    (tmp_path / "essays").mkdir()
    for name in ("Ann", "Ben"):
        (tmp_path / "essays" / f"{name}.txt").write_text(prose(name, 1200, "essay"))
    (tmp_path / "t.csv").write_bytes(
        delimited([["Who", "A", "B"], ["Ann", "One two", "x"], ["Ben", "Three four", "y"]])
    )


def run(capsys, *arguments):
    status = main([*arguments, "--json"])
    printed = capsys.readouterr()
    return json.loads(printed.out) if status == 0 else None, printed.err


def test_one_account_of_a_chat_is_questioned_as_a_single_text(capsys):
    (answer,) = whowrote.attribute("chat.txt", account="Owl").results
    assert (answer.name, answer.words, answer.candidates[0].author) == ("owl", 1200, "Ben")
    assert sorted(candidate.author for candidate in answer.candidates) == ["Ann", "Ben", "Cy"]
    assert run(capsys, "attribute", "chat.txt", "--account", "owl")[0]["results"] == [
        json.loads(whowrote.to_json(answer))
    ]


def test_an_accounts_messages_stay_in_order_whatever_it_was_loaded_from():
    expected = prose("Ben", 1200, "owl").split()
    for known in ("chat.txt", whowrote.load("chat.txt")):
        assert whowrote.load(known, account="owl").questioned[0].document.text.split() == expected


def test_an_account_is_taken_from_the_questioned_texts_if_there_are_any():
    known = {"Ann": "essays/Ann.txt", "Ben": "essays/Ben.txt"}
    assert [text.document.title for text in whowrote.load(known, "chat.txt").questioned] == list(ACCOUNTS)
    study = whowrote.load(known, "chat.txt", account="Ben")
    assert ([text.document.title for text in study.questioned], sorted(study.corpus.authors)) == (
        ["Ben"],
        ["Ann", "Ben"],
    )
    with pytest.raises(WhowroteError, match="“Cy” and “owl”"):
        whowrote.load(known, "chat.txt", account="Di")


def test_a_chat_under_one_name_gives_only_that_senders_words():
    assert sum(text.words for text in whowrote.load({"ann": "chat.txt"}).corpus.texts) == 1200
    with pytest.raises(WhowroteError, match="a chat among"):
        whowrote.load({"Di": "chat.txt"})


def test_files_without_authors_are_refused_once_with_the_remedy(capsys):
    result, message = run(capsys, "validate", "essays")
    assert result is None
    assert "“Ann.txt” and “Ben.txt” have no author" in message and "--author-from" in message
    assert sorted(whowrote.load("essays", layout=Layout(author_from="name")).corpus.authors) == ["Ann", "Ben"]
    assert run(capsys, "attribute", "essays", "chat.txt", "--author-from", "name", "--account", "owl")[0]


def test_a_guess_is_noted_only_where_authors_matter(tmp_path):
    (tmp_path / "essays").rename("Spring")
    (finding,) = whowrote.load("Spring").findings
    assert "“Spring”" in finding.message and "name gives “Ann”" in finding.message
    assert whowrote.load({"Ann": "Spring"}).findings == ()
    assert "assumed-author" not in [finding.code for finding in whowrote.load("chat.txt", "Spring").findings]


def test_flags_name_a_tables_columns(capsys):
    assert "“Who”, “A” and “B”" in run(capsys, "text", "t.csv")[1]
    assert "--author-column" in run(capsys, "validate", "t.csv", "--text-column", "A")[1]
    result, notes = run(capsys, "text", "t.csv", "--text-column", "A", "--author-column", "Who", "--title-column", "B")
    found = [(document["author"], document["title"], document["text"]) for document in result["documents"]]
    assert (found, notes) == ([("Ann", "x", "One two"), ("Ben", "y", "Three four")], "")


def test_a_chat_in_a_string_is_read_as_its_file_would_be(tmp_path):
    export = chat({"Ann": "Ann", "Ben": "Ben"}, words=300)
    (tmp_path / "chat.txt").write_text(export)
    from_string, from_file = (
        [(text.document.author, text.document.text) for text in whowrote.load(given).corpus.texts]
        for given in (export, tmp_path / "chat.txt")
    )
    assert from_string == from_file
    assert whowrote.load({"Ben": export}).corpus.authors == ("Ben",)
    assert not any("18:12" in text or "Ben:" in text for _, text in from_string)
