"""Ways in which work could be lost or changed unasked."""

import pytest
from playwright.sync_api import expect

from page.driving import hold_calls, release_calls, stored, upload, wait_for_state, wait_until, wait_until_stored
from page.inspecting import button, cards, downloaded, open_project
from scribes import prose

QUOTATION = "“These are the words of somebody else entirely.”"


@pytest.fixture
def letters(app):
    upload(app, "known", {f"{by}_{by} {n}.txt": f"Letter {n} by {by}." for by in ("Ann", "Ben") for n in (1, 2)})
    return app


def reload(page):
    """Once the latest change is stored."""
    page.wait_for_timeout(400)
    page.reload()


def test_a_left_out_text_and_a_left_out_namesake_stay_out_in_a_project(letters):
    letters.get_by_label("Use Ann 2").uncheck()
    button(letters, "Add an author").click()
    letters.get_by_test_id("known-author").last.fill("Ben")
    letters.get_by_test_id("known-text").last.fill("Doubtfully his.")
    letters.get_by_label("Part played by Ben").last.select_option("excluded")
    open_project(letters, downloaded(letters.get_by_test_id("save-project")))
    parts = letters.get_by_label("Part played by Ben")
    assert [part.input_value() for part in parts.all()] == ["candidate", "excluded"]
    assert [box.is_checked() for box in letters.get_by_label("Use ").all()] == [True, False, True, True, True]


def test_removing_or_merging_a_card_changes_no_other(app):
    for box in app.get_by_test_id("known-text").all():
        box.fill("Some words.")
    button(app, "Remove Author 1").click()
    expect(app.get_by_test_id("known-author")).to_have_attribute("placeholder", "Author 2")

    upload(app, "known", {"Ann_One.txt": "One.", "Ben_Two.txt": "Two."})
    app.get_by_label("Part played by Ann").select_option("excluded")
    for name in "Ann", "Ben":
        app.get_by_label(f"Select {name}").check()
    button(app, "Merge").click()
    expect(app.get_by_label("Part played by Ann")).to_have_value("candidate")
    assert [app.get_by_label(f"Use {title}", exact=True).is_checked() for title in ("One", "Two")] == [False, True]


def test_leaving_out_is_a_switch_for_the_texts_named(app):
    novel = f"{QUOTATION} she said, and sat down again.\n\n" * 2500
    upload(app, "known", {"Ann_Novel.txt": novel})
    app.get_by_test_id("questioned-text").fill(f"I begin here. {QUOTATION} I end here.")
    words = app.locator(".words")
    button(app.locator("[data-testid=aside][data-kind=quotations]"), "Leave them out").click()
    expect(words).to_have_text(["35,000 words", "6 words"])

    button(app, "Add another text").click()
    button(app, "Undo").click()
    expect(words).to_have_text(["35,000 words", "14 words"])
    button(app.locator("[data-testid=aside][data-kind=quotations]"), "Leave them out").click()
    expect(app.get_by_test_id("omission")).to_be_visible()

    reload(app)
    open_project(app, downloaded(app.get_by_test_id("save-project")))
    button(app, "Questioned text").click()
    expect(app.get_by_test_id("removed")).to_contain_text("6 words will be analysed. Left out:Quoted passages")
    button(app, "Done").click()
    button(app, "Put them back").click()
    expect(words).to_have_text(["35,000 words", "14 words"])


def test_removing_moves_nothing_and_its_undo_outlasts_the_toast(letters):
    letters.get_by_label("Select Ben").check()
    remove = button(letters, "Remove Ann 1")
    remove.evaluate("(button) => button.scrollIntoView({ block: 'center' })")
    scrolled = letters.evaluate("() => scrollY")
    remove.dblclick()
    expect(button(letters, "Undo")).to_be_visible()
    assert cards(letters) == {"Ann": ["Ann 2"], "Ben": ["Ben 1", "Ben 2"]}
    assert letters.evaluate("() => scrollY") == scrolled

    bar, toast = letters.get_by_label("Selected authors").bounding_box(), letters.get_by_test_id("toast").bounding_box()
    assert bar["y"] + bar["height"] <= toast["y"]
    button(letters, "Dismiss").click()
    button(letters, "Undo").click()
    assert cards(letters)["Ann"] == ["Ann 1", "Ann 2"]

    saved = []
    letters.on("download", lambda download: saved.append(download))
    letters.get_by_test_id("save-project").dblclick()
    wait_until(letters, lambda: saved)
    letters.wait_for_timeout(300)
    assert len(saved) == 1


