"""Every figure of docs/accuracy.md, through the library, as JSON lines. Exits with 1 if a floor is missed."""

import argparse
import json
import sys
from collections import defaultdict
from dataclasses import dataclass
from functools import partial
from multiprocessing import Pool
from pathlib import Path
from statistics import fmean

from calibration_plot import calibration_plot
from cases import Case, read_corpus
from confounds import lone
from floors import FLOORS, missed
from score import SUITES, Answer, figures, one_author_figures

import whowrote
from whowrote.decision.calibration import Calibration, calibrated_by, calibration

PLOTTED = ("novels-en", "news", "essays", "blogs", "lists", "speeches-de")


@dataclass(frozen=True)
class Told(Answer):
    stated_error: float | None


def by_author(texts: list[tuple[str, str]]) -> dict[str, list[whowrote.Document]]:
    grouped = defaultdict(list)
    for number, (author, text) in enumerate(texts):
        grouped[author].append(whowrote.read_text(text, title=f"work{number:04}"))
    return grouped


def ask(study: whowrote.Study, case: Case) -> list[Told]:
    results = whowrote.attribute(study, [question.text for question in case.questions]).results
    return [
        Told(
            question.author,
            result.candidates[0].author,
            result.candidates[0].probability,
            result.verdict,
            result.outcome == "none",
            result.likelihood_ratio,
            result.error_rate and result.error_rate.share,
        )
        for question, result in zip(case.questions, results, strict=True)
    ]


def answers_to(corpora: Path, held_out: Path | None, row: tuple[str, str]) -> dict[tuple[str, str], list[list[Told]]]:
    """For each calibration and group of questions, each case's answers."""
    suite, corpus = row
    path = next(
        path for path in (corpora / f"{corpus}.zip", corpora / f"people/measure/{corpus}.jsonl.xz") if path.exists()
    )
    cases = partial(lone, novels=corpora / "novels-en.zip") if suite == "lone" else SUITES[suite]
    calibrations, found = {"shipped": calibration()}, defaultdict(list)
    if held_out:
        calibrations["held out"] = Calibration.from_json((held_out / f"without-{corpus}.json").read_text("utf-8"))
    for case in cases(read_corpus(path)):
        study = whowrote.load(by_author(case.known), reference=by_author(case.reference) or None)
        for name, chosen in calibrations.items():
            with calibrated_by(chosen):
                pairs = list(zip(ask(study, case), case.questions, strict=True))
            for group in dict.fromkeys(question.group for question in case.questions):
                found[name, group].append([answer for answer, question in pairs if question.group == group])
    return found


def all_figures(cases: list[list[Told]], floors: dict[str, float]) -> dict[str, float | None]:
    answers = [answer for case in cases for answer in case]
    rates = [one.stated_error for one in answers if one.truth and one.stated_error is not None]
    found = figures(cases) | {"stated_error": round(100 * fmean(rates), 1) if rates else None}
    return found | one_author_figures(answers) if "cllr" in floors else found


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpora", type=Path, help="the folder of corpora")
    parser.add_argument("suites", nargs="*", help="only these suites")
    parser.add_argument("--held-out", type=Path, help="a folder with a calibration without-CORPUS.json for each corpus")
    parser.add_argument("--plot", type=Path, help="write the calibration plot to this SVG file")
    args = parser.parse_args()
    rows, plotted, misses = [row for row in FLOORS if row[0] in (args.suites or SUITES)], defaultdict(list), 0
    with Pool() as pool:
        for row, found in zip(rows, pool.imap(partial(answers_to, args.corpora, args.held_out), rows), strict=True):
            for (name, group), cases in found.items():
                measured = all_figures(cases, floors := FLOORS[row][group])
                names = {"suite": row[0], "corpus": row[1], "group": group, "calibration": name}
                print(json.dumps(names | measured | {"missed": missed(measured, floors)}), flush=True)
                misses += name == "shipped" and len(missed(measured, floors))
                if "calibration_error" in floors and row[1] in PLOTTED and (name == "held out" or not args.held_out):
                    plotted[row[1]] += [answer for case in cases for answer in case]
    if args.plot:
        args.plot.write_text(calibration_plot(plotted))
    return 1 if misses else 0


if __name__ == "__main__":
    sys.exit(main())
