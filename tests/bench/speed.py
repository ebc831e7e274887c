#!/usr/bin/env python3
"""Time whowrote beside its peers, in the page, on the command line and as a library, and print Markdown tables.

  floors    only what the floors and goals need
  features  every question and feature through every door
  formats   reading each file format
  growth    the first answer on a tenth, a third and all of the authors

The peers need `uv sync --group bench`. Readings go to standard error as they come.
"""

import argparse
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from functools import partial
from pathlib import Path

sys.path.append(str(Path(__file__).parents[1]))

import page_speed
import process_speed
import question_speed
import speed_tables
from workloads import SOURCES, format_files, workload

from sitebuild.files import CACHE, ROOT

PARTS = ("floors", "features", "formats", "growth")
FLOOR_INPUTS = ("pasted", "books", "shelf", "files")
FEATURE_INPUTS = ("books",)
PEER_OF = {"pasted": "SVM", "books": "faststylometry", "shelf": "faststylometry", "german": "faststylometry"}
GROWTH_INPUTS = ("shelf", "files")
SHARES = (0.1, 1 / 3, 1.0)
SLOW_SECONDS = 10


def measure(name, probes, rounds):
    """Run the probes in turns, so that a noisy minute strikes them alike. A slow probe runs once."""
    readings = defaultdict(list)
    for _ in range(rounds):
        quick = []
        for probe in probes:
            started = time.monotonic()
            for who, what, value in probe():
                print(f"{name}: {who}, {what}: {value:.3f}", file=sys.stderr, flush=True)
                readings[who, what].append(value)
            if time.monotonic() - started < SLOW_SECONDS:
                quick.append(probe)
        probes = quick
    return speed_tables.medians(readings)


def probes_for(work, site, doors, every_feature):
    native, peer = "command" in doors, PEER_OF.get(work.name)
    in_page = every_feature or work.name == "shelf"  # whose report and memory have floors
    wanted = [
        ("peers" in doors and peer, partial(process_speed.peer, peer, work)),
        (native and (peer or every_feature), partial(process_speed.command_answer, work)),
        ("page" in doors, partial(page_speed.page_session, site, work, in_page)),
        ("page" in doors and work.name == "pasted", partial(page_speed.paced_answer, site, work)),
        (native and every_feature, partial(process_speed.command_features, work)),
        ("library" in doors and every_feature, partial(process_speed.library_features, work)),
    ]
    return [probe for is_wanted, probe in wanted if is_wanted]


def question_probes(job, site, options):
    wanted = [
        ("command" in options.doors, question_speed.command),
        ("page" in options.doors, partial(question_speed.page, site)),
        ("library" in options.doors, question_speed.library),
        (
            "peers" in options.doors and job.reference and options.lambdag,
            partial(question_speed.lambdag, options.lambdag),
        ),
    ]
    return [partial(probe, job) for is_wanted, probe in wanted if is_wanted]


def start_up(site, rounds):
    stock = CACHE / "stock-page"
    if not (stock / "index.html").exists():
        subprocess.run(
            [sys.executable, Path(__file__).with_name("stock_page.py"), stock], check=True, stdout=sys.stderr
        )
    sites = {"stock page": stock, "page": site}
    return measure("start-up", [partial(page_speed.start_up, *item) for item in sites.items()], rounds)


def floors_and_features(options, site, folder):
    has_floors, has_features = "floors" in options.parts, "features" in options.parts
    featured = (options.inputs or FEATURE_INPUTS) if has_features else ()
    readings = {}
    if "peers" in options.doors:
        for script in process_speed.PEERS.values():
            process_speed.compile_imports(script)
        if options.lambdag:
            process_speed.compile_imports(Path(__file__).with_name("baseline_lambdag.py"), options.lambdag)
        if has_floors and "page" in options.doors:
            readings["start-up"] = start_up(site, options.rounds)
    if "page" in options.doors:
        pasted = workload("pasted", options.corpora, folder / "slow line")
        readings["slow line"] = measure("slow line", [partial(page_speed.slow_visit, site, pasted)], options.rounds)
    jobs = question_speed.Jobs(options.corpora, folder)
    for job in (*(jobs.usual() if has_features else ()), jobs.with_reference(), *jobs.large()):
        readings[job.name] = measure(job.name, question_probes(job, site, options), options.rounds)
    for name in dict.fromkeys((*FLOOR_INPUTS * has_floors, *featured)):
        work = workload(name, options.corpora, folder / name)
        readings[name] = measure(name, probes_for(work, site, options.doors, name in featured), options.rounds)
    if has_floors:
        yield speed_tables.floors(readings)
    if has_features:
        yield speed_tables.features({name: found for name, found in readings.items() if name != "start-up"})


def formats(options, site, folder):
    paths = format_files(options.corpora, folder / "formats")
    probes = [partial(process_speed.native_formats, paths)] * bool({"command", "library"} & set(options.doors))
    probes += [partial(page_speed.page_formats, site, paths)] * ("page" in options.doors)
    return speed_tables.formats(paths, measure("formats", probes, options.rounds))


def growth(options, site, folder):
    rows = []
    for name in options.inputs or GROWTH_INPUTS:
        for share in SHARES:
            work = workload(name, options.corpora, folder / f"{name} {share}", share)
            probes = [partial(process_speed.command_answer, work)] * ("command" in options.doors)
            probes += [partial(page_speed.page_session, site, work, False)] * ("page" in options.doors)
            rows.append((name, work.texts, measure(f"{name} × {share:.2}", probes, options.rounds)))
    jobs = question_speed.Jobs(options.corpora, folder)
    for share in SHARES:
        for job in jobs.large(share):
            probes = [partial(question_speed.command, job)] * ("command" in options.doors)
            probes += [partial(question_speed.page, site, job)] * ("page" in options.doors)
            rows.append((job.name, job.texts, measure(f"{job.name} × {share:.2}", probes, options.rounds)))
    return speed_tables.growth(sorted(rows, key=lambda row: row[0]))


def main():
    doors = ("page", "command", "library", "peers")
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("corpora", type=Path, help="the folder of corpora, as zips")
    parser.add_argument("--parts", nargs="+", choices=PARTS, default=PARTS, help="default: all")
    parser.add_argument("--inputs", nargs="+", choices=list(SOURCES), help="for features and growth")
    parser.add_argument("--doors", nargs="+", choices=doors, default=doors, help="default: all")
    parser.add_argument("--rounds", type=int, default=3, help="readings to take the median of (default: 3)")
    parser.add_argument("--lambdag", metavar="PYTHON", help="a Python that can run baseline_lambdag.py")
    parser.add_argument("--site", type=Path, help="a site already built")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as temporary:
        folder = Path(temporary)
        site = options.site or folder / "site"
        if "page" in options.doors and not options.site:
            subprocess.run([sys.executable, ROOT / "build.py", "--out", site], check=True, stdout=sys.stderr)
        print(speed_tables.machine(), end="\n\n", flush=True)
        if {"floors", "features"} & set(options.parts):
            for table in floors_and_features(options, site, folder):
                print(table, end="\n\n", flush=True)
        for part in (formats, growth):
            if part.__name__ in options.parts:
                print(part(options, site, folder), end="\n\n", flush=True)


if __name__ == "__main__":
    main()
