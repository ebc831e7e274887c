"""How likely each author is to use the words that a text uses only once."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from whowrote.cache import memoized
from whowrote.maths.arrays import Floats, Ints, Keys
from whowrote.maths.hashing import factorize
from whowrote.maths.tally import Counted, Tally, count_keys
from whowrote.methods.protocol import Method
from whowrote.methods.refusals import nothing_in_common
from whowrote.progress import track
from whowrote.results.attribution import MethodInfo
from whowrote.text.corpus import Corpus, Text
from whowrote.text.rounds import Span, equal_samples, half_and_half
from whowrote.text.spelling import word_uses

PASSAGE_TOKENS = 200
_BUDGET = 4_000_000


class OnceUsed(NamedTuple):
    """For each word: its key, in how many passages it is a hapax, and the first and last token of one use."""

    keys: Keys
    passages: Ints
    firsts: Ints
    lasts: Ints


@memoized
def hapaxes_in(text: Text) -> OnceUsed:
    """The words that occur exactly once in some passage of the text.

    Over a whole book only its rarest words would be hapaxes, and those tell its subject rather than its author.
    """
    tokens = text.tokens
    keys, firsts, lasts = word_uses(tokens, 0, len(tokens))
    count = max(round(len(tokens) / PASSAGE_TOKENS), 1)
    passage = firsts.astype(np.int64) * count // max(len(tokens), 1)
    examples, numbers = factorize(keys + passage.astype(np.uint64))
    once = examples[np.bincount(numbers, minlength=len(examples)) == 1]
    examples, numbers = factorize(keys.take(once))
    uses = once.take(examples)
    return OnceUsed(keys.take(uses), np.bincount(numbers, minlength=len(uses)), firsts.take(uses), lasts.take(uses))


def count_words(spans: Iterable[Span]) -> Counted:
    return count_keys(np.concatenate([np.empty(0, np.uint64), *(word_uses(*span)[0] for span in spans)]))


@dataclass(frozen=True, eq=False)
class HapaxModel:
    """`samples` has a column per round and author."""

    authors: int
    samples: Tally

    def scores(self, text: Text) -> Floats:
        _, weights, logs = self.scored_words(text)
        mean: Floats = np.einsum("w,wa->a", weights / weights.sum(), logs)
        return mean

    def scored_words(self, text: Text) -> tuple[Ints, Floats, Floats]:
        """Which of the text's hapaxes some sample has, their weights, and each author's log probability of them.

        A word counts once for each passage in which it is a hapax, in each round in which any author has it.
        """
        words = hapaxes_in(text)
        shares = self.samples.rows(words.keys) / np.maximum(self.samples.totals, 1)
        mixed = half_and_half(shares.reshape(len(shares), len(self.samples.totals) // self.authors, self.authors))
        rounds = (mixed[:, :, 0] > 0).sum(axis=1)
        known = np.flatnonzero(rounds)
        if not len(known):
            raise nothing_in_common(text, "has no once-used word that the known texts have too")
        logs = np.log(np.where(mixed > 0, mixed, 1)[known]).sum(axis=1) / rounds[known, None]
        return known, (words.passages * rounds)[known].astype(np.float64), logs


@memoized
def unigrams(corpus: Corpus) -> HapaxModel:
    samples = track(equal_samples(corpus, _BUDGET), "Counting words")
    return HapaxModel(len(corpus.authors), Tally.of([count_words(spans) for spans in samples]))


HAPAX = Method(
    MethodInfo("hapax", "Hapax words", "Log-probability per word, from equal samples"),
    lambda study: unigrams(study.corpus),
)
