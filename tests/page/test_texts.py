import io
import zipfile

from playwright.sync_api import expect

from page.documents import every_format
from page.driving import drop, upload, verdicts
from page.inspecting import button, cards, downloaded, serious_faults

BOOK = """Notice
*** START OF THE PROJECT GUTENBERG EBOOK X ***
One two three.
*** END OF THE PROJECT GUTENBERG EBOOK X ***
"""


def test_a_text_can_be_previewed_edited_renamed_moved_and_removed_with_undo(app):
    upload(app, "known", {"Ann_Book.txt": BOOK, "Bo_Note.txt": "שלום עולם", "Bo_Blank.txt": ""})
    expect(app.get_by_test_id("skipped")).to_contain_text("Bo_Blank.txt")
    assert cards(app) == {"Ann": ["Book"], "Bo": ["Note"]}

    button(app, "Book").click()
    expect(app.get_by_test_id("long-text")).to_have_text("One two three.")
    expect(app.get_by_test_id("removed")).to_contain_text("Gutenberg")
    assert serious_faults(app) == []
    button(app, "Edit the text").click()
    app.get_by_label("The text before clean-up").fill("Now there are five words.")
    app.get_by_label("Title").fill("Novel")
    app.get_by_label("Belongs to").select_option(label="Bo")
    button(app, "Done").click()
    expect(app.get_by_test_id("text").last).to_contain_text("Novel5 words")
    assert cards(app) == {"Ann": [], "Bo": ["Note", "Novel"]}

    button(app, "Remove Bo").click()
    app.get_by_test_id("known-text").fill("Typed since.")
    button(app, "Undo").click()
    assert cards(app) == {"Ann": [], "Bo": ["Note", "Novel"]}
    button(app, "Undo").click()
    assert cards(app) == {"Ann": ["Book"], "Bo": ["Note"]}
    expect(app.get_by_test_id("known-text").first).to_have_value("Typed since.")

    button(app, "Note").click()
    line = app.get_by_test_id("long-text").locator("div")
    gap_on_the_right = """(line) => {
        const words = document.createRange();
        words.selectNodeContents(line);
        return line.getBoundingClientRect().right - words.getBoundingClientRect().right;
    }"""
    assert line.evaluate(gap_on_the_right) < 1


def test_each_format_is_read_and_the_answer_lists_what_was_not(app, browser, case):
    files = every_format(browser, "These ten words stand in a file of each format.")
    broken = {"cut.docx": files["b.docx"][:200], "photo.png": app.screenshot()}
    upload(app, "questioned", files | broken)
    button(app, f"{len(files) - 4} more").click()
    expect(app.get_by_test_id("text").locator(".words")).to_have_text(["10 words"] * len(files))
    expect(app.get_by_test_id("skipped").get_by_test_id("finding")).to_contain_text(list(broken))

    upload(app, "known", {f"{author}_Papers.txt": text for author, text in case[0].items()})
    assert verdicts(app) == [""] * len(files)
    expect(app.get_by_role("tabpanel")).to_contain_text("photo.png")
    assert "photo.png" in downloaded(app.get_by_test_id("report")).decode()


def test_a_dropped_folder_gives_authors_that_can_be_merged_and_set_aside(app, tmp_path):
    for author in ("Ann", "Anne", "Bo", "Cy"):
        (tmp_path / "texts" / author).mkdir(parents=True)
        (tmp_path / "texts" / author / f"by {author}.txt").write_text(f"Some words by {author}.")
    drop(app, app.get_by_test_id("known-text").first, tmp_path / "texts")
    expect(app.get_by_test_id("guesses")).to_contain_text("4 authors")

    for author in ("Ann", "Anne"):
        app.get_by_label(f"Select {author}", exact=True).check()
    app.get_by_label("New name").fill("Anna")
    assert serious_faults(app) == []
    button(app, "Merge").click()
    assert cards(app) == {"Anna": ["by Ann", "by Anne"], "Bo": ["by Bo"], "Cy": ["by Cy"]}

    for author, action in (("Bo", "Use as reference"), ("Cy", "Leave out")):
        app.get_by_label(f"Select {author}").check()
        button(app, action).click()
    project = downloaded(app.get_by_test_id("save-project"))
    folders = {name.rpartition("/")[0] for name in zipfile.ZipFile(io.BytesIO(project)).namelist()}
    assert folders == {"", "known/Anna", "comparison/Bo", "excluded/Cy"}

    button(app, "Remove Anna").click()
    upload(app, "known", {"saved.zip": project})
    assert cards(app) == {"Anna": ["by Ann", "by Anne"], "Bo": ["by Bo"], "Cy": ["by Cy"]}
    expect(app.get_by_label("Part played by Bo")).to_have_value("comparison")

    app.get_by_test_id("questioned-text").fill("Typed since.")
    button(app, "Undo").click()
    assert list(cards(app)) == ["Bo", "Cy"]
    button(app, "Undo").click()
    assert list(cards(app)) == ["Anna", "Bo", "Cy"]
    expect(app.get_by_test_id("questioned-text")).to_have_value("Typed since.")


def test_pasted_text_loses_a_quotation_with_one_click_and_has_a_preview(app):
    quotation = "“" + "These are the words of somebody else entirely, set down at some length. " * 4 + "”"
    text = app.get_by_test_id("questioned-text")
    text.fill(f"I begin in my own words. {quotation} I end in them too.")
    button(app.get_by_test_id("aside"), "Leave them out").click()
    expect(app.get_by_test_id("toast")).to_be_visible()
    expect(app.locator(".draft-tools .words")).to_have_text("11 words")
    assert quotation in text.input_value()
    button(app, "Undo").click()
    expect(app.locator(".draft-tools .words")).to_have_text("63 words")

    text.fill(BOOK)
    button(app, "Preview: Questioned text").click()
    expect(app.get_by_test_id("long-text")).to_have_text("One two three.")
    app.get_by_label("Belongs to").select_option(label="Author 2")
    button(app, "Done").click()
    expect(app.get_by_test_id("card").last.get_by_test_id("text")).to_contain_text("3 words")
    expect(text).to_be_empty()


def test_one_of_5000_files_can_be_found(app):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        for number in range(5000):
            archive.writestr(f"Writer {number % 2}/note {number}.txt", f"This is note {number}.")
    upload(app, "known", {"notes.zip": file.getvalue()})
    card = app.get_by_test_id("card").first
    button(card, "2,496 more").click()
    card.get_by_label("Find a text by name").fill("note 4998")
    expect(card.get_by_test_id("text").locator("bdi")).to_have_text(["note 4998"])