def test_a_project_that_is_opening_does_not_outlive_forgetting(letters):
    project = downloaded(letters.get_by_test_id("save-project"))
    hold_calls(letters, "openProject")
    letters.get_by_test_id("open-project").set_input_files({"name": "p.zip", "mimeType": "", "buffer": project})
    wait_until(letters, lambda: letters.evaluate("() => window.isHolding"))
    letters.get_by_test_id("forget").click()
    letters.get_by_test_id("confirm-forget").click()
    release_calls(letters, send_held=True)
    wait_for_state(letters)
    expect(letters.get_by_text("Everything is forgotten.")).to_be_visible()
    assert (cards(letters), stored(letters, "sources")) == ({"": []}, [])


def test_a_project_takes_the_place_of_no_kept_work(letters, site):
    project = downloaded(letters.get_by_test_id("save-project"))
    button(letters, "Remove Ann").click()
    letters.get_by_test_id("questioned-text").fill("Kept, and in no file.")
    letters.get_by_test_id("keep").click()
    upload(letters, "known", {"saved.zip": project})
    assert cards(letters) == {"Ann": ["Ann 1", "Ann 2"], "Ben": ["Ben 1", "Ben 2"]}
    expect(letters.get_by_test_id("questioned-text")).to_have_value("Kept, and in no file.")

    open_project(letters, project)
    expect(letters.get_by_test_id("questioned-text")).to_be_empty()
    wait_until_stored(letters, 9)
    other = letters.context.new_page()
    other.goto(site)
    expect(other.get_by_test_id("questioned-text")).to_have_value("Kept, and in no file.")


def test_edits_in_an_open_preview_and_word_lists_are_not_lost(letters):
    letters.get_by_text("Settings", exact=True).click()
    letters.get_by_label("Count only these words").fill("the of and")
    button(letters, "Reset all settings").click()
    button(letters, "Undo").click()
    expect(letters.get_by_label("Count only these words")).to_have_value("the of and")

    button(letters, "Ann 1").click()
    button(letters, "Edit the text").click()
    letters.get_by_label("The text before clean-up").fill("Rewritten at some length.")
    letters.get_by_label("Title").fill("Second draft")
    reload(letters)
    button(letters, "Second draft").click()
    expect(letters.get_by_test_id("long-text")).to_have_text("Rewritten at some length.")


@pytest.mark.parametrize("width", [1280, 380])
def test_a_refusal_is_in_view_wherever_the_file_was_added(letters, width):
    letters.set_viewport_size({"width": width, "height": 600})
    upload(letters, "known", {f"Writer{n}_Note.txt": f"Note {n}." for n in range(4)})
    with letters.expect_file_chooser() as chooser:
        letters.get_by_label("Add files by Writer3").click()
    files = {"empty.txt": b"", "good.txt": b"Some good words."}
    chooser.value.set_files([{"name": name, "mimeType": "", "buffer": data} for name, data in files.items()])
    expect(letters.get_by_test_id("skipped")).to_contain_text("empty.txt")
    expect(letters.get_by_test_id("skipped")).to_be_in_viewport(ratio=1)
    assert cards(letters)["Writer3"] == ["Note", "good"]


def test_a_dropped_folder_loses_only_what_cannot_be_read(app):
    app.get_by_test_id("known-text").first.evaluate(
        """(target) => {
          const file = (fullPath) => ({ isFile: true, fullPath, file: (give) => give(new File(["Some words."], "x")) });
          const folder = (fullPath, entries) => ({ isDirectory: true, fullPath, createReader: () => ({
            readEntries: (give, fail) => (entries ? give(entries.splice(0)) : fail(new DOMException("denied"))) }) });
          const entry = folder("/t", [file("/t/Ann/a.txt"), folder("/t/Locked"), file("/t/Ben/b.txt")]);
          const items = [{ type: "", webkitGetAsEntry: () => entry, getAsFile: () => null }];
          const drop = new Event("drop", { bubbles: true, cancelable: true });
          target.dispatchEvent(Object.assign(drop, { dataTransfer: { types: ["Files"], items } }));
        }"""
    )
    expect(app.get_by_test_id("text")).to_have_count(2)
    expect(app.get_by_test_id("skipped")).to_contain_text("t/Locked")


def test_the_notice_above_the_settings_stays_while_they_change(app):
    app.get_by_test_id("questioned-text").fill(f"{prose('Ann', 50)} {QUOTATION}")
    notice = app.get_by_test_id("aside").element_handle()
    app.get_by_text("Settings", exact=True).click()
    app.get_by_label("Method", exact=True).select_option("markov")
    app.get_by_label("Preset").select_option("stylo")
    app.get_by_test_id("known-text").first.fill("Another text.")
    expect(app.get_by_test_id("card").first.locator(".words")).to_have_text("2 words")
    assert notice.evaluate("(notice) => notice.isConnected")
