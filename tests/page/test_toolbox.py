"""The Map and tree and Keywords tabs, and the settings."""

import re
import struct
from itertools import combinations

import pytest
from playwright.sync_api import expect

import scribes
from page.driving import command_line, paste_case, upload, verdicts
from page.inspecting import HOSTILE, button, data_of, downloaded, open_tab, resize, saved_rows, words_of_svg

FIGURES = {"Map": "pca", "Tree": "tree", "Consensus": "consensus", "Distances": "distances"}
LONG_TITLE = "The Life and Strange Surprizing Adventures of a Title_thatgoesonandonwithoutanyplacetobreakitatall"


def show(page, figure):
    button(page, figure).click()
    chart = page.get_by_test_id(FIGURES[figure])
    expect(chart.locator("svg").first).to_be_visible()
    return chart


def legible_labels(chart):
    """The chart's labels, none of which may leave the picture or lie on another."""
    frame, labels = chart.locator("svg").first.evaluate(
        """(svg) => [svg.getBoundingClientRect(), [...svg.querySelectorAll("[aria-description=Labels] text")].map(
          (text) => ({ ...text.getBoundingClientRect().toJSON(), text: text.textContent }))]"""
    )
    # A line's box is taller than its letters.
    boxes = [{**label, "top": label["top"] + 2.5, "bottom": label["bottom"] - 2.5} for label in labels]
    for box in boxes:
        assert frame["left"] - 1 <= box["left"] <= box["right"] <= frame["right"] + 1, box
        assert frame["top"] - 1 <= box["top"] <= box["bottom"] <= frame["bottom"] + 1, box
    for one, other in combinations(boxes, 2):
        across = min(one["right"], other["right"]) - max(one["left"], other["left"])
        assert min(across, min(one["bottom"], other["bottom"]) - max(one["top"], other["top"])) <= 0, (one, other)
    return [label["text"] for label in labels]


@pytest.fixture
def papers(app, federalist, tmp_path):
    """Six papers of Hamilton and Madison and the five of Jay, in the page and in a folder."""
    files = {
        f"{author}_Paper {number}.txt": text
        for author in ("Hamilton", "Jay", "Madison")
        for number, text in enumerate(federalist[author][:6])
    }
    for name, text in files.items():
        (tmp_path / name).write_text(text, encoding="utf-8")
    upload(app, "known", files)
    return tmp_path


def test_the_map_follows_the_settings_and_agrees_with_the_command_line(app, papers):
    app.get_by_text("Settings", exact=True).click()
    app.get_by_label("How many to keep").fill("150")
    app.get_by_label("Leave out these words").fill("the, of\nand")
    app.get_by_label("Distance", exact=True).select_option("eder")
    open_tab(app, "Map and tree")
    expect(app.get_by_test_id("basis")).to_have_text("17 texts. Eder’s Delta on the 150 commonest words.")

    stop_words = papers.parent / "stop.txt"
    stop_words.write_text("the of and")
    expected = command_line("map", papers, "--features", 150, "--distance", "eder", "--exclude-words", stop_words)
    places = data_of(show(app, "Map"))[1:]
    assert [float(row[3]) for row in places] == pytest.approx(expected["y"]["scores"], abs=1e-6)
    heights = [float(row[3]) for row in data_of(show(app, "Tree"))[1:]]
    assert heights == pytest.approx([node["height"] for node in expected["tree"]["nodes"]], abs=1e-6)
    chart = show(app, "Distances")
    chart.locator("svg image").hover(position={"x": 3, "y": 3})
    expect(app.get_by_test_id("map-readout")).to_contain_text("Distance 0")
    assert [float(cell) for cell in data_of(chart)[1][1:]] == pytest.approx(expected["distances"]["values"][0])

    edges = saved_rows(app.get_by_role("button", name="Save edges for Gephi"))
    assert [int(row[2]) for row in edges[1:]] == [edge["weight"] for edge in expected["edges"]]
    table = downloaded(app.get_by_role("button", name="Save frequencies for stylo")).decode().splitlines()
    assert (len(table), table[1].split()[0]) == (151, '"to"')


