import json
import re

import pytest

import whowrote
from scribes import printed
from whowrote.__main__ import main


def unpunctuated(text):
    return re.sub(r"[,.;]", "", text)


def known(treat):
    """Only Ben's texts come from the other source."""
    works = {writer: [printed(writer, 1500, work) for work in (0, 1)] for writer in ("Ann", "Ben", "Cy")}
    return works | {"Ben": [*map(treat, works["Ben"])]}


def codes(result):
    return [finding.code for finding in result.findings]


@pytest.mark.parametrize("treat", [str.upper, unpunctuated])
def test_a_shared_source_does_not_win_the_verdict(treat):
    result = whowrote.attribute(known(treat), {"Letter": treat(printed("Ann", 1000, 2))})
    assert result.results[0].candidates[0].author == "Ann"
    (finding,) = [finding for finding in result.findings if finding.code == "levelled"]
    assert "texts by Ben, and Letter" in finding.message


@pytest.mark.parametrize("treat", [str.lower, str.upper])
def test_the_scores_are_those_of_texts_which_were_all_alike(treat):
    """But for Ben's lower case, which the text lacks: it counts once against him. Capitals are a source's doing."""
    asked = printed("Ann", 1000, 2)
    mixed = whowrote.attribute(known(treat), asked).results[0]
    alike = whowrote.attribute(known(str), asked, ignore_case=True)
    assert "levelled" not in codes(alike)
    assert "ignored-settings" not in codes(alike)
    split, even = ({one.author: one.score for one in answer.candidates} for answer in (mixed, alike.results[0]))
    assert (split["Ann"], split["Cy"]) == (even["Ann"], even["Cy"])
    assert split["Ben"] < even["Ben"] if treat is str.lower else split["Ben"] == even["Ben"]
    assert mixed.error_rate == alike.results[0].error_rate


def test_one_odd_text_in_a_batch_changes_no_other_answer():
    plain, study = printed("Ann", 1000, 2), whowrote.load(known(str))
    batch = whowrote.attribute(study, {"Plain": plain, "Odd": unpunctuated(printed("Cy", 1000, 2))})
    answers = {answer.name: answer for answer in batch.results}
    assert answers["Plain"] == whowrote.attribute(study, {"Plain": plain}).results[0]
    assert answers["Odd"].candidates[0].author == "Cy"


def test_evidence_and_rolling_weigh_the_levelled_text_and_show_the_original():
    source = printed("Ann", 1500, 2) + " " + printed("Cy", 1500, 2)
    study = whowrote.load(known(unpunctuated), source)
    scores = {one.author: one.score for one in whowrote.attribute(study).results[0].candidates}
    evidence, rolling = whowrote.evidence(study, first="Ann", second="Cy"), whowrote.rolling(study)
    assert evidence.difference == pytest.approx(scores["Ann"] - scores["Cy"], abs=1e-4)
    assert "".join(stretch.text for stretch in evidence.stretches) == source
    assert "".join(window.text for window in rolling.windows) == source
    assert [segment.author for segment in rolling.segments] == ["Ann", "Cy"]
    assert rolling.segments[0].end == pytest.approx(1500, abs=260)
    assert "levelled" in set(codes(evidence)) & set(codes(rolling))


def test_validation_is_not_flattered_by_a_source():
    """All three write alike, so only the source could tell Ben's texts."""
    works = {writer: [printed("Ann", 1500, (writer, work)) for work in range(3)] for writer in ("Ann", "Ben", "Cy")}
    tested = whowrote.validate(works | {"Ben": [*map(str.upper, works["Ben"])]}, words=250)
    assert sum(cell.share for cell in tested.confusion if cell.author == cell.given == "Ben") < 0.8


def test_other_methods_are_warned_and_can_be_told_to_level(tmp_path, capsys):
    for writer, works in known(unpunctuated).items():
        for number, work in enumerate(works):
            (tmp_path / "known" / writer).mkdir(parents=True, exist_ok=True)
            (tmp_path / "known" / writer / f"{number}.txt").write_text(work, "utf-8")
    (tmp_path / "letter.txt").write_text(printed("Ann", 1000, 2), "utf-8")

    def run(*flags):
        main(["attribute", str(tmp_path / "known"), str(tmp_path / "letter.txt"), "--method=markov", "--json", *flags])
        result = json.loads(capsys.readouterr().out)
        return {finding["code"] for finding in result["findings"]}, result["results"][0]["candidates"]

    (warned, before), (unwarned, after) = run(), run("--ignore-punctuation")
    assert warned - unwarned == {"mixed-sources"}
    assert unwarned <= warned
    assert before != after


def test_old_spelling_neither_wins_marlowe_for_fletcher_nor_hides_his_hand(shared):
    study = whowrote.load(shared / "corpora/plays.zip")
    plays = {text.document.title: text.document for text in study.questioned}
    edward, henry = (next(plays[title] for title in plays if name in title.lower()) for name in ("edward", "henry"))
    assert whowrote.attribute(study, edward).results[0].verdict is None
    assert {"Fletcher", "Shakespeare"} <= {segment.author for segment in whowrote.rolling(study, henry).segments}
