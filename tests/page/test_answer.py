import re
import zipfile
from itertools import product

from playwright.sync_api import expect

import scribes
from page.driving import paste_case, upload, verdicts
from page.inspecting import HOSTILE, TABS, button, downloaded, open_tab, serious_faults, words_of_svg


def test_the_uploaded_federalist_papers_rank_madison_first(app, shared):
    app.get_by_test_id("known-files").set_input_files(shared / "corpora/federalist.zip")
    for folder, action in (("disputed", "Move to questioned"), ("joint", "Leave out")):
        app.get_by_label(f"Select {folder}").check()
        button(app, action).click()
    named = verdicts(app)
    assert len(named) == 12
    assert set(named) <= {"Madison", ""}
    expect(app.get_by_role("region", name="Table: Answers").locator(".author")).to_have_text(["Madison"] * 12)
    expect(app.get_by_test_id("heatmap")).to_have_count(4)


def test_pasted_passages_of_austen_and_twain_go_to_their_authors(app, shared):
    books = zipfile.ZipFile(shared / "corpora/austen-twain-doyle.zip")

    def passage(author, book, words):
        name = sorted(name for name in books.namelist() if author in name and name.endswith(".txt"))[book]
        return " ".join(books.read(name).decode().split()[5000 : 5000 + words])

    known = {author: passage(author, 0, 8000) for author in ("Austen", "Twain")}
    paste_case(app, known, passage("Austen", 1, 3000))
    assert verdicts(app) == ["Austen"]
    paste_case(app, known, passage("Twain", 1, 3000))
    assert verdicts(app) == ["Twain"]


def test_a_case_can_be_asked_while_python_loads_and_its_answer_ends_with_an_edit(page, site, case):
    page.goto(site)
    paste_case(page, *case)
    assert len(verdicts(page)) == 1
    expect(page.get_by_test_id("ranking").locator("svg")).to_contain_text("HamiltonJay")
    expect(page.get_by_test_id("heatmap")).to_have_count(3)
    expect(page.get_by_test_id("announcement")).to_contain_text("Hamilton")
    expect(page.get_by_test_id("opinions").get_by_role("table")).to_contain_text("Markov")

    page.get_by_test_id("questioned-text").fill(case[0]["Jay"])
    expect(page.get_by_test_id("outdated")).to_be_visible()
    expect(page.get_by_test_id("verdict")).to_have_count(0)
    assert verdicts(page) == [""]
    expect(page.get_by_test_id("verdict")).to_have_attribute("data-outcome", "copied")
    expect(page.get_by_test_id("overlap").first).to_contain_text("Jay")


def test_three_short_paragraphs_get_a_leaning_scores_and_heatmaps(app, case):
    known, questioned = case
    paste_case(app, {author: text[:400] for author, text in known.items()}, questioned[1000:1250])
    assert verdicts(app) == [""]
    expect(app.get_by_test_id("verdict")).to_contain_text("Can’t tell: leans to")
    expect(app.get_by_test_id("ranking")).to_contain_text("score")
    expect(app.get_by_test_id("finding").first).to_be_visible()
    expect(app.get_by_test_id("heatmap")).to_have_count(3)


def test_a_long_table_of_answers_comes_a_part_at_a_time_and_sorts_whole(app, case):
    known, questioned = case
    paste_case(app, known, "")
    rows = [f"note {number},{' '.join(re.findall('[a-z]+', questioned)[: 10 + number])}" for number in range(250)]
    upload(app, "questioned", {"notes.csv": "\n".join(["title,text", *rows])})
    app.evaluate("""() => {
      window.sizes = new Set();
      const note = () => sizes.add(document.querySelectorAll("[data-testid=verdict]").length);
      new MutationObserver(note).observe(document.body, { childList: true, subtree: true });
    }""")
    app.get_by_test_id("attribute").click()
    expect(app.get_by_test_id("verdict")).to_have_count(250)
    assert set(app.evaluate("() => [...sizes]")) - {0, 250}

    table = app.get_by_role("region", name="Table: Answers")
    button(table, "Words").dblclick()
    expect(table.locator("td:last-child")).to_have_text([str(words) for words in range(259, 9, -1)])
    expect(app.get_by_role("tabpanel")).to_contain_text("allows for someone who is not a candidate")


