"""Levelling, scenes, citing and Newick in the page, against the library."""

from pathlib import Path

from playwright.sync_api import expect

import whowrote
from page.driving import paste_case, verdicts
from scribes import printed

KNOWN = {"Ann": printed("Ann", 1500), "Ben": printed("Ben", 1500).upper()}
PLAY = "\n\n".join(f"Scene {at}\n\n{printed(writer, 600, at)}" for at, writer in enumerate(("Ann", "Ben", "Ann"), 1))


def test_a_scholars_round(app):
    paste_case(app, KNOWN, PLAY)
    verdicts(app)
    expect(app.get_by_role("tabpanel")).to_contain_text("Only some of the texts are in capitals: texts by Ben")

    app.get_by_text("Cite this").click()
    expect(app.get_by_test_id("cite")).to_contain_text("2 texts (3,000 words) by 2 authors")
    expect(app.get_by_test_id("cite")).to_contain_text(whowrote.citation())

    app.get_by_role("tab", name="Along the text").click()
    app.get_by_label("Cut into").select_option("divisions")
    expect(app.get_by_role("tabpanel")).to_contain_text(whowrote.rolling(KNOWN, PLAY, divisions=True).sentence)
    expect(app.get_by_test_id("segments").get_by_role("row").nth(2)).to_contain_text("Scene 2")

    app.get_by_role("tab", name="Map and tree").click()
    with app.expect_download() as saved:
        app.get_by_role("button", name="Save the tree as Newick").click()
    assert Path(saved.value.path()).read_text("utf-8").count(":") == 4
