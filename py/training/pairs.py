"""Measures the ratios of pairs by one writer and by two, at a few lengths: python -m training.pairs CORPORA"""

import argparse
import json
import math
import random
from collections.abc import Iterator, Sequence
from pathlib import Path

from training.calibration.pools import Pool, Writer, read_pools
from whowrote import decision
from whowrote.decision.pairs import stated_ratio
from whowrote.decision.standing import PER_DECADE, STANDING_FILE
from whowrote.ingest import read_text
from whowrote.study.study import Study
from whowrote.tasks.ratios import both_ways
from whowrote.text.corpus import Corpus, Text

_LENGTHS = (150, 400, 1000, 2500)
_RING = 4
_CHARACTERS_A_WORD = 9


def measured(pools: Sequence[Pool], words: int, writers: int) -> dict[str, list[int]]:
    """Writers come a few of one kind at a time. An earlier text meets its writer's later one, and a neighbour's."""
    rng = random.Random(words)
    found: dict[str, list[int]] = {"same": [], "different": []}
    while len(found["same"]) < writers:
        (pool,) = rng.choices(pools, [pool.share for pool in pools])
        ring = [sides for sides, _ in zip(_with_enough(rng, pool, words), range(_RING), strict=False)]
        for number, (earlier, _) in enumerate(ring if len(ring) == _RING else ()):
            for kind, (_, later) in ("same", ring[number]), ("different", ring[number - 1]):
                if (log_ratio := both_ways(earlier, later)) is not None:
                    found[kind].append(round(PER_DECADE * math.log10(stated_ratio(log_ratio))))
    return {kind: sorted(logs) for kind, logs in found.items()}


def _with_enough(rng: random.Random, pool: Pool, words: int) -> Iterator[list[Study]]:
    for writer in rng.sample(pool.writers, min(len(pool.writers), 5 * _RING)):
        texts = [_text(rng, works, words) for works in _halves(rng, writer)]
        if all(text.words >= 0.7 * words for text in texts):
            yield [Study(Corpus([text])) for text in texts]


def _halves(rng: random.Random, writer: Writer) -> Sequence[list[str]]:
    return writer if writer.later else [[work] for work in rng.sample(writer.earlier, 2)]


def _text(rng: random.Random, works: list[str], words: int) -> Text:
    whole, length = "\n\n".join(works), words * _CHARACTERS_A_WORD
    start = rng.randrange(max(len(whole) - length, 1))
    text = Text(read_text(whole[start : start + length], author="writer"))
    stop = int((text.tokens.words_before() < words).sum())
    return text.with_text(text.tokens.excerpt(0, stop))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpora", type=Path)
    parser.add_argument("--writers", type=int, default=200, help="at each length")
    args = parser.parse_args()
    pools = read_pools(args.corpora)
    table = {words: measured(pools, words, args.writers) for words in _LENGTHS}
    Path(decision.__file__).with_name(STANDING_FILE).write_text(json.dumps(table) + "\n", "utf-8")


if __name__ == "__main__":
    main()
