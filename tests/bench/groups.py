"""The figures of docs/three-questions.md for `check` on classes and `link` on accounts. Fails if a floor is missed."""

import argparse
import random
import sys
from collections.abc import Iterator
from itertools import combinations
from pathlib import Path
from statistics import fmean

from cases import read_corpus
from people import documents, joined, people
from score import percent, ratio_figures

import whowrote

Texts = dict[str, list[str]]
Size = tuple[int, int, int]
Figures = dict[str, float | None]

_ROUNDS = 12
_USUAL = (50, 10, _ROUNDS)
MOST_HONEST_FLAGGED, LEAST_LINKS_RIGHT = 2, 85
FLOORS: dict[tuple[str, str], dict[str, float]] = {
    ("class", "essays"): {"auc": 0.87, "bought_flagged": 18},
    ("class", "blogs"): {"auc": 0.975, "bought_flagged": 50},
    ("class", "lists"): {"auc": 0.95, "bought_flagged": 35},
    ("link", "blogs"): {"average_precision": 65, "links_found": 25},
    ("link", "lists"): {"average_precision": 50, "links_found": 10},
    ("link", "essays"): {},
}


def classes(files: dict[str, str]) -> Iterator[tuple[Texts, Texts, set[str]]]:
    """Earlier work of 25 students, one submission each, and the five whose submission an outsider wrote."""
    everyone, rng = people(files, earlier=3, words=600, asked=600), random.Random(0)
    for _ in range(_ROUNDS):
        drawn = rng.sample(everyone, 30)
        students, writers = drawn[:25], drawn[:20] + drawn[25:]
        yield (
            {student.name: student.earlier for student in students},
            {student.name: writer.later[:1] for student, writer in zip(students, writers, strict=True)},
            {student.name for student in students[20:]},
        )


def forums(files: dict[str, str], size: Size) -> Iterator[tuple[Texts, set[frozenset[str]]]]:
    """Accounts of about 800 words. Some people have two, an earlier and a later one.

    Where too few have written enough for two, the rest are those who have enough for one.
    """
    accounts, doubled, rounds = size
    everyone, rng = people(files, earlier=1, words=800, asked=800, most=max(150, accounts)), random.Random(0)
    taken = {person.earlier[0] for person in everyone}
    spare = [text for own in documents(files).values() for text in joined(own, 800)[:1] if text not in taken]
    for _ in range(rounds):
        drawn = rng.sample(everyone, min(accounts - doubled, len(everyone)))
        texts = [text for person in drawn[:doubled] for text in (person.earlier[0], person.later[0])]
        texts += [rng.choice((person.earlier, person.later))[0] for person in drawn[doubled:]]
        texts += rng.sample(spare, accounts - len(texts))
        names = [f"account{n:02}" for n in rng.sample(range(accounts), accounts)]
        twins = {frozenset(names[n : n + 2]) for n in range(0, 2 * doubled, 2)}
        yield {name: [text] for name, text in zip(names, texts, strict=True)}, twins


def score_classes(files: dict[str, str]) -> Figures:
    honest, bought, one_hand = [], [], 0
    for earlier, submissions, swapped in classes(files):
        result = whowrote.check(earlier, submissions)
        one_hand += sum(pair.kind == "one-hand" for pair in result.pairs)
        for row in result.results:
            (bought if row.claimed in swapped else honest).append(row)
    ratios = ratio_figures(*([row.likelihood_ratio or 1.0 for row in rows] for rows in (honest, bought)))
    return {
        "auc": ratios["auc"],
        "cllr": ratios["cllr"],
        "honest_flagged": percent([row.outcome == "none" for row in honest]),
        "bought_flagged": percent([row.outcome == "none" for row in bought]),
        "false_one_hand_pairs": one_hand,
    }


def score_forums(files: dict[str, str], size: Size) -> Figures:
    precisions, linked, found = [], [], []
    for accounts, twins in forums(files, size):
        result = whowrote.link(accounts)
        hits = [frozenset((pair.first, pair.second)) in twins for pair in result.pairs]
        precisions.append(sum(sum(hits[: n + 1]) / (n + 1) for n, hit in enumerate(hits) if hit) / max(len(twins), 1))
        together = {frozenset(pair) for group in result.groups for pair in combinations(group, 2)}
        linked += [pair in twins for pair in together]
        found += [pair in together for pair in twins]
    return {
        "average_precision": round(100 * fmean(precisions), 1),
        "links": len(linked),
        "links_right": percent(linked),
        "links_found": percent(found),
    }


def missed(figures: Figures, floors: dict[str, float]) -> list[str]:
    floors = floors | ({"links_right": LEAST_LINKS_RIGHT} if figures.get("links") else {})
    too_many = ["honest_flagged"] * ((figures.get("honest_flagged") or 0) > MOST_HONEST_FLAGGED)
    return [name for name, least in floors.items() if (figures[name] or 0) < least] + too_many


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpora", type=Path)
    parser.add_argument("rows", nargs="*", metavar="SUITE:CORPUS", help="such as link:blogs (default: all with floors)")
    parser.add_argument("--forum", nargs=3, type=int, default=_USUAL, metavar=("ACCOUNTS", "TRUE_PAIRS", "ROUNDS"))
    args, failures = parser.parse_args(), 0
    for suite, corpus in [row.split(":") for row in args.rows] or FLOORS:
        files = read_corpus(next(args.corpora.glob(f"people/*/{corpus}.jsonl.xz"), args.corpora / f"{corpus}.zip"))
        figures = score_classes(files) if suite == "class" else score_forums(files, args.forum)
        misses = missed(figures, FLOORS.get((suite, corpus), {})) if tuple(args.forum) == _USUAL else []
        failures += len(misses)
        print(suite, corpus, figures, *(f"MISSED {name}" for name in misses), flush=True)
    return int(failures > 0)


if __name__ == "__main__":
    sys.exit(main())
