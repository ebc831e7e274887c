"""Times the page in Chromium, through its own controls. Each probe is a first visit in a new browser."""

import re
import time
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import sync_playwright
from speed_tables import DOWNLOADED, PACED, PEAK, SLOW_LINE, TAB_PEAK

from page.driving import launch_options, paste_case
from page.hosting import Host
from whowrote.methods import METHODS
from whowrote.settings import DEFAULT_METHOD

SLOW_BYTES_A_SECOND = 10e6 / 8
MOMENT_MS = 1000
READY = "[data-testid=status][data-state=ready]"
VERDICT = "[data-testid=verdict]"
HEATMAP = "[data-testid=heatmap] svg"
CAN_ASK = "#ask:enabled"
TABS = {
    "evidence": "evidence",
    "validation": "reliability",
    "rolling": "rolling",
    "map and trees": "map",
    "Zeta": "keywords",
}

# Watching from inside the page is exact, where Playwright polls at growing intervals.
WAIT = """(selectors) => new Promise((resolve, reject) => {
  const check = () => {
    const problem = document.querySelector("[data-testid=problem], [data-testid=skipped], [data-state=failed]");
    if (problem) reject(new Error(problem.textContent));
    else if (selectors.every((selector) => document.querySelector(selector))) resolve(performance.now());
    else return;
    observer.disconnect();
  };
  const observer = new MutationObserver(check);
  observer.observe(document, { subtree: true, childList: true, attributes: true });
  check();
})"""
# The longest time for which the page was busy and its progress stood still, and the longest that it took no input.
WATCH = """() => {
  window.longest = { stall: 0, freeze: 0 };
  let [shown, since] = [null, 0];
  new MutationObserver(() => {
    const status = document.querySelector("[data-state=working]");
    const showing = status && status.textContent + document.querySelector("progress")?.value;
    if (showing === shown) return;
    if (shown) longest.stall = Math.max(longest.stall, performance.now() - since);
    [shown, since] = [showing, performance.now()];
  }).observe(document, { subtree: true, childList: true, attributes: true, characterData: true });
  new PerformanceObserver((tasks) => {
    longest.freeze = Math.max(longest.freeze, ...tasks.getEntries().map((task) => task.duration));
  }).observe({ type: "longtask" });
}"""
# WebAssembly's memory only grows, so its size is its peak.
WATCH_HEAP = """() => {
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (pages) { return grow.call(self.heap = this, pages); };
}"""


@contextmanager
def opened(host):
    with sync_playwright() as playwright, playwright.chromium.launch(**launch_options()) as browser:
        page = browser.new_page()
        page.set_default_timeout(0)
        page.goto(host.url, wait_until="commit")
        yield page


@contextmanager
def first_visit(site):
    """A ready page in a new browser, and the seconds that took."""
    with Host(site) as host, opened(host) as page:
        seconds = wait(page, READY)
        for worker in page.workers:
            worker.evaluate(WATCH_HEAP)
        yield page, seconds


def wait(page, *selectors):
    """The page's own time, in seconds, at which it has them all."""
    return page.evaluate(WAIT, selectors) / 1000


def seconds_after_click(page, control, *selectors):
    clicked = page.locator(control).evaluate("(control) => (control.click(), performance.now())") / 1000
    return wait(page, *selectors) - clicked


def seconds_to_answer(page, *selectors):
    wait(page, CAN_ASK)
    return seconds_after_click(page, CAN_ASK, VERDICT, *selectors)


def seconds_to_read(page, control, paths):
    started = time.perf_counter()
    page.get_by_test_id(control).set_input_files(paths)
    wait(page, CAN_ASK, READY)
    return time.perf_counter() - started


def seconds_to_download(page, control, path):
    started = time.perf_counter()
    with page.expect_download() as download:
        control.dispatch_event("click")
    seconds = time.perf_counter() - started
    download.value.save_as(path)
    return seconds


def heap_megabytes(page):
    return page.workers[0].evaluate("() => self.heap?.buffer.byteLength / 1e6")


