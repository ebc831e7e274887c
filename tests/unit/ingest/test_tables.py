"""A table's columns, and short messages joined into works."""

import random
from datetime import datetime, timedelta

import pytest
from hypothesis import given, strategies as st

from specimens import delimited, mail, mbox
from whowrote.ingest import limits, read_files
from whowrote.results.layout import Layout

PROSE = "The tide was out and we walked across the sand to the wreck."


def read(table, name="a.csv", side="known", **layout):
    return read_files([(name, table.encode() if isinstance(table, str) else table)], layout=Layout(**layout), side=side)


def rows(reading):
    return [(document.author, document.title, document.text) for document in reading.documents]


def test_any_column_can_be_chosen():
    table = "Results\nWho,Surname,What did you do?,Topic,text\nAnn,Lee,One two,Sea,No no"
    reading = read(table, author_column="who+Surname", text_column="What did you do?", title_column="topic")
    assert rows(reading) == [("Ann Lee", "Sea", "One two")]
    assert reading.guess.columns == ("Who", "Surname", "What did you do?", "Topic", "text")
    assert "“Topic”" in read(table, text_column="Essay").skipped[0].message


@pytest.mark.parametrize("header", ["Naam,Opstel", "author,What did you do in 2025?"])
def test_the_only_column_of_prose_is_taken_with_a_note(header):
    reading = read(f"{header}\nAnn,{PROSE}")
    assert rows(reading) == [("Ann", "Row 2", PROSE)]
    assert header.split(",")[1] in reading.guess.notes[0].message


def test_a_column_of_ids_is_not_the_text():
    reading = read(f"text,texts,President\n1789-Lee,{PROSE},Lee")
    assert rows(reading) == [(None, "Row 2", PROSE)]
    assert "“President”" in reading.guess.assumed[0].message


def test_a_first_name_that_two_may_share_is_not_taken_for_an_author():
    reading = read("texts,President,FirstName\nOne two,Lee,John\nThree four,Ray,John")
    assert [document.author for document in reading.documents] == [None, None]
    assert "FirstName" in reading.guess.assumed[0].message


def test_ids_tell_namesakes_apart():
    assert [row[0] for row in rows(read("author,author_id,text\nAnn,1,One\nAnn,2,Two"))] == ["Ann (1)", "Ann (2)"]


def test_entities_are_read_without_tags_too():
    assert rows(read("text\nA &amp; B&#39;s R&D &copy me"))[0][2] == "A & B's R&D &copy me"


def test_excels_unicode_text_under_any_known_headings():
    assert rows(read(f"Student\tEssay\r\nAnn\t{PROSE}\r\n".encode("utf-16"), "a.txt")) == [("Ann", "Row 2", PROSE)]
    assert rows(read(f"Student\tEssay 1\n{PROSE}", "a.txt"))[0][0] is None


def test_empty_rows_share_one_note():
    (finding,) = read("author,text\nAnn,One\n" + "Bo,\n" * 50).skipped
    assert "50 of its 51" in finding.message


def posts(count, stamp="%Y-%m-%dT%H:%M:%SZ", words=9):
    """Each post starts with its number, and they come in any order."""
    times = (datetime(2026, 1, 1) + timedelta(hours=7 * number) for number in range(count))
    found = [["Ann" if n % 2 else "Bo", t.strftime(stamp), f"{n}" + " word" * (words - 1)] for n, t in enumerate(times)]
    random.Random(0).shuffle(found)
    return found


def numbers(reading, author):
    return [int(word) for d in reading.documents if d.author == author for word in d.text.split() if word.isdigit()]


@pytest.mark.parametrize(
    "stamp",
    [
        "%Y-%m-%d %H:%M",
        "%d/%m/%Y %H:%M",
        "%m/%d/%y %I:%M %p",
        "%s",
        "%s000",
        "%d %B %Y %H:%M",
        "%b %d, %Y %I:%M %p",
        "%a %b %d %H:%M:%S +0000 %Y",
    ],
)
def test_short_rows_are_joined_by_sender_and_time(stamp):
    reading = read(delimited([["user", "date", "message"], *posts(600, stamp)]))
    assert numbers(reading, "Ann") == list(range(1, 600, 2))
    assert [len(d.text.split()) for d in reading.documents] == [540] * 10
    assert reading.guess.is_pooled


def test_a_spreadsheets_numbers_for_days_are_dates():
    (work,) = read("author,date,text\nAnn,46085.5,two\nAnn,46084,One", pool=True).documents
    assert (work.title, work.text) == ("2026-03-03 to 2026-03-04, messages 1–2", "One\n\ntwo")


@given(st.lists(st.integers(1, 900), min_size=1, max_size=60))
def test_joining_loses_and_repeats_nothing(lengths):
    table = [["Ann", f"{number}" + " word" * (length - 1)] for number, length in enumerate(lengths)]
    reading = read(delimited([["author", "text"], *table]), pool=True)
    assert [word for d in reading.documents for word in d.text.split()] == " ".join(row[1] for row in table).split()
    assert len({document.name for document in reading.documents}) == len(reading.documents)


def test_a_mailbox_is_joined_likewise():
    box = mbox(*(f"Date: {t}\n".encode() + mail(text, who) for who, t, text in posts(20, "%d %b %Y %H:%M +0100")))
    reading = read(box, "a.mbox")
    assert (len(reading.documents), numbers(reading, "Bo")) == (2, list(range(0, 20, 2)))


@pytest.mark.parametrize(
    ("header", "words", "options", "texts"),
    [
        ("date", 9, {}, 4),
        ("date", 9, {"pool": False}, 60),
        ("date", 150, {}, 60),
        ("date", 150, {"pool": True}, 20),
        ("date", 9, {"side": "questioned"}, 2),
        ("title", 9, {"side": "questioned"}, 60),
    ],
)
def test_when_rows_are_joined(header, words, options, texts):
    assert len(read(delimited([["author", header, "text"], *posts(60, words=words)]), **options).documents) == texts


def test_the_limit_on_texts_counts_works_and_spares_other_files(monkeypatch):
    monkeypatch.setattr(limits, "TEXTS", 10)
    files = [("a.csv", delimited([["author", "date", "text"], *posts(60)])), ("b.txt", b"Words.")]
    assert len(read_files(files).documents) == 5
    reading = read_files(files, layout=Layout(pool=False))
    assert (len(reading.documents), reading.skipped[0].code) == (1, "too-large")


def test_two_exports_of_one_chat_count_it_once():
    lines = [f"0{day}/03/2026, 18:12 - Ann: {day} is the day on which we sail\n" for day in range(1, 7)]
    reading = read_files([("new.txt", "".join(lines[2:]).encode()), ("old.txt", "".join(lines[:4]).encode())])
    assert numbers(reading, "Ann") == [1, 2, 3, 4, 5, 6]
