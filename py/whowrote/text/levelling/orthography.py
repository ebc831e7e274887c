"""Whether texts are spelt alike, judged against each other, so that no language needs a dictionary.

Any text has words that are an edit away from another's. Scan errors and old spelling differ from such chance, and from
inflection, in that one edit recurs in many words, and seldom joins two words of the other text.
"""

import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cache, partial
from typing import NamedTuple

import numpy as np

from whowrote.cache import memoized
from whowrote.maths.arrays import Floats, Keys, gather, spread
from whowrote.parallel import in_batches
from whowrote.text.corpus import Corpus, Text
from whowrote.text.levelling.edits import ENDING, LAST_LETTER, WITHIN, Lexicon, Neighbours, Words, place_of
from whowrote.text.levelling.excerpts import excerpt, writers
from whowrote.text.tokens import Tokens, concatenated, tokenize

MOST_TOKENS = 16_000
"""That are read of one text or writer."""

_ALL_TOKENS, _LEAST_TOKENS = 100_000, 2000
_POOLED_WRITERS = 12
_POOL, _AMPLE_WORDS = 3, 4000
_SUSPECT, _ODD = 8, 28  # nats against a pool, in which chance finds far less than against one writer
_LEAST_ECHOES = 3
_COMMON_WORDS = 1000
_LEAST_WORDS = 3  # that an edit must recur in
_LEAST_SURPRISE = 2.5
_MOST_FROM_A_WORD = 3.0


class Departures(NamedTuple):
    """The edits that turn another text's words into this one's, in order.

    For each: how many times as often as expected it does so, and the evidence, in nats, that this is no chance.
    """

    edits: Keys
    excess: Floats
    evidence: Floats

    def total(self) -> float:
        """Endings also change with a story's tense or person, so they count only beside changes within words."""
        sums = np.bincount(place_of(self.edits), self.evidence, 3)
        return float(sums[WITHIN] + min(sums[LAST_LETTER], 6 * sums[WITHIN]) + min(sums[ENDING], sums[WITHIN]))


class Spellings:
    """A text's words, and their neighbours in a lexicon."""

    def __init__(self, words: Words, total: int, pairs: Neighbours, lexicon: Lexicon) -> None:
        self.words, self.total, self.pairs = words, max(total, 1), pairs
        self.entry_counts = self.words.counts_of(lexicon.words.keys)
        self._types = max(len(self.words.keys), 1)
        self._own_edits = np.sort(self.pairs.edits[self.entry_counts[self.pairs.entries] > 0])

    @classmethod
    def of(cls, tokens: Tokens, lexicon: Lexicon) -> Spellings:
        return next(cls.of_each([tokens], lexicon))

    @classmethod
    def of_each(cls, texts: Sequence[Tokens], lexicon: Lexicon) -> Iterator[Spellings]:
        """Texts share most of their words, whose neighbours are looked for only once."""
        words = Words.of(concatenated(texts))
        pairs = lexicon.neighbours(words)
        for tokens in texts:
            places = words.keys.searchsorted(tokens.keys)
            found = np.flatnonzero(gather(np.append(words.keys, np.uint64(0)), places) == tokens.keys)
            counts = np.zeros(len(words.keys), np.int32)
            counts[gather(places, found)] = gather(tokens.counts, found)
            yield cls(replace(words, counts=counts).only(counts > 0), tokens.words, pairs.of_words(counts > 0), lexicon)

    @property
    def variety(self) -> float:
        """How many of its words are variants of each other."""
        return len(self._own_edits) / self._types

    def departures(self, other: Spellings) -> Departures:
        words, entries, made = self._strays(other)
        edits, numbers, counts = np.unique(made, return_inverse=True, return_counts=True)
        usual = np.searchsorted(other._own_edits, edits, side="right") - np.searchsorted(other._own_edits, edits)
        scale = self._types / other._types
        unseen = min(max(min(self.total, other.total) / 1200, 0.4), 1)  # chance joins fewer words in short texts
        expected = (usual + unseen) * scale + 0.3 * unseen
        surprise = counts * np.log(counts / expected) - counts + expected  # Poisson's log-likelihood ratio
        longer = np.bincount(numbers, self.words.letters[words, 2] > 0, len(edits))  # all two-letter words are near
        surprise *= (longer >= _LEAST_WORDS) & (counts > 2 * expected) & (surprise > _LEAST_SURPRISE * unseen)

        # A steady respelling makes few new words, but puts each wholly in the place of a common one.
        shares = np.minimum(self.words.counts[words] / self.total, other.entry_counts[entries] / other.total)
        missed = np.minimum(shares * min(self.total, other.total), _MOST_FROM_A_WORD) * (
            self.entry_counts[entries] == 0
        )
        replaced = np.bincount(numbers, missed > 0, len(edits))
        is_steady = (replaced >= _LEAST_WORDS) & (replaced > usual * scale)
        return Departures(edits, counts / expected, surprise + is_steady * np.bincount(numbers, missed, len(edits)))

    def differs_from(self, other: Spellings) -> bool:
        """Chance finds more in longer texts. The bar is above what it found in novels, news, blogs and essays."""
        evidence = max(self.departures(other).total(), other.departures(self).total())
        return evidence > min(max(0.65 * math.sqrt(min(self.total, other.total)), 8), 30)

    def strays(self, edits: Keys, other: Spellings) -> int:
        """How many of its words the other lacks, and has but for one of these edits."""
        words, _, made = self._strays(other)
        return len(set(words[np.isin(made, edits)].tolist()))

    def _strays(self, other: Spellings) -> Neighbours:
        """The pairs of which the other has the entry and not the word."""
        is_new = other.words.counts_of(self.words.keys) == 0
        return self.pairs.only(is_new[self.pairs.words] & (other.entry_counts[self.pairs.entries] > 0))


