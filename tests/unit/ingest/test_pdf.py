"""Encrypted PDFs, and scripts that are not drawn in the order in which they are spelt."""

import random
from pathlib import Path

import pytest
from hypothesis import given, strategies as st

from specimens import drawn, encrypted, pdf
from whowrote.ingest import read_files
from whowrote.ingest.formats.pdf.pages import running_text
from whowrote.ingest.formats.pdf.typesetting import Glyph, in_reading_order

SENTENCE = "Le café était déjà fermé quand elle est arrivée à la gare avec sa sœur aînée."


def read(data):
    reading = read_files([("a.pdf", data)])
    return [document.text for document in reading.documents] + [finding.code for finding in reading.skipped]


def test_a_locked_pdf_is_refused_unless_its_password_is_blank():
    assert read(encrypted(pdf([[SENTENCE]]))) == [SENTENCE]
    assert read(encrypted(pdf([[SENTENCE]]), "secret")) == ["password"]


def test_aes():
    """These are `pdf([[SENTENCE]])` as qpdf encrypts it with AES-256, which pypdf alone cannot."""
    assert read(Path(__file__).with_name("aes_secured.pdf").read_bytes()) == [SENTENCE]
    assert read(Path(__file__).with_name("aes_locked.pdf").read_bytes()) == ["password"]


def spelt(text, commands):
    return f"/Span <</ActualText <FEFF{text.encode('utf-16-be').hex()}>>> BDC {commands} EMC"


@pytest.mark.parametrize(
    ("letters", "commands", "expected"),
    [
        ("िकतनाब", f"{spelt('कि', '(ab) Tj')} (cefe) Tj", "किताबा"),
        ("שלוםעי", "(dcba) Tj ET BT 75 700 Td (1990) Tj ET BT 100 700 Td (dcfe) Tj", "עיום 1990 שלום"),
        ("שלום", "(.dcba New York 3.5% dcba dcba) Tj", "שלום שלום New York 3.5% שלום."),
        ("שלום", "(Is it not dcba dab, or is it) Tj", "Is it not לשם שלום, or is it"),
        ("שלוםעי", "-1 0 0 1 200 700 Tm (abcd efcd) Tj", "שלום עיום"),
        ("سلام", f"(d) Tj {spelt('لا', '(b) Tj')} (a) Tj", "سلام"),
        ("אבָ", "[(c) 500 (ab)] TJ", "באָ"),
        ("어제저녁", "[-1000 ( )] TJ 0 0 Td [(ab) -500 (cd)] TJ", "어제 저녁"),
        ("他说好", '[-1000 (") -500 (")] TJ 0 0 Td [(ab) -500 (c)] TJ', '他说"好"'),
        ("他说好", "(abc) Tj 0.3 0 Td (abc) Tj", "他说好"),
        ("शामहल", "(abc) Tj 0 -14 Td 3 Tw (dc de) Tj", "शाम हम हल"),
    ],
    ids=[
        "cluster",
        "words",
        "mixed",
        "quoted",
        "ocr",
        "ligature",
        "mark",
        "spaces last",
        "quotes first",
        "bold",
        "lines",
    ],
)
def test_glyphs_are_read_as_spelt(letters, commands, expected):
    assert read(drawn([f"BT /F1 10 Tf 50 700 Td {commands} ET"], letters)) == [expected]


@given(st.lists(st.sampled_from(["שלום", "עולם,", "12", "3.5"]), max_size=9), st.integers())
def test_a_right_to_left_line_may_be_drawn_in_any_order(words, seed):
    words = ["אב", *words]
    shown = " ".join(word if word.isascii() else word[::-1] for word in reversed(words))
    glyphs = [Glyph(letter, 5 * place, 5 * place + 5, 0, 10) for place, letter in enumerate(shown)]
    random.Random(seed).shuffle(glyphs)
    assert "".join(text for text, _ in in_reading_order(glyphs)) == " ".join(words) + "\n"


def test_korean_words_broken_at_line_ends():
    assert running_text(["어제 저녁에 갔고 저녁", "에 다시 그 강에 또", "가서 배를 다 보았다"]).split() == [
        *("어제", "저녁에", "갔고", "저녁에", "다시", "그", "강에", "또", "가서", "배를", "다", "보았다")
    ]
