"""The page and the command line are two doors to the same figures."""

import json

import pytest

from page.driving import command_line, upload, verdicts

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
