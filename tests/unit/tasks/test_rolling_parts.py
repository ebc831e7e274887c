import pytest

import whowrote
from scribes import printed, text_of
from whowrote.text.divisions import divisions_in

KNOWN = {writer: [printed(writer, 2000, work) for work in (0, 1)] for writer in ("Ann", "Ben", "Cy")}
SCENES = [("Ann", 600), ("Ann", 400), ("Cy", 700), ("Ben", 500)]


def book(headings):
    scenes = (printed(writer, words, 2 + at) for at, (writer, words) in enumerate(SCENES))
    return "\n\n".join(f"{heading}\n\n{scene}" for heading, scene in zip(headings, scenes, strict=True))


@pytest.mark.parametrize("method", ["delta", "cosine-delta", "markov", "hapax", "imposters"])
def test_any_method_finds_the_change(method):
    result = whowrote.rolling(KNOWN, f"{printed('Ann', 6000, 2)} {printed('Cy', 6000, 2)}", method=method)
    assert result.method.name == method
    assert [one.author for one in result.segments] == ["Ann", "Cy"]
    assert result.segments[0].end == pytest.approx(6000, abs=510)


def test_a_windows_score_is_that_of_the_words_around_it():
    study = whowrote.load(KNOWN, printed("Ann", 3000, 2), method="delta")
    result = whowrote.rolling(study, window=750)
    around = "".join(window.text for window in result.windows[3:6])
    scores = {one.author: one.score for one in whowrote.attribute(study, around).results[0].candidates}
    assert result.windows[4].scores == pytest.approx([scores[author] for author in result.authors], abs=1e-4)


@pytest.mark.parametrize("options", [{}, {"method": "delta"}, {"ignore_punctuation": True}])
def test_each_scene_is_scored_by_itself(options):
    source = book(f"⟦§ Scene {number}⟧" for number in "1234")
    result = whowrote.rolling(KNOWN, source, divisions=True, **options)
    found = [(one.label, one.author, one.end - one.start) for one in result.segments]
    assert found == [(f"Scene {at}", *scene) for at, scene in enumerate(SCENES, 1)]
    assert result.sentence.startswith("Of 4 parts of the text, 2 are most like Ann")
    assert result.to_frame()["part"].tolist() == [label for label, _, _ in found]


def test_a_copied_scene_counts_for_nobody():
    source = book(f"⟦§ {number}⟧" for number in "1234") + f"\n\n⟦§ 5⟧\n\n{KNOWN['Ben'][0][:3000]}"
    last = whowrote.rolling(KNOWN, source, divisions=True).segments[4:]
    assert [(one.label, one.author) for one in last if one.end - one.start > 5] == [("5", None)]
    assert last[0].copied


@pytest.mark.parametrize(
    ("headings", "labels"),
    [
        (["CHAPTER I.", "Chapter 2: Home", "Drittes Kapitel", "第四章"], ["CHAPTER I", "Chapter 2: Home"]),
        (["ACT I\n\nSCENE I", "SCENE II", "ACT II\n\nSCENE I", "Epilogue"], ["ACT I, SCENE I", "ACT I, SCENE II"]),
        (["I\n\nII\n\nIII\n\nIV\n\nI", "II", "III", "IV"], ["I", "II"]),
    ],
)
def test_headings_divide_a_plain_text(headings, labels):
    found = divisions_in(text_of(book(headings)), True)
    assert len(found) == 4
    assert [label for label, _ in found[:2]] == labels


def test_a_sentence_is_no_heading_and_the_remedy_is_given():
    source = book(["Chapter 2 was the best of them.", "Act now", "Part of it was lost.", "the 5"])
    with pytest.raises(whowrote.WhowroteError, match="heading"):
        whowrote.rolling(KNOWN, source, divisions=True)


@pytest.mark.parametrize("options", [{"window": 5}, {"window": "500"}, {"window": 500, "divisions": True}])
def test_a_bad_window_is_refused(options):
    with pytest.raises(whowrote.WhowroteError, match="indow"):
        whowrote.rolling(KNOWN, printed("Ann", 500, 2), **options)
