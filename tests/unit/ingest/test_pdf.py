"""Encrypted PDFs, what stands around the text, and scripts that are not drawn in the order in which they are spelt."""

import random
from pathlib import Path

import pytest
from hypothesis import given, strategies as st

from specimens import drawn, pdf
from whowrote.ingest import read_files
from whowrote.ingest.formats.pdf.pages import running_text
from whowrote.ingest.formats.pdf.typesetting import Glyph, in_reading_order

SENTENCE = "Le café était déjà fermé quand elle est arrivée à la gare avec sa sœur aînée."


def read(data):
    reading = read_files([("a.pdf", data)])
    return [document.text for document in reading.documents] + [finding.code for finding in reading.skipped]


def test_a_locked_pdf_is_refused_unless_its_password_is_blank():
    """These are `pdf([[SENTENCE]])` as qpdf encrypts it with AES-256."""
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
    assert ["".join(text for text, _ in row.runs) for row in in_reading_order(glyphs)] == [" ".join(words)]


def test_korean_words_broken_at_line_ends():
    assert running_text(["어제 저녁에 갔고 저녁", "에 다시 그 강에 또", "가서 배를 다 보았다"]).split() == [
        *("어제", "저녁에", "갔고", "저녁에", "다시", "그", "강에", "또", "가서", "배를", "다", "보았다")
    ]


BODY = [
    "We left the harbour at noon and sailed along",
    "the coast until the light began to fail and",
    "the wind dropped to nothing at all.",
]


def placed(*lines):
    """A page's commands from (height, type size, text)."""
    return " ".join(f"BT /F1 {size} Tf 72 {y} Td <{text.encode('cp1252').hex()}> Tj ET" for y, size, text in lines)


def flat(data):
    return [" ".join(text.split()) for text in read(data)]


def test_accents_that_are_drawn_apart_join_their_letters():
    commands = r"[(Die B) -110 (\250) 445 (ucher, caf) -110 (\264) 445 (e, c) 420 (\270) -87 (a, it\264s)] TJ"
    assert read(drawn([f"BT /F1 10 Tf 50 700 Td {commands} ET"])) == ["Die Bücher, café, ça, it's"]


@pytest.mark.parametrize("shift", [0, 0.3, 0.6])
@pytest.mark.parametrize("stroke", ["(Very bold) Tj", "[(V) 20 (ery)] TJ ( b) Tj (o) Tj (l) Tj (d) Tj () Tj"])
def test_overprinted_bold_is_read_once(stroke, shift):
    commands = f"BT /F1 10 Tf 50 700 Td {stroke} {shift} 0 Td {stroke} 45 0 Td (words) Tj ET"
    assert read(drawn([commands])) == ["Very bold words"]


@pytest.mark.parametrize("turn", ["1 0 0 1 0 0", "0 1 -1 0 842 0"])
def test_a_notes_mark_goes_and_a_power_stays(turn):
    def raised(number):
        return f"/F1 7 Tf 4.5 Ts ({number}) Tj /F1 12 Tf 0 Ts"

    commands = f"/F1 12 Tf 50 500 Td (We left at noon.) Tj {raised(14)} ( It held 3 m) Tj {raised(2)} ( of sand.) Tj"
    assert read(drawn([f"{turn} cm BT {commands} ET"])) == ["We left at noon. It held 3 m2 of sand."]


@pytest.mark.parametrize("head", [(800, 11, "Lee 1"), (795, 11, "A study of tides"), (40, 8, "Page 1 of 1")])
def test_one_page_loses_its_running_head(head):
    page = placed(*((760 - 14 * n, 11, line) for n, line in enumerate(BODY)), head)
    (document,) = read_files([("a.pdf", drawn([page]))]).documents
    assert (document.text, [removal.kind for removal in document.removed]) == (" ".join(BODY), ["margins"])


@pytest.mark.parametrize("first", [(790, 16, "Tides"), (790, 11, "Dear Bo,"), (750, 11, "Tides")])
def test_a_title_or_a_greeting_is_no_running_head(first):
    page = placed(first, *((700 - 14 * n, 11, line) for n, line in enumerate(BODY)))
    assert flat(drawn([page])) == [" ".join([first[2], *BODY])]


@pytest.mark.parametrize("form", ["{0} {1}", "{1} {0}"])
@pytest.mark.parametrize("step", [1, 5])
def test_line_numbers_are_left_out(step, form):
    lines = [
        f"{word} of us rowed on"
        for word in [
            "Each",
            "One",
            "Two",
            "Six",
            "Ten",
            "Few",
            "All",
            "Some",
            "None",
            "Most",
            "Many",
            "Both",
            "Half",
            "Any",
            "Five",
        ]
    ]
    numbered = [line if n % step else form.format(n + 40, line) for n, line in enumerate(lines, 1)]
    assert flat(pdf([numbered])) == [" ".join(lines)]


def test_numbers_that_start_lines_by_chance_stay():
    lines = ["We were", "12 in the boat and", "13 by night, in", "1990 or so."]
    assert flat(pdf([lines])) == [" ".join(lines)]


def test_a_librarys_cover_sheet_and_stamps_are_left_out():
    stamp = ["This content downloaded from 192.0.2.1 on Monday", "All use subject to the terms"]
    cover = ["On Tides", "Stable URL: https://example.org/stable/1"]
    assert flat(pdf([cover + stamp, BODY + stamp])) == [" ".join(BODY)]


@pytest.mark.parametrize("space", [" ", "\x03", "¤"])
def test_fonts_that_shift_their_letters_are_refused(space):
    shifted = ["".join(chr(ord(c) - 29) if c.isalpha() else space for c in line) for line in BODY * 3]
    assert read(pdf([shifted])) == ["garbled"]
    assert flat(pdf([BODY, shifted, ["It was dark."]])) == [" ".join([*BODY, "It was dark."]), "scanned-pages"]


def test_a_note_under_the_first_of_two_columns_is_left_out():
    page = placed((700, 11, BODY[0]), (686, 11, BODY[1]), (200, 8, "1 See the log."), (700, 11, " " * 90 + BODY[2]))
    assert flat(drawn([page])) == [" ".join(BODY)]


def test_many_broken_words_that_occur_nowhere_else_are_rejoined():
    words = "har-bour fer-ry sail-or rig-ging bar-rel lan-tern cap-tain com-pass tim-ber pas-sage wea-ther"
    lines = words.replace("-", "-\n").split("\n")
    assert flat(pdf([lines])) == [words.replace("-", "")]


def test_a_capitals_accent_is_raised_and_drawn_first():
    commands = r"(Un) Tj 17 2.5 Td (\264) Tj -1.5 -2.5 Td (Etat libre) Tj"
    assert read(drawn([f"BT /F1 10 Tf 50 700 Td {commands} ET"])) == ["Un État libre"]
