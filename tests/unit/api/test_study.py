import pytest

from scribes import prose
from whowrote.api.study import load
from whowrote.errors import WhowroteError
from whowrote.ingest import read_text

ANN, BEN, ASKED = prose("Ann", 60), prose("Ben", 60), prose("Ann", 40, work=1)


@pytest.fixture
def folder(tmp_path):
    for path, text in {"Ann/a.txt": ANN, "Ben/b.txt": BEN, "Ben/blank.txt": "", "Cy/c.txt": ASKED}.items():
        (tmp_path / path).parent.mkdir(exist_ok=True)
        (tmp_path / path).write_text(text)
    return tmp_path


def works(study):
    return {author: [text.document.text for text in texts] for author, texts in study.corpus.by_author.items()}


def test_paths_strings_and_documents_give_the_same_corpus(folder):
    for known in (
        {"Ann": ANN, "Ben": [BEN]},
        {"Ann": str(folder / "Ann/a.txt"), "Ben": folder / "Ben"},
        [folder / "Ann", folder / "Ben"],
        [read_text(ANN, author="Ann"), read_text(BEN, author="Ben")],
    ):
        assert works(load(known)) == {"Ann": [ANN], "Ben": [BEN]}


def test_skipped_files_and_idle_exclusions_are_findings(folder):
    study = load(str(folder), folder / "Cy", exclude=["c?", "Dee"])
    assert works(study) == {"Ann": [ANN], "Ben": [BEN]}
    assert study.only_asked().document.name == "c.txt"
    assert [finding.code for finding in study.findings] == ["empty", "nothing-excluded"]


@pytest.mark.parametrize(
    ("known", "questioned", "code"),
    [
        ({}, ASKED, "no-texts"),
        ({"Ann": []}, ASKED, "no-texts"),
        ({"Ann": ANN, " ann": BEN}, ASKED, "same-name"),
        ({"": ANN}, ASKED, "no-name"),
        ({"Ann": " "}, ASKED, "empty"),
        ({"Ann": b"bytes"}, ASKED, "not-a-text"),
        ([ANN, BEN], ASKED, "no-author"),
        ({"Ann": ANN}, "", "empty"),
        ({"Ann": ANN}, [], "no-texts"),
        *(
            ({"Ann": ANN}, path, "not-found")
            for path in ("mystery", "the letter from the attic.txt", "../my old letters")
        ),
    ],
)
def test_refusals(known, questioned, code):
    with pytest.raises(WhowroteError) as refusal:
        load(known, questioned)
    assert refusal.value.code == code


def test_short_texts_and_texts_that_mention_files_are_texts():
    asked = ["It was me.", "Well, I put it all in notes.txt", "今天早上我和朋友一起去河边散步然后买了一些水果"]
    assert [text.document.text for text in load({"Ann": ANN}, asked).questioned] == asked


def test_reference_authors_are_not_candidates():
    corpus = load({"Ann": ANN}, reference={"Ben": BEN}).corpus
    assert (corpus.authors, corpus.comparison[0].document.author) == (("Ann",), "Ben")
    with pytest.raises(WhowroteError, match="both a candidate and a reference"):
        load({"Ann": ANN}, reference={"Ann": BEN})


def test_a_secondary_set_is_questioned_and_never_known(folder):
    (folder / "Ann").rename(folder / "primary_set")
    (folder / "primary_set/a.txt").rename(folder / "primary_set/Ann_A.txt")
    (folder / "Cy").rename(folder / "secondary_set")
    study = load(folder, exclude="Ben")
    assert (works(study), study.only_asked().document.text) == ({"Ann": [ANN]}, ASKED)


def test_a_study_keeps_its_corpus_for_the_next_question():
    study = load({"Ann": ANN, "Ben": BEN})
    assert load(study, ASKED).corpus is study.corpus


def test_asides_are_pointed_out_and_left_out_on_both_sides():
    head = "From the desk of the harbour master\n\n"
    texts = {"Ann": head + ANN, "Ben": BEN}, head + ASKED
    assert [finding.code for finding in load(*texts).findings] == ["recurring"]
    study = load(*texts, leave_out=["recurring"])
    assert (works(study)["Ann"], study.only_asked().document.text) == ([ANN], ASKED)


def test_the_stylo_preset_skips_clean_up():
    assert works(load({"Ann": "It’s _so_ -- yes."}, preset="stylo")) == {"Ann": ["It’s _so_ -- yes."]}


@pytest.mark.parametrize("phrase", ["山高水長，月明風清。", "ភាសាខ្មែរ", "မြန်မာစာ", "ภาษาไทย"])
def test_a_string_without_spaces_is_a_text_and_no_path(phrase):
    assert load({"Ann": ANN}, phrase * 9 + phrase[:3]).questioned[0].words > 3


QUOTING = "She wrote that “" + "these words are another person's and " * 8 + "so on” and I agree with her there."
PLAIN = {"Ann": "Nothing here is quoted at all.", "Ben": "Nor is anything quoted here."}


def test_a_later_question_loses_what_the_study_leaves_out():
    later, at_once = (
        load(load(PLAIN, leave_out=["quotations"]), QUOTING),
        load(PLAIN, QUOTING, leave_out=["quotations"]),
    )
    assert later.questioned[0].document == at_once.questioned[0].document
    assert "another person" not in later.questioned[0].document.text


def test_a_question_takes_its_findings_with_it():
    quoting = load(PLAIN, QUOTING)
    plain = load(quoting, "A letter without any quotation.")
    codes = [[finding.code for finding in study.findings] for study in (quoting, plain, load(plain, QUOTING))]
    assert codes == [["quotations"], [], ["quotations"]]