def memory(page):
    """The peak of the heap, and on Linux that of the tab's whole process, which holds the workers too."""
    yield "page", PEAK, heap_megabytes(page)
    if Path("/proc").exists():
        processes = page.context.browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
        statuses = (Path(f"/proc/{one['id']}/status").read_text() for one in processes if one["type"] == "renderer")
        yield "page", TAB_PEAK, max(int(re.search(r"VmHWM:\s*(\d+)", status)[1]) for status in statuses) * 1024 / 1e6


def slow_visit(site, work):
    """The texts are pasted and the question asked at once, so every download is waited for. The host packs nothing."""
    with Host(site, SLOW_BYTES_A_SECOND) as host, opened(host) as page:
        paste(page, work)
        page.locator(CAN_ASK).click()
        yield "page", SLOW_LINE, wait(page, VERDICT, HEATMAP)
        yield "page", DOWNLOADED, host.bytes_sent / 1e6


def paced_answer(site, work):
    """A person takes a moment to find the questioned text, and another to reach the button. The page uses them."""
    with first_visit(site) as (page, _):
        paste(page, work, "")
        page.wait_for_timeout(2 * MOMENT_MS)
        page.get_by_test_id("questioned-text").fill(work.case.questions[0].text)
        page.wait_for_timeout(MOMENT_MS)
        yield "page", PACED, seconds_to_answer(page, HEATMAP)


def paste(page, work, questioned=None):
    page.get_by_role("button", name="Add an author").click()
    paste_case(page, dict(work.case.known), work.case.questions[0].text if questioned is None else questioned)


def start_up(who, site):
    with first_visit(site) as (_, seconds):
        yield who, "start-up", seconds


def first_answer(page, work):
    """Seconds from the click to verdict and heatmaps if the texts are pasted, or from choosing files to verdicts."""
    if work.name == "pasted":
        paste(page, work)
        return seconds_to_answer(page, HEATMAP)
    reading = sum(
        seconds_to_read(page, f"{side.name}-files", sorted(side.rglob("*.txt")))
        for side in (work.known, work.questioned)
    )
    return reading + seconds_to_answer(page)


def page_session(site, work, every_feature):
    with first_visit(site) as (page, _):
        page.evaluate(WATCH)
        yield "page", "first answer", first_answer(page, work)
        wait(page, HEATMAP, READY)
        yield from memory(page)
        for kind, milliseconds in page.evaluate("() => window.longest").items():
            yield "page", kind, milliseconds / 1000
        page.get_by_test_id("questioned-text").fill(work.one_more)
        yield "page", "one more text", seconds_to_answer(page)
        if every_feature:
            for feature, seconds in _features(page, work):
                yield "page", feature, seconds


def _features(page, work):
    def settled(tab):
        return f"#panel[aria-labelledby=tab-{tab}]:not(:has(.waiting))", READY

    wait(page, *settled("answer"))
    yield "report", seconds_to_download(page, page.get_by_test_id("report"), work.folder / "page-report.html")
    save_figure = page.get_by_test_id("heatmap").first.get_by_role("button", name="PNG")
    yield "figure", seconds_to_download(page, save_figure, work.folder / "page-figure.png")
    for feature, tab in TABS.items():
        if tab != "map" or work.fits_a_map:
            yield feature, seconds_after_click(page, f"#tab-{tab}", *settled(tab))
    page.locator("details.settings summary").click()
    for name, method in METHODS.items():
        if name != DEFAULT_METHOD:
            page.get_by_label("Method", exact=True).select_option(label=method.info.title)
            yield name, seconds_to_answer(page)
            wait(page, *settled("answer"))
    yield "peak MB, all features", heap_megabytes(page)

    project = work.folder / "page.whowrote.zip"
    yield "save", seconds_to_download(page, page.get_by_test_id("save-project"), project)
    started = time.perf_counter()
    page.get_by_test_id("open-project").set_input_files(project)
    wait(page, "[data-testid=toast]", READY)
    yield "open", time.perf_counter() - started

    if work.name != "pasted":  # which is done before Cancel appears
        seconds_after_click(page, "#tab-reliability", "[data-testid=cancel]")
        yield "cancel", seconds_after_click(page, "[data-testid=cancel]", "#panel .notice")


def page_formats(site, paths):
    """Each file is the first of its format, so its time includes installing the format's library."""
    with first_visit(site) as (page, _):
        for path in paths:
            yield "page", path.suffix, seconds_to_read(page, "questioned-files", path)
