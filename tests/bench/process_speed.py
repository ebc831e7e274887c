"""Times whole processes: the peers, the command line, and a script that uses the library.

Like the page's, each probe yields readings: (who, what, value).
"""

import json
import os
import subprocess
import sys
from pathlib import Path

from whowrote.methods import METHODS
from whowrote.settings import DEFAULT_METHOD

HERE = Path(__file__).parent
WHOWROTE = ("-m", "whowrote")
PEERS = {"faststylometry": HERE / "baseline_delta.py", "SVM": HERE / "baseline_svm.py"}
# Without it, every run compiles pandas and SciPy again, which doubles a peer's time.
WITH_BYTECODE = os.environ | {"PYTHONDONTWRITEBYTECODE": ""}

# A child's peak memory starts from its parent's, so a small process stands between.
STOPWATCH = """
import resource, subprocess, sys, time
started = time.perf_counter()
status = subprocess.call(sys.argv[1:])
seconds, peak = time.perf_counter() - started, resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss
print(seconds, peak / 1e6 * (1 if sys.platform == "darwin" else 1024), file=sys.stderr)
sys.exit(status)
"""
READ = """
import sys, time
from whowrote import text
started = time.perf_counter()
text(sys.argv[1])
print(time.perf_counter() - started)
"""
SAVE = "import sys, whowrote; whowrote.load(*sys.argv[1:3]).save(sys.argv[3])"


def run(*arguments, python=sys.executable):
    """What Python prints with these arguments, its seconds and its peak megabytes."""
    command = [sys.executable, "-c", STOPWATCH, python, *map(str, arguments)]
    done = subprocess.run(command, capture_output=True, encoding="utf-8", env=WITH_BYTECODE)
    if done.returncode:
        raise RuntimeError(f"{' '.join(command[3:])} failed:\n{done.stderr}")
    return done.stdout, *map(float, done.stderr.split()[-2:])


def compile_imports(script, python=sys.executable):
    run(script, "--help", python=python)


def _first_answer(who, work, *arguments):
    printed, seconds, megabytes = run(*arguments)
    yield who, "first answer", seconds
    yield who, "peak MB", megabytes
    yield who, "wrong", work.wrong(json.loads(printed))


def peer(name, work):
    return _first_answer(name, work, PEERS[name], work.known, work.questioned)


def command_answer(work):
    return _first_answer("command line", work, *WHOWROTE, "attribute", work.known, work.questioned, "--json")


def command_features(work):
    for name in METHODS:
        if name != DEFAULT_METHOD:
            attribute = ("attribute", work.known, work.questioned, "--json", "--method", name)
            yield "command line", name, run(*WHOWROTE, *attribute)[1]
    one = (work.known, work.first_questioned)
    project = work.folder / "saved.whowrote.zip"
    commands = {
        "start-up": ("--version",),
        "transitions": ("transitions", *one),
        "evidence": ("evidence", *one),
        "validation": ("validate", work.known),
        "rolling": ("rolling", *one),
        "map and trees": ("map", work.known, work.questioned),
        "Zeta": ("keywords", work.known),
        "report": ("attribute", work.known, work.questioned, "--report", work.folder / "report.html"),
        "figure": ("transitions", *one, "--figure", work.folder / "figure.png"),
        "open": ("text", project),
    }
    if not work.fits_a_map:
        del commands["map and trees"]
    run("-c", SAVE, work.known, work.questioned, project)
    for feature, arguments in commands.items():
        yield "command line", feature, run(*WHOWROTE, *arguments)[1]


def library_features(work):
    printed, _, megabytes = run(
        HERE / "library_speed.py", work.known, work.questioned, work.one_more, *["--no-map"] * (not work.fits_a_map)
    )
    for feature, seconds in json.loads(printed).items():
        yield "library", feature, seconds
    yield "library", "peak MB, all features", megabytes


def native_formats(paths):
    for path in paths:
        yield "command line", path.suffix, run(*WHOWROTE, "text", path)[1]
        yield "library", path.suffix, float(run("-c", READ, path)[0])
