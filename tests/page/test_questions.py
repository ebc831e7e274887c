"""Same writer?, Check a class and Who is who?, from files to answer."""

import json

import pytest
from playwright.sync_api import expect

from page.driving import (
    command_line,
    drop,
    hold_calls,
    open_ready,
    release_calls,
    upload,
    wait_for_state,
    wait_until_offline_ready,
)
from page.inspecting import HOSTILE, button, downloaded, open_project, saved_rows, serious_faults, words_of_svg
from scribes import chat, prose

STUDENTS = ["Ann", "Ben", "Cy", "Di", "Ed", "Flo", "Gus", "Hal"]
EARLIER = {f"{name}_Essay {n}.txt": prose(name, 500, n) for name in STUDENTS for n in (1, 2)}
SUBMITTED = {f"{name}_Final.txt": prose("a stranger" if name == "Di" else name, 700, 9) for name in STUDENTS}
ACCOUNTS = {**{name: name for name in STUDENTS}, HOSTILE: "Cy"}
SIZES = {"desktop": {"width": 1280, "height": 720}, "phone": {"width": 380, "height": 720}}


@pytest.fixture(scope="module", params=SIZES)
def loaded(request, browser, site):
    """One page for all the jobs at one size."""
    with browser.new_context(viewport=SIZES[request.param]) as context:
        yield open_ready(context.new_page(), site)


@pytest.fixture
def on_disk(tmp_path):
    def write(folder, files):
        (tmp_path / folder).mkdir()
        for name, text in files.items():
            (tmp_path / folder / name).write_text(text, "utf-8")
        return tmp_path / folder

    return write


def example(built, name):
    return json.loads(next(built.glob(f"examples/{name}-*.json")).read_bytes())


def choose(page, question):
    page.get_by_test_id(f"question-{question}").check()


def ratios_in_page(page):
    header, *rows = saved_rows(page.get_by_test_id("csv"))
    return [float(row[header.index("likelihood ratio")]) for row in rows]


def ratios_of(records):
    return pytest.approx([record["likelihood_ratio"] for record in records], rel=1e-4)


def assert_usable(page):
    expect(page.locator(".waiting")).to_have_count(0)
    assert page.evaluate("() => document.documentElement.scrollWidth") == page.viewport_size["width"]
    assert serious_faults(page) == []


def test_same_writer(loaded, on_disk, built):
    choose(loaded, "compare")
    expect(loaded.get_by_test_id("known-text")).to_have_count(0)
    assert "100 words" in loaded.get_by_test_id("first-text").get_attribute("placeholder")
    one, other, *_ = example(built, "brontes")["questioned"]
    sides = {"first": {"one.txt": one["source"]}, "second": {"other.txt": other["source"]}}
    upload(loaded, "first", sides["first"])
    loaded.get_by_test_id("compare").click()
    expect(loaded.get_by_test_id("problem")).to_contain_text("The second side has no text")

    upload(loaded, "second", sides["second"])
    loaded.get_by_test_id("compare").click()
    expected = command_line("compare", *(on_disk(side, files) for side, files in sides.items()))
    expect(loaded.get_by_test_id("comparison")).to_contain_text(expected["sentence"])
    assert ratios_in_page(loaded) == ratios_of([expected])
    for part, count in ("likelihood-ratio", 1), ("standing", int(bool(expected["standing"]))), ("heatmap", 2):
        expect(loaded.get_by_test_id(part)).to_have_count(count)
    assert expected["headline"] in downloaded(loaded.get_by_test_id("report")).decode()
    loaded.get_by_text("Cite this").click()
    expect(loaded.get_by_test_id("cite")).to_contain_text("on two sides: one.txt")
    assert_usable(loaded)


def test_check_a_class(loaded, on_disk):
    choose(loaded, "check")
    upload(loaded, "earlier", EARLIER)
    upload(loaded, "submitted", {name.replace("Hal", "Henry"): text for name, text in SUBMITTED.items()})
    loaded.get_by_test_id("check").click()
    expect(loaded.get_by_test_id("submission").last).to_contain_text("Not checked")
    loaded.get_by_label("Henry is").select_option("Hal")
    button(loaded, "Match and check again").click()
    expect(loaded.get_by_test_id("summary")).to_contain_text("of 8 submissions")

    expected = command_line("check", on_disk("earlier", EARLIER), on_disk("submitted", SUBMITTED))["results"]
    assert ratios_in_page(loaded) == ratios_of(expected)
    table = loaded.get_by_label("Table: Submissions", exact=True)
    names = table.locator("tbody button")
    expect(names).to_have_text([row["claimed"] for row in expected])
    expect(names.first).to_have_text("Di")
    button(table, "Student").click()
    expect(names).to_have_text(STUDENTS)

    button(table, "Di").click()
    expect(loaded.get_by_test_id("comparison")).to_contain_text(expected[0]["sentence"])
    expect(loaded.get_by_test_id("comparison")).to_be_in_viewport()
    report = downloaded(loaded.get_by_test_id("student-report")).decode()
    assert [name for name in STUDENTS if f"{name}_" in report] == ["Di"]
    assert "never a finding of misconduct" in downloaded(loaded.get_by_test_id("report")).decode()
    assert_usable(loaded)
    button(loaded, "Close Di: Di_Final.txt").click()
    expect(button(table, "Di")).to_be_focused()


