"""Every accuracy and honesty figure of docs/accuracy.md, through the library, as Markdown."""

import argparse
from collections import defaultdict
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from statistics import fmean
from unittest.mock import patch

import calibrate
from cases import SUITES, Case, read_zip
from score import Answer, figures

import whowrote
from whowrote.decision import outcome
from whowrote.methods import habits

UNSEEN = ("mail", "verse-tang", "verse-song")
# Suite, corpus, then the most error for each group, the least named right, and the most outsiders named.
FLOORS = [
    ("pasted", "novels-en", [32], 30, 15),
    ("pasted", "novels-de", [20], 40, 15),
    ("few", "novels-en", [11], 55, 15),
    ("few", "novels-de", [5], 75, 15),
    ("open", "novels-en", [9], 70, 15),
    ("open", "novels-de", [4.5], 82, 15),
    ("wide", "novels-en", [50, 24, 12], None, None),
    ("wide", "novels-de", [29, 10, 4], None, None),
    ("news-few", "news", [7], 55, 15),
    ("news", "news", [25], None, None),
    ("fanfic", "fanfic", [21], 45, 20),
    ("one", "novels-en", [None], 45, 15),
    ("news-one", "news", [None], 0, 15),
    ("snippets", "novels-en", [None], 0, 10),
    # Made by gather.py. The calibration never sees them, and they have no floors.
    *((suite, corpus, [None], None, None) for corpus in UNSEEN for suite in ("news-few", "news")),
]
COLUMNS = {
    "error": "Error",
    "calibration_error": "Calibration error",
    "sure_wrong": "Sure but wrong",
    "named_right": "Named right",
    "named_wrong": "Named wrong",
    "wrongly_excluded": "Wrongly excluded",
    "outsiders_named": "Outsiders named",
    "outsiders_excluded": "Outsiders excluded",
    "stated_error": "Stated error",
}


@dataclass(frozen=True)
class Told(Answer):
    stated_error: float | None


def stated_error(cases: list[list[Told]]) -> float | None:
    """The mean of the error rates that the answers for candidates' texts gave."""
    rates = [one.stated_error for case in cases for one in case if one.truth and one.stated_error is not None]
    return round(100 * fmean(rates), 1) if rates else None


def ask(case: Case) -> list[Told]:
    known = defaultdict(list)
    for author, text in case.known:
        known[author].append(text)
    results = whowrote.attribute(known, [question.text for question in case.questions]).results
    return [
        Told(
            question.author,
            best.author,
            best.probability,
            result.verdict,
            result.outcome == "none",
            result.error_rate and result.error_rate.share,
        )
        for question, result in zip(case.questions, results, strict=True)
        for best in result.candidates[:1]
    ]


def answers_by_group(suite: str, corpus: Path) -> dict[str, list[list[Told]]]:
    groups = defaultdict(list)
    for case in SUITES[suite](read_zip(corpus)):
        pairs = list(zip(ask(case), case.questions, strict=True))
        for group in dict.fromkeys(question.group for question in case.questions):
            groups[group].append([answer for answer, question in pairs if question.group == group])
    return groups


def misses(found, suite, most_error, least_named, most_outsiders) -> set[str]:
    most = {"error": most_error, "outsiders_named": most_outsiders}
    least = {"named_right": least_named, "outsiders_excluded": 50.1 if suite == "open" else None}
    if most_error is not None:
        most |= {"calibration_error": 8, "sure_wrong": 10}
    if least_named is not None:
        most |= {"named_wrong": 5, "wrongly_excluded": 5}
    return {name for name, limit in most.items() if limit is not None and (found[name] or 0) > limit} | {
        name for name, limit in least.items() if limit is not None and found[name] < limit
    }


