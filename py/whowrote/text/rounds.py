"""Samples of one size from every author, so that having more text is no advantage.

Smoothing cannot do this job: a larger corpus has seen more of any text's words and letter groups, whoever wrote it.
Each round takes another part of the larger corpora, so that most of their text still has a say.
"""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from itertools import accumulate

from whowrote.maths.arrays import Floats
from whowrote.text.corpus import Corpus
from whowrote.text.tokens import Tokens

Span = tuple[Tokens, int, int]
"""A text's tokens, from the first up to the last index."""

MOST_ROUNDS = 8
_SHORTEST_BLOCK = 250
_MOST_BLOCKS = 200


def equal_samples(corpus: Corpus, budget: int) -> list[list[Span]]:
    """The first round's sample of each author, then the second's, and so on, within `budget` tokens in all."""
    works = [[text.tokens for text in texts] for texts in corpus.by_author.values()]
    totals = [sum(map(len, tokens)) for tokens in works]
    size = max(min(*totals, budget // len(works)), 1)
    rounds = max(min(round(max(totals) / size), MOST_ROUNDS, budget // (size * len(works))), 1)
    return [list(_sample(tokens, size, (turn + 0.5) / rounds)) for turn in range(rounds) for tokens in works]


def _sample(works: Sequence[Tokens], size: int, phase: float) -> Iterator[Span]:
    """`size` tokens in evenly spaced blocks; `phase` is the share of each gap that comes before its block."""
    edges = [0, *accumulate(map(len, works))]
    size = min(size, edges[-1])
    blocks = max(min(size // _SHORTEST_BLOCK, _MOST_BLOCKS), 1)
    for block in range(blocks):
        skipped = int((edges[-1] - size) * (block + phase) / blocks)
        first, stop = (skipped + size * taken // blocks for taken in (block, block + 1))
        while first < stop:
            work = bisect_right(edges, first) - 1
            end = min(stop, edges[work + 1])
            yield works[work], first - edges[work], end - edges[work]
            first = end


def half_and_half(probabilities: Floats) -> Floats:
    """Mix each author's probability (the last axis) with the authors' mean, so that no one gap in a sample decides."""
    mixed: Floats = (probabilities + probabilities.mean(axis=-1, keepdims=True)) / 2
    return mixed
