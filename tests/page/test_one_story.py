"""One study, told by the page, the report, the CSV, the terminal and --json."""

import csv
import html
import io
import json
import re
from dataclasses import dataclass

import pytest
from playwright.sync_api import expect

import whowrote
from page.driving import open_ready
from page.inspecting import button, data_of, downloaded, open_project, open_tab, serious_faults
from scribes import prose
from whowrote.__main__ import main

WRITERS = ["Ann", "Ben", "Cy", "Di", "Ed", "Flo", "Gus", "Hal", "Ida", "Jo", "Kit", "Lu"]
CASES = {"one author": (WRITERS[:1], WRITERS[1:7]), "three": (WRITERS[:3], []), "many": (WRITERS, [])}
QUESTIONED = {
    "own": prose("Ann", 1100, 9),
    "stranger's": prose("Zed", 1100),
    "short": prose("Ann", 30, 8),
    "copy": prose("Ann", 900, 1),
}


@dataclass
class Told:
    answers: list
    terminal: str
    rows: list
    report: str


def flat(text):
    return " ".join(text.split())


def words_of(markup):
    blocks = re.sub(r"</?(p|div|td|th|li|h\d|figcaption)\b[^>]*>", " ", markup.partition("<body>")[2] or markup)
    return flat(html.unescape(re.sub(r"<[^>]*>", "", blocks)))


def rows_of(content):
    return list(csv.DictReader(io.StringIO(content.decode("utf-8-sig"))))


def in_words(chance):
    return "over 99%" if chance > 0.99 else "under 1%" if chance < 0.01 else f"{round(100 * chance)}%"


@pytest.fixture(scope="module")
def shared_page(browser, site):
    with browser.new_context() as context:
        page, errors = context.new_page(), []
        page.on("pageerror", lambda error: errors.append(error))
        open_ready(page, site).get_by_test_id("known-author").first.fill("Nobody")
        yield page
    assert not errors


@pytest.fixture
def project(request, tmp_path):
    candidates, others = (
        {name: [prose(name, 900, work) for work in range(3)] for name in names} for names in request.param
    )
    whowrote.load(candidates, QUESTIONED, reference=others or None).save(path := tmp_path / "study.whowrote.zip")
    return path


@pytest.fixture
def run(project, capsys):
    def run(command, *flags):
        assert main([command, str(project), *map(str, flags)]) == 0
        return capsys.readouterr().out

    return run


@pytest.mark.parametrize("project", CASES.values(), ids=CASES, indirect=True)
def test_every_figure_and_sentence_agrees(shared_page, project, run, tmp_path):
    page, files = shared_page, (tmp_path / "answers.csv", tmp_path / "report.html")
    answers = json.loads(run("attribute", "--json", "--csv", files[0], "--report", files[1]))["results"]
    saved = Told(answers, flat(run("attribute")), rows_of(files[0].read_bytes()), files[1].read_text("utf-8"))
    assert {"author", "unsure", "copied"} <= {answer["outcome"] for answer in answers}

    open_project(page, project.read_bytes())
    panel = open_tab(page, "Answer")
    shown = Told(
        answers,
        saved.terminal,
        rows_of(downloaded(panel.get_by_test_id("csv"))),
        downloaded(panel.get_by_test_id("report")).decode(),
    )
    summary = panel.locator(".headline").first.inner_text()
    table = flat(panel.get_by_role("region", name="Table: Answers").inner_text())
    for told in saved, shown:
        assert summary in told.terminal
        assert f"{summary} {table}" in words_of(told.report)
        for place, answer in enumerate(answers):
            assert_csv_agrees(answer, [row for row in told.rows if row["text"] == answer["name"]])
            assert_words_agree(answer, words_of(told.report.split("<section>")[place + 1]), told.terminal)

    for place, answer in enumerate(answers):
        button(open_tab(page, "Answer"), answer["name"]).click()
        section = shown.report.split("<section>")[place + 1]
        assert_page_agrees(page, answer, section)
    assert_reliability_agrees(page, answers[0], run)


def stated_chances(answer):
    return [
        f"{one['author']} {in_words(one['chance'])}" for one in answer["candidates"][:6] if one["chance"] is not None
    ]


