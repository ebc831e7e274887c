import json
import unicodedata
import zipfile
from io import BytesIO
from pathlib import Path
from typing import get_args

import pytest
from hypothesis import given, strategies as st

from specimens import zipped
from whowrote.api.study import load
from whowrote.errors import WhowroteError
from whowrote.ingest import read_files, read_text
from whowrote.settings import Settings
from whowrote.storage.project import Filing, Project, Role, open_project, save

# Never write this file again: every release must open it as it is.
VERSION_1 = Path(__file__).with_name("version-1.whowrote.zip")


def changed(folder="", **changes):
    with zipfile.ZipFile(VERSION_1) as archive:
        files = {name: archive.read(name) for name in archive.namelist()}
    files["whowrote.json"] = json.dumps(json.loads(files["whowrote.json"]) | changes)
    return zipped({folder + name: content for name, content in files.items()})


def test_version_1_opens_whole():
    project = open_project(VERSION_1.read_bytes())
    excluded = [document for document, filing in project.texts if filing == Filing("known", author_excluded=True)]
    shelves = (*map(project.used, ("known", "questioned", "comparison")), excluded)
    assert [[(d.author, d.title, d.name, d.source) for d in shelf] for shelf in shelves] == [
        [
            ("Zoé", "Tides", "Tides.txt", "The tide was out,\r\nand we walked -- slowly."),
            ("Ben", "Hills", "Hills.txt", "Nobody’s hill is steeper than mine."),
        ],
        [(None, "Letter", "Letter.txt", "We walked until the tide turned.")],
        [("Cy", "Rain", "Rain.txt", "Rain fell on the roofs all week.")],
        [("Joint", "Page", "Page.txt", "Two of us wrote this page.")],
    ]
    assert project.question == "attribute"
    assert project.used("known")[0].removed[0].kind == "notes"
    assert project.settings == Settings(method="delta", features=50, exclude_words=("we",))


@given(
    st.lists(st.tuples(st.text(), st.sampled_from(["Ann", "ann", "../..", "<b>/:"]), st.sampled_from(["", "a", "A"])))
)
def test_any_texts_and_names_survive(rows):
    project = Project(tuple((read_text(text, author=by, title=title), Filing("known")) for text, by, title in rows))
    data = save(project)
    assert open_project(data) == project
    names = zipfile.ZipFile(BytesIO(data)).namelist()
    assert len({name.lower() for name in names}) == len(rows) + 1
    assert not any(".." in name.split("/") for name in names)


def test_a_project_stands_for_the_known_texts(tmp_path):
    study = load(VERSION_1, features=20)
    assert sorted(study.corpus.authors) == ["Ben", "Zoé"]
    assert (study.only_asked().document.title, len(study.corpus.comparison)) == ("Letter", 1)
    assert (study.settings.method, study.settings.features) == ("delta", 20)
    assert load(VERSION_1, "Some other words entirely.", exclude=["Ben"]).corpus.authors == ("Zoé",)
    study.save(tmp_path / "again.zip")
    again = load(tmp_path / "again.zip")
    assert [text.document for text in again.corpus.texts] == [text.document for text in study.corpus.texts]
    assert again.settings == study.settings


def test_every_question_keeps_its_texts_and_switches():
    filings = [Filing(role, card) for card, role in enumerate(get_args(Role))]
    filings += [Filing("comparison", 20, author_excluded=True), Filing("known", 0, excluded=True)]
    project = Project(tuple((read_text(f"Text {n}.", author="Ben"), one) for n, one in enumerate(filings)), "check")
    opened = open_project(save(project))
    assert opened == project
    assert [[d.source for d in opened.used(role)] for role in ("known", "comparison")] == [["Text 0."], ["Text 1."]]


def test_what_was_left_out_is_saved_whole_and_stays_out(tmp_path):
    prompt, quotation = "Describe the journey that you enjoyed least of all.", "“We never saw the sea again at all.”"
    known = {"Ann": f"{prompt}\n\nI sailed. {quotation} I sank.", "Ben": f"{prompt}\n\nI walked all the way home."}
    load(known, leave_out=["quotations", "recurring"]).save(tmp_path / "cut.zip")
    again = load(tmp_path / "cut.zip")
    documents = {text.document.author: text.document for text in again.corpus.texts}
    assert {author: document.source for author, document in documents.items()} == known
    left = [" ".join(documents[author].text.split()) for author in known]
    assert left == [
        "I sailed. I sank.",
        "I walked all the way home.",
    ]
    assert not again.findings


def test_a_project_zipped_again_inside_a_folder_opens():
    assert open_project(changed("study/")) == open_project(VERSION_1.read_bytes())


def test_a_project_opens_with_its_accents_as_macos_zips_them():
    with zipfile.ZipFile(VERSION_1) as archive:
        files = {"Étude/" + name: archive.read(name) for name in archive.namelist()}
    assert any("Zoé" in name for name in files)
    decomposed = zipped({unicodedata.normalize("NFD", name): content for name, content in files.items()})
    assert open_project(decomposed) == open_project(VERSION_1.read_bytes())


def test_a_slip_in_editing_is_named():
    with pytest.raises(WhowroteError, match="lacks its text “gone"):
        open_project(changed(texts=[{"file": "gone.txt"}]))
    with pytest.raises(WhowroteError, match="line 2"):
        open_project(zipped({"whowrote.json": '{\n"format" 1}'}))


@pytest.mark.parametrize(
    ("data", "code"),
    [
        (changed(version=3, settings={"unheard_of": 1}), "newer-project"),
        (changed(settings={"ngram": 0}), "bad-setting"),
        (changed(question="why"), "damaged"),
        (changed(texts=[{"file": "missing.txt"}]), "damaged"),
        (zipped({"whowrote.json": "[" * 50_000}), "damaged"),
        (zipped({"a.txt": "Words"}), "not-a-project"),
        (VERSION_1.read_bytes()[:-30], "damaged"),
    ],
    ids=range(7),
)
def test_refusals(data, code):
    with pytest.raises(WhowroteError, match=r"^mine\.zip ") as refusal:
        open_project(data, "mine.zip")
    assert refusal.value.code == code


def test_a_project_is_not_mistaken_for_a_zip_of_texts():
    assert read_files([("mine.zip", VERSION_1.read_bytes())]).skipped[0].code == "project"
