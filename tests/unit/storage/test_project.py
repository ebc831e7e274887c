import json
import zipfile
from io import BytesIO
from pathlib import Path

import pytest
from hypothesis import given, strategies as st

from specimens import zipped
from whowrote.api.study import load
from whowrote.errors import WhowroteError
from whowrote.ingest import read_files, read_text
from whowrote.settings import Settings
from whowrote.storage.project import Project, open_project, save

# Never write this file again: every release must open it as it is.
VERSION_1 = Path(__file__).with_name("version-1.whowrote.zip")


def changed(folder="", **changes):
    with zipfile.ZipFile(VERSION_1) as archive:
        files = {name: archive.read(name) for name in archive.namelist()}
    files["whowrote.json"] = json.dumps(json.loads(files["whowrote.json"]) | changes)
    return zipped({folder + name: content for name, content in files.items()})


def test_version_1_opens_whole():
    project = open_project(VERSION_1.read_bytes())
    shelves = (project.known, project.questioned, project.comparison, project.excluded)
    assert [[(d.author, d.title, d.name, d.source) for d in shelf] for shelf in shelves] == [
        [
            ("Zoé", "Tides", "Tides.txt", "The tide was out,\r\nand we walked -- slowly."),
            ("Ben", "Hills", "Hills.txt", "Nobody’s hill is steeper than mine."),
        ],
        [(None, "Letter", "Letter.txt", "We walked until the tide turned.")],
        [("Cy", "Rain", "Rain.txt", "Rain fell on the roofs all week.")],
        [("Joint", "Page", "Page.txt", "Two of us wrote this page.")],
    ]
    assert project.known[0].removed[0].kind == "notes"
    assert project.settings == Settings(method="delta", features=50, exclude_words=("we",))


@given(
    st.lists(st.tuples(st.text(), st.sampled_from(["Ann", "ann", "../..", "<b>/:"]), st.sampled_from(["", "a", "A"])))
)
def test_any_texts_and_names_survive(rows):
    project = Project(tuple(read_text(source, author=author, title=title) for source, author, title in rows))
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


def test_a_project_zipped_again_inside_a_folder_opens():
    assert open_project(changed("study/")) == open_project(VERSION_1.read_bytes())


@pytest.mark.parametrize(
    ("data", "code"),
    [
        (changed(version=2, settings={"unheard_of": 1}), "newer-project"),
        (changed(settings={"ngram": 0}), "bad-setting"),
        (changed(texts=[{"file": "missing.txt"}]), "damaged"),
        (zipped({"whowrote.json": "[" * 50_000}), "damaged"),
        (zipped({"a.txt": "Words"}), "not-a-project"),
        (VERSION_1.read_bytes()[:-30], "damaged"),
    ],
    ids=range(6),
)
def test_refusals(data, code):
    with pytest.raises(WhowroteError, match=r"^mine\.zip ") as refusal:
        open_project(data, "mine.zip")
    assert refusal.value.code == code


def test_a_project_is_not_mistaken_for_a_zip_of_texts():
    assert read_files([("mine.zip", VERSION_1.read_bytes())]).skipped[0].code == "project"