def test_who_is_who(loaded, on_disk):
    choose(loaded, "link")
    files = {"chat.txt": chat(ACCOUNTS, words=3000)}
    upload(loaded, "accounts", files | {"blank.txt": ""})
    loaded.get_by_test_id("link").click()
    expected = command_line("link", on_disk("accounts", files))
    assert expected["groups"] == [[HOSTILE, "Cy"]]
    expect(loaded.get_by_test_id("pair").first).to_have_attribute("data-linked", "true")
    expect(loaded.get_by_test_id("summary")).to_contain_text(expected["headline"])
    assert ratios_in_page(loaded) == ratios_of(expected["pairs"])
    assert HOSTILE in words_of_svg(loaded.get_by_test_id("links"))

    loaded.get_by_test_id("links").get_by_role("button", name=", linked").click()
    expect(loaded.get_by_test_id("comparison")).to_have_attribute("data-outcome", "author")
    expect(loaded.get_by_test_id("comparison")).to_be_in_viewport()
    report = downloaded(loaded.get_by_test_id("report")).decode()
    assert "onerror=alert(1)&gt;" in report
    assert "blank.txt is empty" in report
    button(loaded, "Dismiss the files not read").click()
    assert_usable(loaded)


def test_the_questions_work_offline_can_be_cancelled_and_are_saved_together(page, host, tmp_path):
    open_ready(page, host.url)
    choose(page, "link")
    upload(page, "accounts", {"chat.txt": chat(ACCOUNTS)})
    page.get_by_test_id("link").click()
    wait_until_offline_ready(page)
    expect(page.get_by_test_id("summary")).to_be_visible()
    expect(page.get_by_test_id("offline")).to_have_text("This page now works offline.")
    host.stop()
    choose(page, "check")
    upload(page, "earlier", EARLIER)
    upload(page, "submitted", SUBMITTED)
    hold_calls(page, "check")
    page.get_by_test_id("check").click()
    wait_for_state(page, "working")
    release_calls(page)
    page.get_by_test_id("cancel").click()
    button(page, "Run again").click()
    in_page = ratios_in_page(page)

    project = tmp_path / "saved.zip"
    project.write_bytes(downloaded(page.get_by_test_id("save-project")))
    assert in_page == ratios_of(command_line("check", project)["results"])
    choose(page, "attribute")
    open_project(page, project.read_bytes())
    page.wait_for_timeout(400)  # until it is stored
    page.reload()
    expect(page.get_by_test_id("question-check")).to_be_checked()
    expect(page.get_by_test_id("submitted-author")).to_have_count(len(STUDENTS))
    choose(page, "link")
    page.get_by_test_id("link").click()
    assert ratios_in_page(page) == ratios_of(command_line("link", project)["pairs"])


def test_a_class_in_which_no_name_matches_can_be_corrected(app, on_disk):
    choose(app, "check")
    upload(app, "earlier", EARLIER)
    folder = on_disk("Handed in", {"s1.txt": prose("Ann", 300, 9), "s2.txt": prose("Ben", 300, 9)})
    app.locator(".submitted .invitation").scroll_into_view_if_needed()
    drop(app, app.locator(".submitted .invitation"), folder)
    expect(app.get_by_test_id("submitted-author")).to_have_count(2)
    app.get_by_test_id("check").click()
    expect(app.get_by_test_id("problem")).to_contain_text("No submission has a name")
    app.get_by_label("s1 is").select_option("Ann")
    button(app, "Match and check again").click()
    expect(app.get_by_test_id("submission")).to_have_count(2)


def test_each_example_answers_its_question_and_leaves_the_users_texts_alone(app, built):
    app.get_by_test_id("questioned-text").fill("My own text.")
    for name, part in ("publius", "likelihood-ratio"), ("statesmen", "submission"), ("pen-name", "links"):
        app.get_by_test_id(f"example-{name}").click()
        expect(app.get_by_test_id(part).first).to_be_visible()
    accounts = example(built, "pen-name")["accounts"]
    expect(app.get_by_test_id("card")).to_have_count(len({text["author"] for text in accounts}))
    choose(app, "attribute")
    expect(app.get_by_test_id("questioned-text")).to_have_value("My own text.")
