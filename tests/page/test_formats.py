"""Readers whose libraries, or whose way to a file's bytes, differ in a browser."""

import zipfile

from playwright.sync_api import expect

from page.documents import pdf
from page.driving import upload
from whowrote.storage.project import open_project

HEBREW = "הים היה שקט בבוקר, והלכנו אל הספינה (הישנה) בשנת 1990 לפנות ערב"


def test_garbled_text_a_right_to_left_pdf_and_a_zip_past_the_batch_limit(app, browser, tmp_path):
    app.get_by_test_id("questioned-text").fill("Itâ€™s a cafÃ©.")
    upload(app, "questioned", {"a.pdf": pdf(browser, HEBREW)})
    with zipfile.ZipFile(tmp_path / "all.zip", "w") as archive:
        archive.writestr("b.txt", "The tide was out.")
        with archive.open("film.mp4", "w") as film:
            for _ in range(41):
                film.write(bytes(10_000_000))
    app.get_by_test_id("questioned-files").set_input_files(tmp_path / "all.zip")
    expect(app.get_by_test_id("skipped")).to_contain_text("film.mp4 is sound or video")
    with app.expect_download() as download:
        app.get_by_test_id("save-project").click()
    read = open_project(download.value.path().read_bytes()).used("questioned")
    assert {document.text for document in read} == {"It's a café.", HEBREW, "The tide was out."}
    (tmp_path / "all.zip").unlink()


def test_a_file_that_has_gone_costs_none_of_the_small_ones_beside_it(app, tmp_path):
    for name in "abc":
        (tmp_path / f"{name}.txt").write_text(f"The tide of {name} was out.")
    app.evaluate("""() => {
      const input = Object.assign(document.createElement("input"), { type: "file", multiple: true, id: "chosen" });
      document.body.append(input);
    }""")
    app.locator("#chosen").set_input_files(sorted(tmp_path.glob("*.txt")))
    assert app.evaluate("() => [...chosen.files].every((file) => file.size > 0)")
    (tmp_path / "b.txt").unlink()
    app.get_by_test_id("questioned-files").evaluate("""(input) => {
      input.files = chosen.files;
      input.dispatchEvent(new Event("change"));
    }""")
    expect(app.get_by_test_id("skipped")).to_contain_text("b.txt")
    with app.expect_download() as download:
        app.get_by_test_id("save-project").click()
    read = open_project(download.value.path().read_bytes()).used("questioned")
    assert {document.text for document in read} == {"The tide of a was out.", "The tide of c was out."}
