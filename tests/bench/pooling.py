"""pooling.py FILE: whose posts are these, with the known ones kept apart and joined? FILE is .jsonl.xz."""

import csv
import json
import lzma
import random
import sys
import tempfile
from collections import defaultdict
from pathlib import Path

import whowrote

TRIALS, CANDIDATES, KNOWN, QUESTIONED = 100, 8, 70, 20


def main(corpus):
    posts = defaultdict(list)
    for record in map(json.loads, lzma.decompress(Path(corpus).read_bytes()).splitlines()):
        posts[record["author"]] += filter(str.strip, record["text"].splitlines())
    people = sorted(author for author in posts if len(posts[author]) >= KNOWN + QUESTIONED)
    for pool in (False, True):
        chance, first, named, wrong = random.Random(0), 0, 0, 0
        for _ in range(TRIALS):
            writer, *others = chance.sample(people, CANDIDATES)
            rows = [(author, post) for author in (writer, *others) for post in posts[author][:KNOWN]]
            rows += [("asked", post) for post in posts[writer][-QUESTIONED:]]
            with tempfile.TemporaryDirectory() as folder:
                table = Path(folder, "posts.csv")
                with table.open("w", encoding="utf-8", newline="") as file:
                    csv.writer(file).writerows([("author", "text"), *rows])
                (answer,) = whowrote.attribute(table, account="asked", layout=whowrote.Layout(pool=pool)).results
            first += answer.candidates[0].author == str(writer)
            named += answer.verdict == str(writer)
            wrong += answer.verdict not in (None, str(writer))
        print(f"pool={pool}: of {TRIALS}, the writer is first in {first} and named in {named}; another in {wrong}")


if __name__ == "__main__":
    main(sys.argv[1])
