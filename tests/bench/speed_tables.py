"""Readings as Markdown. A table's readings are medians by (who, what)."""

import os
import platform
import re
import subprocess
from importlib.metadata import version
from pathlib import Path
from statistics import median

from workloads import FORMAT_WORDS

from page.driving import launch_options
from whowrote.present.wording import counted

DOORS = ("page", "command line", "library")
FIRST = "first answer"
PEAK, TAB_PEAK = "peak MB", "peak MB, whole tab"
SLOW_LINE, DOWNLOADED = "first visit at 10 Mbit/s, to the answer", "MB downloaded until then"
PACED = "first answer, at a person’s pace"
SIZES = {"books": "1.6M words", "shelf": "14M words"}
LABELS = {
    "stall": "longest pause in the progress",
    "freeze": "longest freeze of the page",
    "wrong": "questioned texts wrong",
}


def medians(readings):
    return {key: median(values) for key, values in readings.items()}


def machine():
    described = Path("/proc/cpuinfo").read_text() if Path("/proc/cpuinfo").exists() else ""
    processor = re.search(r"model name\s*: (.*)", described)
    parts = [f"{os.cpu_count()} cores of {processor[1] if processor else platform.machine()}", platform.system()]
    parts += [f"Python {platform.python_version()}", f"NumPy {version('numpy')}"]
    if browser := launch_options()["executable_path"]:
        parts.append(
            " ".join(subprocess.run([browser, "--version"], capture_output=True, text=True).stdout.split()[:2])
        )
    return f"Measured on {', '.join(parts)}. The load average at the start was {os.getloadavg()[0]:.1f}."


def floors(readings):
    rows = []

    def ratio(label, name, ours, against, floor, goal, other_input=None):
        own, theirs = readings.get(name, {}).get(ours), readings.get(other_input or name, {}).get(against)
        if own and theirs:
            share, other = own / theirs, "its own first answer" if against[0] == ours[0] else against[0]
            other = f"the page on {SIZES[other_input]}" if other_input else other
            measured = (_seconds(own), f"{other}, {_seconds(theirs)}", f"{share:.2f}×")
            rows.append((label, *measured, _met(share, floor, "×"), _met(share, goal, "×")))

    def amount(label, key, floor, goal, unit="", name="shelf"):
        if (value := readings.get(name, {}).get(key)) is not None:
            limits = (_met(value, limit, unit) if limit is not None else "" for limit in (floor, goal))
            rows.append((label, _amount(value) + unit, "", "", *limits))

    fast, command, page = ("faststylometry", FIRST), ("command line", FIRST), ("page", FIRST)
    for name, size in SIZES.items():
        ratio(f"Command line, {size}", name, command, fast, 0.5, 0.25)
    for name, size in SIZES.items():
        ratio(f"Page, files to verdicts, {size}", name, page, fast, 1.5, 0.5)
    ratio("Page, 5,000 files", "files", page, page, 1.5, 0.5, "shelf")
    ratio("Page, the report on 14M words", "shelf", ("page", "report"), page, 0.6, 0.3)
    ratio("Page, one more questioned text, 1.6M words", "books", ("page", "one more text"), page, 0.15, 0.05)
    ratio("Page, first visit until ready", "start-up", ("page", "start-up"), ("stock page", "start-up"), 0.4, 0.25)
    ratio("Page, `pasted`, click to verdict and heatmaps", "pasted", page, ("SVM", FIRST), 0.35, 0.1)
    ratio("The same, at a person’s pace", "pasted", ("page", PACED), ("SVM", FIRST), 0.35, 0.1)
    ratio("Page, `reference`, files to verdicts", "reference", page, ("LambdaG", FIRST), 0.05, 0.02)
    amount("Peak memory on 14M words, command line", ("command line", "peak MB"), 600, 350, " MB")
    amount("Peak memory on 14M words, page, after every feature", ("page", "peak MB, all features"), 900, 500, " MB")
    amount("Peak memory of the tab, 300 students", ("page", TAB_PEAK), 1000, None, " MB", "school")
    amount("Peak memory of the tab, 1,000 accounts", ("page", TAB_PEAK), 1000, None, " MB", "forum")
    amount("Downloads until a first `pasted` answer", ("page", DOWNLOADED), 18, None, " MB", "slow line")
    amount("Books wrong, of 33", ("command line", "wrong"), 2, 0)
    return _table("Against the peers", ("What", "Ours", "Against", "Ratio", "Floor", "Goal"), rows)


def features(readings):
    rows = [
        (f"`{name}`", LABELS.get(what, what), *(_cell(found, who, what) for who in DOORS))
        for name, found in readings.items()
        for what in dict.fromkeys(what for who in reversed(DOORS) for other, what in found if other == who)
    ]
    return _table("Features", ("Input", "Feature", *DOORS), rows)


def formats(paths, readings):
    rows = [
        (path.suffix, f"{path.stat().st_size / 1000:,.0f} kB", *(_cell(readings, who, path.suffix) for who in DOORS))
        for path in paths
    ]
    return _table(f"Reading {FORMAT_WORDS:,} words", ("Format", "Size", *DOORS), rows)


def growth(measured):
    columns = [(who, what) for who in DOORS[:2] for what in (FIRST, PEAK)] + [("page", TAB_PEAK)]
    rows = [(f"`{name}`", _size(texts), *(_cell(found, *key) for key in columns)) for name, texts, found in measured]
    return _table("Growth", ("Input", "Size", *(", ".join(key) for key in columns)), rows)


def _size(texts):
    authors = len({author for author, _ in texts if author})
    words = sum(len(text.split()) for _, text in texts)
    return f"{words:,} words, {len(texts):,} texts, {counted(authors, 'author')}"


def _cell(readings, who, what):
    if (who, what) not in readings:
        return ""
    is_count = what == "wrong" or "MB" in what
    return (_amount if is_count else _seconds)(readings[who, what])


def _amount(value):
    return f"{value:.3g}" if value < 100 else f"{value:,.0f}"


def _seconds(value):
    return f"{value:.2f} s" if value < 10 else f"{value:.1f} s"


def _met(value, limit, unit):
    return f"{limit:,}{unit}: {'met' if value <= limit else '**missed**'}"


def _table(title, header, rows):
    lines = ([cell[:1].upper() + cell[1:] for cell in header], ["---"] * len(header), *rows)
    return "\n".join((f"### {title}\n", *(f"| {' | '.join(line)} |" for line in lines)))
