"""Every tab, on one page that has the Federalist example open."""

import struct

import pytest
from playwright.sync_api import expect

from page.driving import PATIENCE_MS, wait_until
from page.inspecting import (
    TABS,
    button,
    data_of,
    downloaded,
    open_tab,
    resize,
    saved_rows,
    serious_faults,
    words_of_svg,
)


@pytest.fixture(scope="module")
def example(browser, site):
    with browser.new_context(has_touch=True) as context:
        context.set_default_timeout(PATIENCE_MS)
        page = context.new_page()
        errors = []
        page.on("pageerror", lambda error: errors.append(error))
        page.on("console", lambda message: message.type == "error" and errors.append(message.text))
        page.goto(f"{site}?example=federalist")
        expect(page.get_by_test_id("verdict")).to_have_count(12)
        expect(page.get_by_role("tablist")).to_be_in_viewport()
        assert page.get_by_role("tablist").bounding_box()["y"] < 100
        yield page
    assert not errors


def records(rows):
    return [dict(zip(rows[0], row, strict=True)) for row in rows[1:]]


def test_the_table_of_answers_sorts_and_its_rows_open(example):
    table = open_tab(example, "Answer").get_by_role("region", name="Table: Answers")
    expect(table.locator(".author")).to_have_text(["Madison"] * 12)
    button(table, "Words").click()
    words = [int(cell.replace(",", "")) for cell in table.locator("td:last-child").all_inner_texts()]
    assert words == sorted(words)

    longest = table.locator("tbody button").last
    longest.press("Enter")
    expect(longest).to_have_attribute("aria-expanded", "true")
    expect(example.get_by_test_id("answer")).to_contain_text(f"{longest.inner_text()} · {words[-1]:,} words")
    expect(example.get_by_test_id("verdict")).to_have_count(12)


def test_a_cell_tells_its_details_to_mouse_keys_and_finger(example):
    heatmap = open_tab(example, "Answer").get_by_test_id("heatmap").first
    cells = records(data_of(heatmap))
    side = round(len(cells) ** 0.5)
    commonest = max(range(len(cells)), key=lambda cell: int(cells[cell]["Count"]))
    row, column = divmod(commonest, side)
    told = "{First}, then {Next}{Count} times".format(**cells[commonest])

    grid, details = heatmap.get_by_role("button", name="Explore"), example.get_by_test_id("cell-details")
    size = grid.bounding_box()["width"] / side
    position = {"x": (column + 0.5) * size, "y": (row + 0.5) * size}
    grid.hover(position=position)
    expect(details).to_contain_text(told)
    example.mouse.move(0, 0)
    expect(details).to_have_count(0)

    grid.tap(position=position)
    expect(details).to_contain_text(told)
    expect(example.get_by_role("dialog")).to_have_count(0)

    away, back = ("ArrowUp", "ArrowDown") if row else ("ArrowDown", "ArrowUp")
    grid.press(away)
    expect(details).not_to_contain_text(told)
    grid.press(back)
    expect(details).to_contain_text(told)
    grid.press("Enter")
    expect(example.get_by_test_id("concordance").get_by_role("heading")).to_have_count(4)
    example.keyboard.press("Escape")
    expect(grid).to_be_focused()


def test_the_pull_map_and_the_evidence_compare_one_pair_which_the_example_names_at_first(example):
    pull_map = open_tab(example, "Answer").get_by_test_id("pull-map")
    expect(pull_map).to_contain_text("Pull between Hamilton and Madison")
    example.get_by_label("Compare", exact=True).select_option("Jay")
    expect(pull_map).to_contain_text("Pull between Jay and Madison")
    panel = open_tab(example, "Evidence")
    expect(panel).to_contain_text("Like JayLike Madison")
    button(panel, "Show the nearest two").click()
    expect(panel).to_contain_text("Like MadisonLike ")
    expect(panel).to_contain_text("The nearest two of 3")


def test_the_pull_map_leads_and_the_heatmaps_stand_side_by_side_with_probabilities_a_click_away(example):
    panel = open_tab(example, "Answer")
    heatmaps = panel.get_by_test_id("heatmap")
    (top,) = {heatmap.bounding_box()["y"] for heatmap in heatmaps.all()}
    assert (
        panel.get_by_test_id("pull-map").bounding_box()["y"]
        < top
        < panel.get_by_test_id("opinions").bounding_box()["y"]
    )
    expect(panel.get_by_test_id("transitions-record")).to_contain_text("This view is not the verdict. On held-out")
    expect(heatmaps.nth(1)).to_contain_text("Like the text in")
    heatmaps.first.get_by_role("button", name="Explore").hover()
    expect(panel.locator(".cursor")).to_have_count(5)

    button(panel, "Probabilities").click()
    expect(panel.get_by_role("img", name="Legend: Chance of the next character")).to_be_visible()
    expect(heatmaps.locator("circle")).to_have_count(0)
    button(panel, "Differences").click()


