#!/usr/bin/env python3
"""Time the page in Chromium beside its baselines, in turns, and print medians and ratios.

python tests/bench/page_speed.py start dist STOCK_FOLDER     (stock_page.py writes the baseline)
python tests/bench/page_speed.py pasted dist CORPUS.zip
python tests/bench/page_speed.py books dist CORPUS.zip
"""

import argparse
import shutil
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from pathlib import Path
from statistics import median

from cases import SUITES, read_zip
from playwright.sync_api import sync_playwright

sys.path.append(str(Path(__file__).parents[1]))

from page.driving import launch_options, paste_case
from page.hosting import Host

# Watching from inside the page is exact, where Playwright polls at growing intervals.
WAIT = """(selectors) => new Promise((resolve) => {
  const check = () => selectors.every((selector) => document.querySelector(selector)) && resolve(performance.now());
  new MutationObserver(check).observe(document, { subtree: true, childList: true, attributes: true });
  check();
})"""
READY = "[data-testid=status][data-state=ready]"
VERDICT = "[data-testid=verdict]"
CAN_ASK = "[data-testid=attribute]:enabled"


@contextmanager
def first_visit(site):
    """A ready page in a new browser, and the seconds that took."""
    with sync_playwright() as playwright, Host(site) as host, playwright.chromium.launch(**launch_options()) as browser:
        page = browser.new_page()
        page.set_default_timeout(0)
        page.goto(host.url, wait_until="commit")
        yield page, page.evaluate(WAIT, [READY]) / 1000


def seconds_to_answer(page, *selectors):
    page.evaluate(WAIT, [CAN_ASK])
    clicked = page.get_by_test_id("attribute").evaluate("(button) => (button.click(), performance.now())")
    return (page.evaluate(WAIT, selectors) - clicked) / 1000


def write_case(case, folder):
    for number, (author, text) in enumerate(case.known):
        (folder / "known" / author).mkdir(parents=True, exist_ok=True)
        (folder / "known" / author / f"work{number}.txt").write_text(text, "utf-8")
    (folder / "questioned").mkdir()
    for number, question in enumerate(case.questions):
        (folder / "questioned" / f"q{number}.txt").write_text(question.text, "utf-8")
    for side in ("known", "questioned"):
        shutil.make_archive(folder / side, "zip", folder / side)


def svm_seconds(folder):
    started = time.perf_counter()
    command = [sys.executable, Path(__file__).with_name("baseline_svm.py"), folder / "known", folder / "questioned"]
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
    return time.perf_counter() - started


def start(site, stock):
    times = {}
    for name, folder in (("baseline", stock), ("until ready", site)):
        with first_visit(folder) as (_, seconds):
            times[name] = seconds
    return times


def pasted(site, case, folder):
    times = {"baseline": svm_seconds(folder)}
    for name, pause in (("click at once", 0), ("click after 2 s", 2)):
        with first_visit(site) as (page, _):
            page.get_by_role("button", name="Add an author").click()
            paste_case(page, dict(case.known), case.questions[0].text)
            time.sleep(pause)
            times[name] = seconds_to_answer(page, VERDICT, "[data-testid=heatmap]")
    return times


def books(site, case, folder):
    times = {"baseline": svm_seconds(folder)}
    with first_visit(site) as (page, _):
        started = time.perf_counter()
        for side in ("known", "questioned"):
            page.get_by_test_id(f"{side}-files").set_input_files(folder / f"{side}.zip")
        seconds_to_answer(page, VERDICT)
        times["files to verdicts"] = time.perf_counter() - started
        page.evaluate(WAIT, [READY])
        page.get_by_test_id("questioned-text").fill(case.questions[0].text[50_000:56_000])
        times["one more text"] = seconds_to_answer(page, VERDICT)
    return times


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("what", choices=["start", "pasted", "books"])
    parser.add_argument("site", type=Path)
    parser.add_argument("against", type=Path)
    parser.add_argument("--rounds", type=int, default=5)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        if options.what == "start":
            measure = partial(start, options.site, options.against)
        else:
            case = next(SUITES[options.what](read_zip(options.against)))
            if options.what == "pasted":
                case = replace(case, questions=case.questions[:1])
            write_case(case, Path(folder))
            measure = partial(pasted if options.what == "pasted" else books, options.site, case, Path(folder))
        rounds = [measure() for _ in range(options.rounds)]
    for name in rounds[0]:
        ratio = median(times[name] / times["baseline"] for times in rounds)
        print(f"{name:20} {median(times[name] for times in rounds):7.2f} s  {ratio:.2f}×")


if __name__ == "__main__":
    main()