def calibration_plot(answers: dict[str, list[Answer]]) -> str:
    """Stated probability against hit rate, in ten equally full bins for each corpus."""
    parts = [
        '<rect width="470" height="360" fill="#fff"/><path d="M50 310 350 10" stroke="#888" stroke-dasharray="4"/>'
    ]
    for tick in range(0, 101, 25):
        x, y = 50 + 3 * tick, 310 - 3 * tick
        parts.append(f'<path d="M50 {y}h300M{x} 10v300" stroke="#ddd"/>')
        parts.append(f'<text x="{x}" y="326" text-anchor="middle">{tick}%</text>')
        parts.append(f'<text x="44" y="{y + 4}" text-anchor="end">{tick}%</text>')
    parts.append('<text x="200" y="348" text-anchor="middle">Stated probability (across) and share right (up)</text>')
    colours = ("#0072b2", "#d55e00", "#009e73", "#cc79a7")
    for place, (colour, (corpus, own)) in enumerate(zip(colours, answers.items(), strict=False)):
        ranked = sorted((one for one in own if one.truth), key=lambda one: one.probability)
        bins = [ranked[len(ranked) * k // 10 : len(ranked) * (k + 1) // 10] for k in range(10)]
        points = [(fmean(a.probability for a in b), fmean(a.best == a.truth for a in b)) for b in bins]
        line = " ".join(f"{50 + 300 * stated:.0f},{310 - 300 * right:.0f}" for stated, right in points)
        parts.append(f'<polyline points="{line}" fill="none" stroke="{colour}" stroke-width="2"/>')
        parts.append(f'<text x="370" y="{30 + 20 * place}" fill="{colour}">{corpus}</text>')
    head = '<svg xmlns="http://www.w3.org/2000/svg" width="470" height="360" style="font: 12px sans-serif">'
    return "\n".join((head, "<title>Calibration by corpus</title>", *parts, "</svg>\n"))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpora", type=Path, help="the folder of corpus zips")
    parser.add_argument("suites", nargs="*", help="only these suites")
    parser.add_argument("--held-out", action="store_true", help="refit the calibration without the corpus measured")
    parser.add_argument("--cache", type=Path, help="calibrate.py's file of scored studies")
    parser.add_argument("--no-reference", action="store_true", help="measure as for a language without statistics")
    parser.add_argument("--plot", type=Path, help="write the calibration plot to this SVG file")
    args = parser.parse_args()
    studies = calibrate.all_episodes(args.corpora, args.cache) if args.held_out else []
    fitted_without = cache(lambda corpus: calibrate.fit([study for study in studies if study.corpus != corpus]))
    if args.no_reference:
        patch.object(habits.model, "recognise", lambda texts: None).start()
    plotted = defaultdict(list)
    print(f"| Suite | {' | '.join(COLUMNS.values())} |\n|---|{'--:|' * len(COLUMNS)}")
    for suite, corpus, errors, *floors in (row for row in FLOORS if row[0] in (args.suites or SUITES)):
        if corpus in UNSEEN and (args.held_out or args.no_reference or not (args.corpora / f"{corpus}.zip").exists()):
            continue
        if args.held_out:
            for reader in habits.ngram_ridge, outcome:
                patch.object(reader, "calibration", fitted_without(corpus).__getitem__).start()
        groups = answers_by_group(suite, args.corpora / f"{corpus}.zip")
        for (group, cases), most_error in zip(groups.items(), errors, strict=True):
            found = figures(cases) | {"stated_error": stated_error(cases)}
            missed = () if args.no_reference else misses(found, suite, most_error, *floors)
            cells = ("" if found[name] is None else f"{found[name]}{' (miss)' * (name in missed)}" for name in COLUMNS)
            print(f"| {suite}, {corpus}{f', {group}' * (group != 'all')} | {' | '.join(cells)} |", flush=True)
            plotted[corpus] += [answer for case in cases for answer in case if most_error]
    if args.plot:
        args.plot.write_text(calibration_plot(plotted))


if __name__ == "__main__":
    main()