def test_the_open_detail_follows_its_text_when_an_earlier_one_is_removed(example):
    button(open_tab(example, "Answer"), "Federalist No. 52").click()
    button(example, "Remove Federalist No. 49").click()
    expect(open_tab(example, "Answer").get_by_test_id("answer")).to_contain_text("Federalist No. 52")
    button(example, "Undo").click()


def test_charts_results_and_the_report_download(example):
    panel = open_tab(example, "Answer")
    picture = downloaded(panel.get_by_test_id("pull-map").get_by_text("PNG"))
    assert picture.startswith(b"\x89PNG")
    assert min(struct.unpack(">II", picture[16:24])) > 1500
    assert "A dot marks" in words_of_svg(panel.get_by_test_id("heatmap").nth(1))
    assert "Madison" in saved_rows(panel.get_by_test_id("csv"))[1]

    saved = []
    example.on("download", lambda download: saved.append(download))
    panel.get_by_test_id("report").dblclick()
    expect(panel.get_by_test_id("report")).not_to_have_attribute("aria-busy", "true")
    wait_until(example, lambda: saved)
    with_excerpts = saved[0].path().read_bytes()
    panel.get_by_label("with excerpts").uncheck()
    panel.get_by_label("with", exact=True).select_option("Madison")
    panel.get_by_label("Compare", exact=True).select_option("Hamilton")
    bare = downloaded(panel.get_by_test_id("report")).decode()
    assert len(saved) == 2, "a double click saves one report"
    assert b"<blockquote" in with_excerpts
    assert "<blockquote" not in bare
    assert bare.count("Between Hamilton and Madison, the text favours") == 12


def test_evidence_shows_the_text_its_habits_and_its_hapaxes(example):
    panel = open_tab(example, "Evidence")
    panel.get_by_label("Text", exact=True).select_option(index=0)
    panel.get_by_label("Compare", exact=True).select_option("Hamilton")
    panel.get_by_label("with", exact=True).select_option("Madison")
    expect(panel.get_by_test_id("long-text")).to_contain_text("New York")
    button(panel.get_by_test_id("habits"), "upon").click()
    expect(example.get_by_test_id("concordance").locator("mark").first).to_have_text("upon", ignore_case=True)
    assert serious_faults(example) == []
    example.keyboard.press("Escape")

    panel.get_by_text("Words used once").click()
    expect(panel.get_by_test_id("hapaxes").get_by_role("table")).to_contain_text("Madison")


def test_reliability_shows_accuracy_confusion_lengths_and_methods(example):
    panel = open_tab(example, "Reliability")
    cells = records(data_of(panel.get_by_test_id("confusion")))
    right = sum(int(cell["Passages"]) for cell in cells if cell["True author"] == cell["Given to"])
    share = right / sum(int(cell["Passages"]) for cell in cells)
    expect(panel.get_by_test_id("accuracy")).to_contain_text(f"{share:.0%}")
    expect(panel.get_by_test_id("by-length")).to_contain_text("Guessing")
    expect(panel.get_by_test_id("by-method")).to_contain_text("Cosine Delta")


def test_the_chart_along_the_text_is_linked_to_the_text(example):
    panel = open_tab(example, "Along the text")
    slider, passages = panel.get_by_role("slider"), panel.locator(".passage")
    slider.press("End")
    expect(passages.last).to_contain_class("current")
    passages.first.click()
    expect(slider).to_have_value("0")
    track = panel.get_by_test_id("track")
    track.click(position={"x": track.bounding_box()["width"] - 2, "y": 20})
    expect(passages.last).to_contain_class("current")


def test_arrow_keys_move_between_the_tabs(example):
    open_tab(example, "Answer")
    for key in ("ArrowLeft", "ArrowRight", "ArrowRight", "Enter"):
        example.keyboard.press(key)
    expect(example.get_by_role("tab", name="Evidence")).to_have_attribute("aria-selected", "true")


@pytest.mark.parametrize("name", TABS)
def test_a_tab_is_accessible_and_fits_a_phone(example, name):
    panel = open_tab(example, name)
    assert "NaN" not in panel.inner_html()
    expect(example.get_by_test_id("announcement")).not_to_be_empty()
    assert serious_faults(example) == []
    resize(example, 380)
    width = example.evaluate("() => document.documentElement.scrollWidth")
    resize(example, 1280)
    assert width <= 380


def test_a_chart_follows_the_colour_scheme_while_it_is_resized(example):
    picture = open_tab(example, "Keywords").get_by_test_id("keywords").locator("svg").first
    for scheme, width in ("dark", 600), ("light", 1280):
        example.set_viewport_size({"width": width, "height": 720})
        example.emulate_media(color_scheme=scheme)
        resize(example, width)
        expect(picture).to_have_css("color", example.evaluate("() => getComputedStyle(document.body).color"))


def test_tabs_that_do_not_heed_the_chosen_method_say_so(example):
    example.get_by_text("Settings", exact=True).click()
    for method, times in (("delta", 1), ("habits", 0)):
        example.get_by_label("Method", exact=True).select_option(method)
        expect(open_tab(example, "Evidence").get_by_text("This tab uses the default method")).to_have_count(times)
        expect(open_tab(example, "Along the text")).to_contain_text("Method: Delta" if times else "Method: Habits")