def test_keywords_compare_authors_and_groups(app, papers):
    open_tab(app, "Keywords")
    chart = app.get_by_test_id("keywords")
    expect(chart).to_contain_text("Keywords of Hamilton against Jay and Madison")
    app.get_by_label("with", exact=True).select_option("Madison")
    expect(chart).to_contain_text("Keywords of Hamilton against Madison")
    expected = command_line("keywords", papers, "--first", "Hamilton", "--second", "Madison")
    assert legible_labels(chart)[:15] == [keyword["word"] for keyword in expected["preferred"][:15]]
    every_word = saved_rows(app.get_by_role("button", name="CSV of All keywords"))
    assert len(every_word) - 1 == len(expected["preferred"]) + len(expected["avoided"])

    app.get_by_text("Compare groups of authors").click()
    app.get_by_role("group", name="First group").get_by_label("Jay").check()
    expect(chart).to_contain_text("Keywords of Hamilton and Jay against Madison")


def test_keywords_lead_to_their_lines_and_keep_their_sides(app, papers):
    panel, chart = open_tab(app, "Keywords"), app.get_by_test_id("keywords")
    for word in (
        chart.locator("[aria-description=Labels] text").last,
        panel.get_by_role("table").locator(".habit").first,
    ):
        word.click()
        expect(app.get_by_test_id("concordance").locator("mark").first).to_have_text(
            word.text_content(), ignore_case=True
        )
        app.keyboard.press("Escape")

    app.get_by_label("with", exact=True).select_option("Madison")
    expect(chart).to_contain_text("Keywords of Hamilton against Madison")
    app.get_by_label("Compare", exact=True).select_option("Madison")
    expect(chart).to_contain_text("Keywords of Madison against Hamilton")
    open_tab(app, "Map and tree")
    app.get_by_text("Settings", exact=True).click()
    app.get_by_label("Leave out these words").fill("the")
    expect(open_tab(app, "Keywords")).to_contain_text("Keywords of Madison against Hamilton")


def test_hundreds_of_samples_are_drawn_without_a_freeze_and_saved_whole(app, papers):
    app.get_by_text("Settings", exact=True).click()
    app.get_by_label("How many to keep").fill("30")
    app.get_by_label("Words per sample").fill("50")
    app.get_by_label("Words per sample").blur()
    expect(open_tab(app, "Map and tree").get_by_test_id("basis")).to_contain_text(re.compile(r"^[6-9]\d\d samples"))
    names = [f"{author}: {title}" for author, title, *_ in data_of(show(app, "Map"))[1:]]
    saved = words_of_svg(app.get_by_test_id("pca"))
    assert [name for name in names if name not in saved] == []

    # A freeze came from painting each of the cells by itself.
    app.evaluate("""() => {
      const { prototype } = CanvasRenderingContext2D, { fillRect } = prototype;
      window.painted = 0;
      prototype.fillRect = function (...box) { window.painted++; fillRect.apply(this, box); };
    }""")
    show(app, "Distances")
    assert app.evaluate("() => window.painted") < 2 * len(names)

    width, height = struct.unpack(">II", downloaded(show(app, "Tree").get_by_role("button", name="PNG of"))[16:24])
    assert 10_000_000 < width * height <= 4096**2


