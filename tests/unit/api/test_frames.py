import numpy as np
import pandas as pd
import pytest

import whowrote
from scribes import printed

WRITERS = ("Ann", "Ben", "Cy")
KNOWN = {writer: [printed(writer, 600, work) for work in (0, 1)] for writer in WRITERS}
ASKED = {"Z letter": printed("Cy", 500, 2), "A letter": printed("Ann", 500, 2)}
FRAME = pd.DataFrame([(writer, work) for writer in WRITERS for work in KNOWN[writer]], columns=["author", "text"])


def rankings(*arguments, **options):
    return [(answer.name, answer.candidates) for answer in whowrote.attribute(*arguments, **options).results]


@pytest.mark.parametrize(
    "known",
    [
        FRAME,
        FRAME.set_index("author"),
        FRAME.set_index("author")["text"],
        FRAME.rename(columns={"author": "Student name", "text": "Essay"}).assign(grade=1),
        FRAME.astype({"author": "category"}),
        pd.Series(FRAME["text"].tolist(), FRAME["author"].tolist()),
        {writer: rows["text"] for writer, rows in FRAME.groupby("author")},
    ],
)
def test_known_texts_in_a_frame_give_the_same_answer(known):
    assert rankings(known, ASKED) == rankings(KNOWN, ASKED)


@pytest.mark.parametrize(
    "asked",
    [pd.Series(ASKED), pd.DataFrame({"text": ASKED}), pd.DataFrame(ASKED.items(), columns=["title", "text"])],
)
def test_each_questioned_row_gets_an_answer_in_order_under_its_name(asked):
    assert rankings(KNOWN, asked) == rankings(KNOWN, ASKED)


def test_short_questioned_rows_are_not_joined_and_are_never_paths():
    asked = pd.DataFrame({"author": "Ann", "text": ["README.md", *(printed("Ann", 20, work) for work in range(7))]})
    assert [name for name, _ in rankings(KNOWN, asked)] == list("01234567")


def test_quotes_and_line_ends_survive():
    source = 'He said, "no";\n\n=then\tleft. ' * 20
    assert whowrote.load(KNOWN, pd.Series([source])).questioned[0].document.text == whowrote.read_text(source).text


def test_numbers_can_be_authors_and_a_missing_text_is_named():
    frame = FRAME.assign(author=[1, 1, 2, 2, 3, 3], text=[*FRAME["text"][:5], np.nan])
    study = whowrote.load(frame)
    assert sorted(study.corpus.authors) == ["1", "2", "3"]
    assert [finding.code for finding in study.findings] == ["empty"]


def test_a_frame_without_authors_or_texts_says_what_to_do():
    with pytest.raises(whowrote.WhowroteError, match="author"):
        whowrote.load(FRAME[["text"]])
    with pytest.raises(whowrote.WhowroteError, match="text"):
        whowrote.load(FRAME[["author"]].assign(year=1900))


def test_the_other_questions_take_frames():
    submissions = pd.DataFrame({"author": ["Ann", "Ben"], "text": [printed("Ann", 600, 2), printed("Cy", 600, 2)]})
    assert sorted(whowrote.check(FRAME, submissions).to_frame()["claimed"]) == ["Ann", "Ben"]
    assert whowrote.link(FRAME).accounts == 3
    compared = whowrote.compare(FRAME["text"][:2], submissions["text"][:1])
    assert (compared.first_words, compared.second_words) == (1200, 600)
