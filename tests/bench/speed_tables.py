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
    return f"Measured on {', '.join(parts)}."


def floors(readings):
    rows = []

    def ratio(label, name, ours, against, floor, goal):
        found = readings.get(name, {})
        if ours in found and against in found:
            share = found[ours] / found[against]
            other = "its own first answer" if against[0] == ours[0] else against[0]
            measured = (_seconds(found[ours]), f"{other}, {_seconds(found[against])}", f"{share:.2f}×")
            rows.append((label, *measured, _met(share, floor, "×"), _met(share, goal, "×")))

    def amount(label, key, floor, goal, unit=""):
        if (value := readings.get("shelf", {}).get(key)) is not None:
            rows.append((label, f"{value:,.0f}{unit}", "", "", _met(value, floor, unit), _met(value, goal, unit)))

    fast, svm, page = ("faststylometry", FIRST), ("SVM", FIRST), ("page", FIRST)
    for name, size in SIZES.items():
        ratio(f"Command line, {size}", name, ("command line", FIRST), fast, 1, 0.5)
        ratio(f"Command line, Cosine Delta, {size}", name, ("command line", "cosine-delta"), fast, 0.5, 0.2)
    for name, size in SIZES.items():
        ratio(f"Page, files to verdicts, {size}", name, page, svm, 0.5, None)
        ratio(f"Page, files to verdicts, {size}", name, page, fast, None, 1)
    ratio("Page, first visit until ready", "start-up", ("page", "start-up"), ("stock page", "start-up"), 0.5, 0.3)
    ratio("Page, pasted, click at once", "pasted", page, svm, 0.5, 0.2)
    ratio("Page, pasted, click after 2 s", "pasted", ("page", "answer after a pause"), svm, 0.5, 0.2)
    ratio("Page, one more questioned text", "books", ("page", "one more text"), page, 0.2, 0.05)
    amount("Peak memory of the command line, 14M words", ("command line", "peak MB"), 1000, 500, " MB")
    amount("WebAssembly heap, 14M words", ("page", "peak MB"), 1000, 500, " MB")
    amount("Books wrong, of 33", ("command line", "wrong"), 2, 0)
    return _table("Against the peers", ("What", "Ours", "Against", "Ratio", "Floor", "Goal"), rows)


def features(work, readings):
    columns = [who for who in (*DOORS, "faststylometry", "SVM") if any(key[0] == who for key in readings)]
    whats = dict.fromkeys(what for who in reversed(DOORS) for other, what in readings if other == who)
    rows = [(LABELS.get(what, what), *(_cell(readings, who, what) for who in columns)) for what in whats]
    return _table(f"Features on `{work.name}`: {_size(work)}", ("Feature", *columns), rows)


def formats(paths, readings):
    rows = [
        (path.suffix, f"{path.stat().st_size / 1000:,.0f} kB", *(_cell(readings, who, path.suffix) for who in DOORS))
        for path in paths
    ]
    return _table(f"Reading {FORMAT_WORDS:,} words", ("Format", "Size", *DOORS), rows)


def growth(measured):
    columns = [(who, what) for who in DOORS[:2] for what in (FIRST, "peak MB")]
    rows = [(f"`{work.name}`", _size(work), *(_cell(found, *key) for key in columns)) for work, found in measured]
    return _table("Growth", ("Input", "Size", *(", ".join(key) for key in columns)), rows)


def _size(work):
    authors = len({author for author, _ in work.case.known})
    words = sum(len(text.split()) for text in work.texts)
    return f"{words:,} words, {len(work.texts):,} texts, {counted(authors, 'author')}"


def _cell(readings, who, what):
    if (who, what) not in readings:
        return ""
    is_count = what == "wrong" or "MB" in what
    return f"{readings[who, what]:,.0f}" if is_count else _seconds(readings[who, what])


def _seconds(value):
    return f"{value:.2f} s" if value < 10 else f"{value:.1f} s"


def _met(value, limit, unit):
    return "" if limit is None else f"{limit:,}{unit}: {'met' if value <= limit else '**missed**'}"


def _table(title, header, rows):
    lines = ([cell[:1].upper() + cell[1:] for cell in header], ["---"] * len(header), *rows)
    return "\n".join((f"### {title}\n", *(f"| {' | '.join(line)} |" for line in lines)))
