"""Plays, divisions, variants and printed lines."""

import pytest

from specimens import epub, tei
from whowrote.ingest import read_files, read_text
from whowrote.ingest.asides import recurring
from whowrote.ingest.cleanup import divisions_of


def speech(words):
    return f"<sp><speaker>ANN.</speaker><stage>Aside.</stage>{words}</sp>"


PLAY = f"""<TEI><text><front><div type="dedication"><p>To my lord.</p></div>
<castList><castItem>Ann, a pilot</castItem></castList><div type="prologue"><head>Prologue</head><l>Hear us.</l></div>
</front><body><div type="act" n="I"><head>Actus primus</head>
<div type="scene"><stage>Enter Ann.</stage>{speech("<l>The tide<stage>Bows.</stage>is out,</l><l>and far.</l>")}</div>
<div type="scene">{speech("<p>We walk.</p>")}{speech("<p>We “wade” -- slowly.</p>")}</div></div>
<div type="act" n="II"><div type="scene"><stage>A dumb show.</stage></div>
<div type="scene">{speech("<p>It turns.</p>")}</div><trailer>Finis.</trailer></div></body></text></TEI>"""


def document(data, name="a.xml"):
    (found,) = read_files([(name, data)]).documents
    return found


def test_a_play_gives_its_spoken_words():
    play = document(PLAY.encode())
    assert play.text == 'Hear us.\n\nThe tide is out, and far.\n\nWe walk.\n\nWe "wade"—slowly.\n\nIt turns.'
    assert "stage" in [removal.kind for removal in play.removed]


@pytest.mark.parametrize("clean", [True, False])
def test_divisions_are_found_again_from_the_source_alone(clean):
    source = document(PLAY.encode()).source
    text = read_text(source, clean=clean).text
    assert [(label, text[start : start + 7]) for label, start in divisions_of(source, clean=clean)] == [
        ("Prologue", "Hear us"),
        ("Act I, scene 1", "The tid"),
        ("Act I, scene 2", "We walk"),
        ("Act II, scene 2", "It turn"),
    ]
    assert "§" not in text


def test_marks_of_divisions_are_not_recurring_lines():
    sources = [f"⟦§ Act 1, scene 1⟧\n\n{words * 20}" for words in ("The tide is out. ", "We walk home. ")]
    assert recurring(sources) == [((), []), ((), [])]


def test_chapters_keep_their_headings():
    novel = document(tei('<div type="chapter"><head>Ebb</head><p>Out.</p></div><div type="chapter"><p>In.</p></div>'))
    assert (novel.text, divisions_of(novel.source)) == ("Ebb\n\nOut.\n\nIn.", (("Chapter 1", 0), ("Chapter 2", 11)))
    book = document(epub("<h1>Ebb</h1><p>Out.</p>", f"<p>{'In. ' * 20}</p>"), "a.epub")
    assert divisions_of(book.source) == (("Ebb", 0), ("Part 2", 11))


@pytest.mark.parametrize(
    "apparatus",
    [
        "<lem>low</lem><rdg>slow</rdg>",
        "<rdg>slow</rdg><rdg>law</rdg><lem>low</lem>",
        "<rdg>low</rdg><rdg>slow</rdg>",
        "<rdgGrp><rdg>slow</rdg></rdgGrp><lem>l<app><rdg>a</rdg><lem>o</lem></app>w</lem><rdg>law</rdg>",
    ],
)
def test_one_reading_of_an_apparatus_is_kept(apparatus):
    assert document(tei(f"<p>A <app>{apparatus}</app> tide.</p>")).text == "A low tide."


@pytest.mark.parametrize(
    "broken",
    [
        "har-<lb/>\nbour",
        "har-<pb/>bour",
        'har-<lb/>\n<pb n="2"/><fw>Tides</fw><lb/>\nbour',
        'har<lb break="no"/>\n<pb/><fw>Tides</fw><lb/>bour',
        "har¬<lb/><note>A port.</note><lb/><cb/>bour",
        "har⸗<lb/>bour",
    ],
)
def test_words_are_whole_across_lines_and_pages(broken):
    assert document(tei(f"<p>The {broken} is<lb/><pb/><lb/>dry.</p>")).text == "The harbour is dry."