def stated_odds(answer):
    ratio = answer["likelihood_ratio"]
    times = f"{float(f'{max(ratio, 1 / ratio):.2g}'):,g}"
    return f"{times} to 1" if ratio >= 1 else f"1 to {times}"


def assert_csv_agrees(answer, rows):
    rate = answer["error_rate"] or {}
    for row, one in zip(rows, answer["candidates"], strict=True):
        words = [row[column] for column in ("outcome", "verdict", "candidate", "answer", "sentence")]
        assert words == [
            answer["outcome"],
            answer["verdict"] or "",
            one["author"],
            answer["headline"],
            answer["sentence"],
        ]
        expected = {
            "score": one["score"],
            "chance": one["chance"],
            "probability": None if one["chance"] is None else one["probability"],
            "likelihood ratio": answer["likelihood_ratio"],
            "error rate": rate.get("share"),
            "error rate from": rate.get("low"),
            "error rate to": rate.get("high"),
            "copied words": answer["copied_words"] or None,
        }
        stated = {column: value for column, value in expected.items() if value is not None}
        saved = {column: float(row[column]) for column in expected if row[column]}
        assert saved == pytest.approx(stated, rel=1e-3, abs=1e-5)


def assert_words_agree(answer, *tellings):
    expected = [answer["headline"], answer["sentence"], *answer["advice"], *stated_chances(answer)]
    expected += [f"Likelihood ratio: {stated_odds(answer)}"] if answer["likelihood_ratio"] else []
    expected += [overlap["excerpt"] for overlap in answer["overlaps"]]
    for telling in tellings:
        assert [words for words in expected if words not in telling] == []


def assert_page_agrees(page, answer, section):
    """The page's own report must hold all that the page says about this text, in the same colours."""
    panel, opened, report = open_tab(page, "Answer"), page.get_by_test_id("answer"), words_of(section)
    expect(opened).to_contain_text(f"{answer['name']} · {answer['words']:,} words")
    said = flat(opened.inner_text())
    assert [words for words in (answer["headline"], answer["sentence"], *answer["advice"]) if words not in said] == []
    if answer["likelihood_ratio"]:
        scale = page.get_by_test_id("likelihood-ratio")
        expect(scale.locator(".headline")).to_have_text(stated_odds(answer))
        assert flat(scale.locator(".support").text_content()) in answer["lead"]
        assert flat(scale.locator(".bands").inner_text()) in flat(re.sub(r"<[^>]*>", " ", section))
        assert serious_faults(page) == []
    if len(answer["candidates"]) == 1:
        return
    labels, notes = (group.locator("text").all_text_contents() for group in opened.locator("[aria-label=text]").all())
    assert " ".join(f"{label} {note}" for label, note in zip(labels, notes, strict=True)) in report
    assert all(chance in report for chance in stated_chances(answer))

    parts = (
        ".pull .lede, .record, [data-testid=pull-map] figcaption, .strongest table, .opinions .lede, .opinions table"
    )
    said, legend = panel.locator(parts).all_inner_texts(), page.get_by_test_id("pull-map").locator("svg").last
    if answer["outcome"] != "copied":
        assert len(said) == 6
        assert f"Pull between {' and '.join(one['author'] for one in answer['candidates'][:2])}" in said[2]
        colours = [
            f"#{bytes(map(int, re.findall(r'[0-9]+', fill))).hex()}"
            for fill in legend.locator("rect").evaluate_all("(steps) => [steps[0].getAttribute('fill')]")
        ]
        assert f"--second:{colours[0]}" in section
        said += (
            open_tab(page, "Evidence")
            .locator(".key .hint, [data-testid=habits] tbody tr:nth-child(-n + 12)")
            .all_inner_texts()
        )
    assert [words for words in map(flat, said) if words not in report] == []


def assert_reliability_agrees(page, answer, run):
    button(open_tab(page, "Answer"), answer["name"]).click()
    if rate := answer["error_rate"]:
        panel = open_tab(page, "Reliability")
        sentence = json.loads(run("validate", "--words", answer["tested_words"], "--json"))["sentence"]
        assert sentence.startswith(answer["details"][-1])
        expect(panel.get_by_test_id("accuracy")).to_contain_text(sentence)
        right = [str(answer["tested_words"]), str(rate["total"] - rate["count"]), str(rate["total"])]
        assert right in [row[:3] for row in data_of(panel.get_by_test_id("by-length"))]
