"""How likely each author is to use the words that a text uses only once."""

from dataclasses import dataclass

import numpy as np

from whowrote.features.corpus import Corpus, Text, remembered
from whowrote.features.rounds import Span, equal_samples, half_and_half
from whowrote.maths.arrays import Floats, Ints
from whowrote.maths.tally import Counted, Tally, count_keys
from whowrote.methods.protocol import Method
from whowrote.methods.refusals import nothing_in_common
from whowrote.progress import track
from whowrote.results.attribution import MethodInfo

PASSAGE_TOKENS = 200
_BUDGET = 4_000_000


@remembered
def hapax_types(text: Text) -> tuple[Ints, Ints]:
    """The word types that occur exactly once in some passage of the text, and in how many passages they do.

    Over a whole book only its rarest words would be hapaxes, and those tell its subject rather than its author.
    """
    tokens = text.tokens
    count, kinds = max(round(len(tokens) / PASSAGE_TOKENS), 1), len(tokens.keys)
    passage = np.arange(len(tokens), dtype=np.int64) * count // max(len(tokens), 1)
    places, uses = count_keys((passage * kinds + tokens.ids).astype(np.uint64))
    passages = np.bincount((places[uses == 1] % np.uint64(max(kinds, 1))).astype(np.intp), minlength=kinds)
    types = np.flatnonzero(tokens.is_word & (passages > 0))
    return types, passages.take(types)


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
        """The hapax types that some sample has, their weights, and each author's log probability of them.

        A word counts once for each passage in which it is a hapax, in each round in which any author has it.
        """
        types, passages = hapax_types(text)
        shares = self.samples.rows(text.tokens.keys.take(types)) / np.maximum(self.samples.totals, 1)
        mixed = half_and_half(shares.reshape(len(types), len(self.samples.totals) // self.authors, self.authors))
        rounds = (mixed[:, :, 0] > 0).sum(axis=1)
        known = np.flatnonzero(rounds)
        if not len(known):
            raise nothing_in_common(text, "has no once-used word that the known texts have too")
        logs = np.log(np.where(mixed > 0, mixed, 1)[known]).sum(axis=1) / rounds[known, None]
        return types[known], (passages * rounds)[known].astype(np.float64), logs


@remembered
def unigrams(corpus: Corpus) -> HapaxModel:
    samples = track(equal_samples(corpus, _BUDGET), "Counting words")
    return HapaxModel(len(corpus.authors), Tally.of([_counted(spans) for spans in samples]))


def _counted(spans: list[Span]) -> Counted:
    keys = [tokens.keys.take(tokens.ids[first:stop]) for tokens, first, stop in spans]
    return count_keys(np.concatenate([np.empty(0, np.uint64), *keys]))


HAPAX = Method(
    MethodInfo("hapax", "Hapax words", "log-probability per word, from equal samples"),
    lambda corpus, _: unigrams(corpus),
)
