import textwrap
import unicodedata

import pytest
from hypothesis import given, settings, strategies as st

from whowrote.ingest import read_text

untidy = st.text("ae1 \n\r\t-–—_.…'`\"“’é\u0301\xad\u200b\u200d\xa0ﬁ我ｶﾞ\u0915\x0c", max_size=30)


def cleaned(text):
    return read_text(text).text


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        *(
            (f"yes{dash}no", "yes—no")
            for dash in ("--", " -- ", " - ", "–", " – ", " — ", "----", " -\n", "\n- ", "——")
        ),
        ("a well-known pre- and post-war -5", "a well-known pre- and post-war -5"),
        ("1914–18, 1914-18", "1914-18, 1914-18"),
        ("so… «oui» „ja“ ‘it’s’ ``so''", 'so... "oui" "ja" \'it\'s\' "so"'),
        ("_very_ _un_likely", "very unlikely"),
        ("\ufeffﬁ\xadne\u200b\xa0 cafe\u0301 dif\xad\nfer", "fine café differ"),
        ("a well-\nknown pre-\nand post-war har¬\nbour", "a well-known pre- and post-war harbour"),
        ("\x1b[32mgreen\x1b[0m", "green"),
        *((f"one{end}two{end}{end} {end}three", "one two\n\nthree") for end in ("\n", "\r\n", "\r\r\n", "\r")),
        ("今天早上\n我们，\n去了\n\n河边", "今天早上我们，去了\n\n河边"),
        ("한국어\n문장", "한국어 문장"),
        ("می\u200cروم a\u200cb", "می\u200cروم ab"),
        ("\n\n\none\n\n\n\n\ntwo\n\n\n", "one\n\ntwo"),
        ("• one\n\n\uf0b7\ttwo", "one\n\ntwo"),
        ("x² ½ ﻻ", "x² ½ لا"),
    ],
)
def test_typography_is_levelled(source, expected):
    assert cleaned(source) == expected


def test_text_copied_from_print_loses_its_line_end_hyphens():
    copied = "A well-known harbour.\n" + "The har-\nbour is well-\nknown.\n" * 5
    assert cleaned(copied) == "A well-known harbour." + " The harbour is well-known." * 5


def test_long_lines_are_paragraphs():
    line = "A sentence that goes on for a while. " * 4 + "It ends."
    assert cleaned(f"{line}\n{line}") == f"{line}\n\n{line}"


@settings(max_examples=500)
@given(untidy)
def test_cleaning_twice_changes_nothing(source):
    assert cleaned(cleaned(source)) == cleaned(source)


@given(untidy)
def test_normal_forms_agree(source):
    assert cleaned(unicodedata.normalize("NFD", source)) == cleaned(unicodedata.normalize("NFC", source))


@given(st.lists(st.sampled_from(["the", "sea,", "-", "--", "well-known", "“Go”", "12", "…"])), st.integers(12, 60))
def test_wrapping_changes_nothing(words, width):
    line = " ".join(words)
    assert cleaned(textwrap.fill(line, width)) == cleaned(line)


@pytest.mark.parametrize(
    ("start", "end"),
    [
        ("*** START OF THE PROJECT GUTENBERG EBOOK TIDES ***", "*** END OF THE PROJECT GUTENBERG EBOOK TIDES ***"),
        (
            "***START OF THIS PROJECT GUTENBERG\nEBOOK TIDES***\n\nProduced by a\nvolunteer",
            "End of Project Gutenberg's Tides",
        ),
        ("*END*THE SMALL PRINT! FOR ETEXTS*Ver.1*END*", "End of the Project Gutenberg Etext of Tides"),
    ],
)
def test_gutenberg_boilerplate_is_cut(start, end):
    book = f"A Project Gutenberg header\n\n{start}\n\nThe tide came in.\n\n{end}\n\nA licence.\n"
    document = read_text(book)
    assert (document.text, document.removed[0].kind) == ("The tide came in.", "gutenberg")
    assert cleaned(book * 2) == "The tide came in.\n\nThe tide came in."
    assert read_text(book, clean=False).text == book


def test_gutenbergs_bracketed_notes_are_cut():
    book = "[Illustration]\n\nThe tide [sic] came in.\n\n[Footnote 1: See [2],\nbelow.]"
    assert cleaned(f"*** START OF THE PROJECT GUTENBERG EBOOK TIDES ***\n\n{book}") == "The tide [sic] came in."


def test_a_text_about_gutenberg_is_left_whole():
    text = "Produced by hand, books were rare before Gutenberg.\n\nProject Gutenberg is named after him."
    assert cleaned(text) == text
