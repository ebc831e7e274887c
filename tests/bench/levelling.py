#!/usr/bin/env python3
"""How often untreated texts are levelled, and for which marks; prints the table of docs/levelling.md."""

import argparse
from collections import Counter
from itertools import islice
from pathlib import Path

import cases
import people

import whowrote
from whowrote.text.levelling import splits

ROWS = {
    "novels-en.zip": ("few", "open"),
    "novels-de.zip": ("few",),
    "news.zip": ("news-few",),
    "fanfic.zip": ("fanfic",),
    **{f"people/measure/{name}.jsonl.xz": ("short", "crowd") for name in ("essays", "lists", "blogs", "tweets")},
}
CASES, QUESTIONS = 20, 20


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpora", type=Path, help="the folder of corpora")
    corpora = parser.parse_args().corpora
    print("| Corpus | Suite | Questioned texts | Levelled | By more than case |\n|---|---|--:|--:|--:|")
    for corpus, suites in ROWS.items():
        files = cases.read_corpus(corpora / corpus)
        for suite in suites:
            counts: Counter[str] = Counter()
            for case in islice((cases.SUITES | people.SUITES)[suite](files), CASES):
                known = [whowrote.read_text(text, author=author) for author, text in case.known]
                study = whowrote.load(known, [whowrote.read_text(one.text) for one in case.questions[:QUESTIONS]])
                for text in study.questioned:
                    marks = {split.mark for split in splits(study.corpus, text)}
                    counts.update(all=1, some=bool(marks), more=bool(marks - {"capitals", "lower case", "verse"}))
            shares = " | ".join(f"{counts[kind] / counts['all']:.0%}" for kind in ("some", "more"))
            print(f"| {Path(corpus).name.split('.')[0]} | `{suite}` | {counts['all']} | {shares} |", flush=True)


if __name__ == "__main__":
    main()
