"""The page, the command line and the library are three doors to the same figures."""

import json

import pytest

import whowrote
from page.driving import command_line, open_ready, upload, verdicts

# The page rounds what it shows, so the figures are taken from the worker's replies.
RECORD_ATTRIBUTIONS = """
const { set } = Object.getOwnPropertyDescriptor(Worker.prototype, "onmessage");
Object.defineProperty(Worker.prototype, "onmessage", {
  set(listener) {
    this.addEventListener("message", ({ data }) => {
      if (data.json?.startsWith('{"method"') && data.json.includes('"results"')) window.attribution = data.json;
    });
    set.call(this, listener);
  },
});
"""


@pytest.fixture
def page(page):
    page.add_init_script(RECORD_ATTRIBUTIONS)
    return page


def figures(attribution):
    return {
        (answer["name"], answer["outcome"], answer["verdict"], rank, candidate["author"], kind): candidate[kind]
        for answer in attribution["results"]
        for rank, candidate in enumerate(answer["candidates"])
        for kind in ("score", "probability")
    }


def test_files_and_a_saved_project_give_the_pages_figures_on_the_command_line(app, federalist, tmp_path):
    authors = ("Hamilton", "Jay", "Madison")
    sides = {
        "known": {f"{name}_No {n}.txt": text for name in authors for n, text in enumerate(federalist[name][:5])},
        "questioned": {f"disputed {n}.txt": text for n, text in enumerate(federalist[None][:2])},
    }
    for side, files in sides.items():
        upload(app, side, files)
        (tmp_path / side).mkdir()
        for name, text in files.items():
            (tmp_path / side / name).write_text(text, "utf-8")
    assert len(verdicts(app)) == 2
    in_page = figures(json.loads(app.evaluate("() => window.attribution")))
    assert len(in_page) == 12
    to_six_digits = pytest.approx(in_page, rel=1e-6)
    assert figures(command_line("attribute", tmp_path / "known", tmp_path / "questioned")) == to_six_digits

    with app.expect_download() as download:
        app.get_by_test_id("save-project").click()
    project = tmp_path / download.value.suggested_filename
    download.value.save_as(project)
    assert figures(command_line("attribute", project)) == to_six_digits


def test_the_federalist_example_gives_one_answer_through_all_three_doors(page, site, examples, tmp_path):
    for side, texts in examples["federalist"].items():
        for text in texts if side in ("known", "questioned") else ():
            path = tmp_path / side / (text["author"] or "") / f"{text['title']}.txt"
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(text["source"], "utf-8")

    def told(attribution):
        answers = sorted(attribution["results"], key=lambda answer: answer["name"])
        return [(answer["outcome"], answer["sentence"], answer["candidates"][0]["author"]) for answer in answers]

    open_ready(page, site + "?example=federalist")
    assert len(verdicts(page)) == 12
    in_page = told(json.loads(page.evaluate("() => window.attribution")))
    assert [author for _, _, author in in_page] == ["Madison"] * 12
    sides = tmp_path / "known", tmp_path / "questioned"
    assert told(command_line("attribute", *sides)) == in_page
    assert told(json.loads(whowrote.to_json(whowrote.attribute(*sides)))) == in_page