def test_on_a_phone_nothing_is_dropped_or_cut_off(app, federalist):
    long = "Alexander Hamilton of New York sometime Secretary of the Treasury of the United States"
    works = {long: federalist["Hamilton"][:8], "Madison": federalist["Madison"][:8]}
    upload(app, "known", {f"{name}_{n}.txt": text for name in works for n, text in enumerate(works[name])})
    upload(app, "questioned", {"both.txt": " ".join(federalist["Hamilton"][20:23] + federalist["Madison"][9:12])})
    resize(app, 380)
    open_tab(app, "Map and tree")
    legend = show(app, "Map").get_by_role("img", name="Legend")
    assert max(box["x"] + box["width"] for box in (text.bounding_box() for text in legend.locator("text").all())) <= 380
    consensus = show(app, "Consensus")
    forks = [row for row in data_of(consensus)[1:] if row[2] and row[3]]
    expect(consensus.locator("svg text", has_text="%")).to_have_count(len(forks))
    assert app.evaluate("() => document.documentElement.scrollWidth") <= 380

    segments = open_tab(app, "Along the text").get_by_test_id("segments")
    segments.evaluate("(table) => table.scrollIntoView()")
    segments.locator("tbody button").last.click()
    expect(app.locator(".passage.current .label")).to_be_in_viewport()

    app.get_by_label("Select Madison").check()
    app.get_by_label("New name").fill("James Madison")
    assert app.get_by_label("New name").evaluate("(field) => field.scrollWidth <= field.clientWidth")
    button(app, "None").click()

    app.get_by_text("Settings", exact=True).click()
    for width in 380, 1280:
        resize(app, width)
        assert app.get_by_label("Method", exact=True).evaluate("""(menu) => {
          const width = menu.offsetWidth;
          menu.style.width = menu.style.maxWidth = "max-content";
          const needed = menu.offsetWidth;
          menu.style.width = menu.style.maxWidth = "";
          return width >= needed;
        }""")


@pytest.mark.parametrize("count", [2, 300])
def test_long_labels_are_whole_and_apart(app, count):
    names = [f"Writer {number % 12}_{LONG_TITLE if number % 7 == 0 else 'Note'} {number}" for number in range(count)]
    upload(app, "known", {f"{name}.txt": scribes.prose(name.split("_")[0], 300, name) for name in names})
    open_tab(app, "Map and tree")
    for width in 1280, 380:
        resize(app, width)
        for figure in FIGURES:
            labels = ["".join(label.split()) for label in legible_labels(show(app, figure))]
            assert labels
            if figure in ("Tree", "Consensus"):
                assert sorted(labels) == sorted("".join(name.replace("_", ":", 1).split()) for name in names)


def test_a_frequency_table_needs_no_texts_keeps_names_as_text_and_ends_with_its_work(app):
    table = f'"{HOSTILE}_1" "=A_2" "B_1"\n"the" 6 5 3\n"of" 3 4 5\n"{HOSTILE}" 1 1.5 3\n'
    app.get_by_text("Settings", exact=True).click()
    app.get_by_test_id("table-file").set_input_files(
        {"name": "t.txt", "mimeType": "text/plain", "buffer": table.encode()}
    )
    expect(app.get_by_test_id("basis")).to_contain_text("3 texts")
    expect(app.get_by_test_id("basis")).to_be_in_viewport()
    for figure in FIGURES:
        chart = show(app, figure)
        assert "onerror=alert(1)>" in words_of_svg(chart)
        assert app.locator("#panel img").count() == 0
    assert downloaded(chart.get_by_role("button", name="PNG of")).startswith(b"\x89PNG")
    assert data_of(chart)[0][2] == "'=A_2"

    app.get_by_label("The questioned rows are filed under").select_option(HOSTILE)
    assert saved_rows(app.get_by_test_id("rankings").get_by_role("button", name="CSV"))[1][1] == "'=A"

    app.get_by_test_id("forget").click()
    app.get_by_test_id("confirm-forget").click()
    upload(app, "known", {f"{name}_Note.txt": scribes.prose(name, 100) for name in ("Ann", "Ben")})
    expect(open_tab(app, "Map and tree").get_by_test_id("basis")).to_contain_text("2 texts")


def test_an_ignored_setting_is_pointed_out_and_a_preset_gives_the_method_back(app, case):
    paste_case(app, *case)
    app.get_by_text("Settings", exact=True).click()
    app.get_by_label("Markov order").select_option("2")
    app.get_by_label("Preset").select_option("stylo")
    expect(app.get_by_label("Method", exact=True)).to_have_value("delta")
    verdicts(app)
    expect(app.locator("[data-code=ignored-settings]")).to_contain_text("markov order")
    app.get_by_label("Preset").select_option(index=0)
    app.get_by_label("Method", exact=True).select_option("hapax")
    for preset in 1, 0:
        app.get_by_label("Preset").select_option(index=preset)
    expect(app.get_by_label("Method", exact=True)).to_have_value("hapax")
    app.get_by_role("button", name="Reset all settings").click()
    expect(app.get_by_label("Method", exact=True)).to_have_value("habits")