def test_one_author_is_judged_against_the_users_reference_authors(app, tmp_path):
    """In a language without built-in writers."""

    def work(writer, number):
        return scribes.prose(writer, 2500, number, "Greek")

    upload(app, "known", {f"Ann_{number}.txt": work("Ann", number) for number in range(4)})
    app.get_by_test_id("questioned-text").fill(work("Ann", 9))
    assert verdicts(app) == [""]
    expect(app.get_by_test_id("heatmap")).to_have_count(2)
    expect(app.get_by_test_id("pull-map")).to_have_count(0)
    expect(app.get_by_test_id("likelihood-ratio")).to_be_visible()
    expect(app.get_by_test_id("verdict")).to_contain_text("no writers in this language")

    for writer, number in product(("Bo", "Cy", "Di", "Ed", "Flo", "Gus"), range(2)):
        (tmp_path / f"{writer}_{number}.txt").write_text(work(writer, number), encoding="utf-8")
    with app.expect_file_chooser() as chooser:
        button(app.get_by_test_id("verdict"), "Add reference authors").click()
    chooser.value.set_files(list(tmp_path.iterdir()))
    expect(app.get_by_test_id("outdated")).to_be_visible()
    assert verdicts(app) == ["Ann"]
    expect(app.get_by_test_id("likelihood-ratio").locator(".headline")).to_have_text(re.compile(r" to 1$"))

    app.get_by_test_id("questioned-text").fill(work("Bo", 9))
    assert verdicts(app) == [""]
    expect(app.get_by_test_id("verdict")).to_have_attribute("data-outcome", "none")
    expect(app.get_by_test_id("likelihood-ratio").locator(".headline")).to_have_text(re.compile(r"^1 to "))


def test_right_to_left_names_keep_their_ends_of_the_pull_legend(app):
    known = {name: scribes.prose(name, 600, script="Arabic") for name in ("نجيب", "طه")}
    paste_case(app, known, scribes.prose("طه", 300, 1, "Arabic"))
    verdicts(app)
    legend = app.get_by_test_id("pull-map").get_by_role("img", name="Legend")
    first, second = (app.get_by_label(label, exact=True).input_value() for label in ("Compare", "with"))
    assert legend.get_by_text(second).bounding_box()["x"] < legend.get_by_text(first).bounding_box()["x"]


def test_bad_input_is_named_and_nothing_typed_is_lost(app, case):
    def refusal():
        app.get_by_test_id("attribute").click()
        return expect(app.get_by_test_id("problem"))

    known, questioned = case
    assert serious_faults(app) == []
    refusal().to_contain_text("no known authors")
    paste_case(app, known | {"Jay": " "}, questioned)
    refusal().to_contain_text("The card for Jay has no text")
    paste_case(app, known, "")
    refusal().to_contain_text("The questioned text is empty")
    paste_case(app, known, "…")
    refusal().to_contain_text("Questioned text")
    paste_case(app, {"Hamilton": known["Hamilton"], "hamilton ": known["Jay"]}, questioned)
    refusal().to_contain_text("More than one card has the name Hamilton")
    assert serious_faults(app) == []
    expect(app.get_by_test_id("known-text").last).to_have_value(known["Jay"])

    button(app, "Merge them").click()
    expect(app.get_by_test_id("verdict")).to_be_visible()
    expect(app.get_by_test_id("known-author")).to_have_count(1)


def test_markup_in_names_and_texts_stays_text(app, federalist):
    works = {f"{HOSTILE}_{HOSTILE} {n}.txt": HOSTILE + paper for n, paper in enumerate(federalist["Hamilton"][:3])}
    upload(app, "known", works | {f"Jay_{n}.txt": paper for n, paper in enumerate(federalist["Jay"][:3])})
    upload(app, "questioned", {f"{HOSTILE}.txt": f"{HOSTILE} {federalist['Hamilton'][6]}"})
    button(app, f"{HOSTILE} 0").click()
    expect(app.get_by_test_id("long-text")).to_contain_text(HOSTILE)
    app.keyboard.press("Escape")

    charts = {
        "Keywords": ["keywords"],
        "Map and tree": ["pca"],
        "Along the text": ["rolling"],
        "Reliability": ["confusion"],
        "Answer": ["ranking", "heatmap", "pull-map"],
    }
    for name in reversed(TABS):
        expect(open_tab(app, name)).to_contain_text(HOSTILE)
        assert app.locator("img, [onerror]").count() == 0
        for chart in charts.get(name, []):
            assert HOSTILE in words_of_svg(app.get_by_test_id(chart).first)

    report = downloaded(app.get_by_test_id("report")).decode()
    assert "&lt;img src=x" in report
    assert "<img" not in report
