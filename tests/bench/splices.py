#!/usr/bin/env python3
"""Score `rolling` on texts spliced from held-out works, and on unspliced ones; prints one JSON line."""

import argparse
import json
import random
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from cases import Works, middle, read_corpus, three_works_each

import whowrote

Parts = list[tuple[str, str]]
"""Passages of one text, each after its author."""


@dataclass(frozen=True)
class LineUp:
    known: dict[str, list[str]]
    spliced: list[Parts]
    unspliced: list[Parts]


def line_ups(works: Works, count: int, candidates: int, known: int, texts: int, seed: int) -> Iterator[LineUp]:
    """Each candidate's third work is held out. It gives parts for splicing, and is also asked about whole."""
    rng = random.Random(seed)
    for _ in range(count):
        shelves = {author: rng.sample(works[author], 3) for author in rng.sample(sorted(works), candidates)}
        held = {author: shelf[2] for author, shelf in shelves.items()}
        asked = rng.sample(sorted(held), min(candidates, 6))
        yield LineUp(
            {
                author: [middle(work, min(known, len(work))) for work in shelf[:texts]]
                for author, shelf in shelves.items()
            },
            [splice(held, rng.sample(asked, 2), rng) for _ in asked],
            [[(author, " ".join(held[author]))] for author in asked],
        )


def splice(held: dict[str, list[str]], pair: list[str], rng: random.Random) -> Parts:
    """Two to five parts of 3,000 to 10,000 words by turns, each from another stretch of its work."""
    turns = [pair[turn % 2] for turn in range(rng.randint(2, 5))]
    parts = []
    for turn, author in enumerate(turns):
        room = len(held[author]) // turns.count(author)
        length = min(rng.randint(3000, 10_000), room)
        start = turn // 2 * room + rng.randint(0, room - length)
        parts.append((author, " ".join(held[author][start : start + length])))
    return parts


def words_right(result: whowrote.Rolling, parts: Parts) -> int:
    right = start = 0
    for author, passage in parts:
        end = start + whowrote.load({author: [passage]}).corpus.texts[0].words
        right += sum(
            max(min(end, one.end) - max(start, one.start), 0) for one in result.segments if one.author == author
        )
        start = end
    return right


def figures(cases: Iterator[LineUp]) -> dict[str, float]:
    right = words = exact = spliced = whole = unspliced = 0
    for case in cases:
        study = whowrote.load(case.known)
        for parts in case.spliced:
            result = whowrote.rolling(study, "\n\n".join(passage for _, passage in parts))
            right, words, spliced = right + words_right(result, parts), words + result.words, spliced + 1
            exact += [one.author for one in result.segments] == [author for author, _ in parts]
        for ((_, passage),) in case.unspliced:
            whole, unspliced = whole + (len(whowrote.rolling(study, passage).segments) == 1), unspliced + 1
    return {
        "spliced": spliced,
        "words_right": round(100 * right / words, 1),
        "same_sequence": round(100 * exact / spliced, 1),
        "unspliced": unspliced,
        "one_segment": round(100 * whole / unspliced, 1),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus", type=Path, help="a zip of Author/work.txt, with three long works for each author")
    parser.add_argument("--line-ups", type=int, default=20)
    parser.add_argument("--candidates", type=int, default=2)
    parser.add_argument("--texts", type=int, choices=(1, 2), default=2, help="known works for each candidate")
    parser.add_argument("--known", type=int, default=10**9, help="words of each known work (default: all)")
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    works = three_works_each(read_corpus(args.corpus))
    cases = line_ups(works, args.line_ups, args.candidates, args.known, args.texts, args.seed)
    print(json.dumps(vars(args) | {"corpus": args.corpus.stem} | figures(cases)))


if __name__ == "__main__":
    main()