class _Suspect(NamedTuple):
    """The edits that set a writer apart from these rivals, and the evidence for them."""

    edits: Keys
    rivals: Spellings
    evidence: float


class Orthography:
    """The standard is the writer whose words vary least. `apart` says which of `writers` spell otherwise."""

    def __init__(self, corpus: Corpus) -> None:
        groups = writers(corpus)
        size = int(np.clip(_ALL_TOKENS // len(groups), _LEAST_TOKENS, MOST_TOKENS))
        excerpts = [excerpt(texts, size) for texts in groups]
        self._lexicon = Lexicon(
            Words.of(_pooled(excerpts, spread(len(groups), _POOLED_WRITERS))).commonest(_COMMON_WORDS)
        )
        all_spellings = self._spellings(excerpts)
        plainest = _plainest_first(all_spellings)
        suspects = dict(self._against_pools(excerpts, all_spellings, plainest))
        odd = {at for at, suspect in suspects.items() if suspect.evidence > _ODD}
        standard = next((at for at in plainest if at not in odd), plainest[0])
        self._suspects, self._standard = [*suspects.values()], all_spellings[standard]
        self.apart = [
            at != standard and (at in odd or own.differs_from(self._standard)) for at, own in enumerate(all_spellings)
        ]

    def _spellings(self, excerpts: Sequence[Tokens]) -> list[Spellings]:
        return in_batches(partial(Spellings.of_each, lexicon=self._lexicon), excerpts, [*map(len, excerpts)])

    def _against_pools(
        self, excerpts: Sequence[Tokens], all_spellings: Sequence[Spellings], plainest: Sequence[int]
    ) -> Iterator[tuple[int, _Suspect]]:
        """A short standard has few words that a variant could stand for, so the plainest other writers make one."""
        pools = cache(lambda members: Spellings.of(_pooled(excerpts, members), self._lexicon))
        for writer, own in enumerate(all_spellings):
            members = tuple(at for at in plainest[: _POOL + 1] if at != writer)[:_POOL]
            if len(members) > 1 and all_spellings[members[0]].total < _AMPLE_WORDS:
                found = own.departures(pools(members))
                if found.total() > _SUSPECT:
                    yield writer, _Suspect(found.edits[found.evidence > 0], pools(members), found.total())

    def are_apart(self, texts: Sequence[Text]) -> list[bool]:
        return [*map(self._is_apart, self._spellings([excerpt([text], MOST_TOKENS) for text in texts]))]

    def _is_apart(self, own: Spellings) -> bool:
        """A few variants are enough if a writer has many of the same kind."""
        least = max(_LEAST_ECHOES, own.total / 200)
        echoes = (own.strays(suspect.edits, suspect.rivals) >= least for suspect in self._suspects)
        return own.differs_from(self._standard) or any(echoes)


def _pooled(excerpts: Sequence[Tokens], members: Iterable[int]) -> Tokens:
    return tokenize("\n".join(excerpts[at].text() for at in members))


def _plainest_first(all_spellings: Sequence[Spellings]) -> list[int]:
    """Writers with little text come last, since few of their words can vary."""
    enough = np.median([own.total for own in all_spellings]) / 2
    return sorted(
        range(len(all_spellings)), key=lambda at: (all_spellings[at].total < enough, all_spellings[at].variety)
    )


@memoized
def orthography(corpus: Corpus) -> Orthography:
    return Orthography(corpus)
