"""Whether texts are spelt alike, judged against each other, so that no language needs a dictionary.

Any text has words that are an edit away from another's. Scan errors and old spelling differ from such chance, and from
inflection, in that one edit recurs in many words, and seldom joins two words of the other text.
"""

from functools import cache
from typing import NamedTuple

import numpy as np

from whowrote.cache import memoized
from whowrote.maths.arrays import Floats, Keys, spread
from whowrote.text.corpus import Corpus, Text
from whowrote.text.levelling.edits import ENDING, LAST_LETTER, WITHIN, Lexicon, Words, place_of
from whowrote.text.levelling.excerpts import excerpt, writers
from whowrote.text.tokens import Tokens, tokenize

_ALL_TOKENS = 100_000
_TOKENS = (2000, 16_000)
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

    def __init__(self, tokens: Tokens, lexicon: Lexicon) -> None:
        self.words, self.total = Words.of(tokens), max(tokens.words, 1)
        self.pairs = lexicon.neighbours(self.words)
        self.entry_counts = self.words.counts_of(lexicon.words.keys)
        self._types = max(len(self.words.keys), 1)
        self._own_edits = np.sort(self.pairs.edits[self.entry_counts[self.pairs.entries] > 0])

    @property
    def variety(self) -> float:
        """How many of its words are variants of each other."""
        return len(self._own_edits) / self._types

    def departures(self, other: Spellings) -> Departures:
        is_new = other.words.counts_of(self.words.keys) == 0
        strays = is_new[self.pairs.words] & (other.entry_counts[self.pairs.entries] > 0)
        words, entries = self.pairs.words[strays], self.pairs.entries[strays]
        edits, numbers, counts = np.unique(self.pairs.edits[strays], return_inverse=True, return_counts=True)
        usual = np.searchsorted(other._own_edits, edits, side="right") - np.searchsorted(other._own_edits, edits)
        scale = self._types / other._types
        unseen = np.clip(min(self.total, other.total) / 1200, 0.4, 1)  # chance joins fewer words in short texts
        expected = (usual + unseen) * scale + 0.3 * unseen
        surprise = counts * np.log(counts / expected) - counts + expected  # Poisson's log-likelihood ratio
        longer = np.bincount(numbers, self.words.letters[words, 2] > 0, len(edits))  # all two-letter words are near
        surprise *= (longer >= _LEAST_WORDS) & (counts > 2 * expected) & (surprise > _LEAST_SURPRISE * unseen)

        # A steady respelling makes few new words, but puts each wholly in the place of a common one.
        shares = np.minimum(self.words.counts[words] / self.total, other.entry_counts[entries] / other.total)
        missed = (shares * min(self.total, other.total)).clip(max=_MOST_FROM_A_WORD) * (self.entry_counts[entries] == 0)
        replaced = np.bincount(numbers, missed > 0, len(edits))
        is_steady = (replaced >= _LEAST_WORDS) & (replaced > usual * scale)
        return Departures(edits, counts / expected, surprise + is_steady * np.bincount(numbers, missed, len(edits)))

    def differs_from(self, other: Spellings) -> bool:
        """Chance finds more in longer texts. The bar is above what it found in novels, news, blogs and essays."""
        evidence = max(self.departures(other).total(), other.departures(self).total())
        return bool(evidence > np.clip(0.65 * np.sqrt(min(self.total, other.total)), 8, 30))

    def strays(self, edits: Keys, other: Spellings) -> int:
        """How many of its words the other lacks, and has but for one of these edits."""
        is_new = other.words.counts_of(self.words.keys) == 0
        is_stray = is_new[self.pairs.words] & (other.entry_counts[self.pairs.entries] > 0)
        return len(set(self.pairs.words[is_stray & np.isin(self.pairs.edits, edits)].tolist()))


class Orthography:
    """The standard is the writer whose words vary least. `apart` says which of `writers` spell otherwise."""

    def __init__(self, corpus: Corpus) -> None:
        groups = writers(corpus)
        size = int(np.clip(_ALL_TOKENS // len(groups), *_TOKENS))
        excerpts = [excerpt(texts, size) for texts in groups]
        pool = tokenize("\n".join(excerpts[at].text() for at in spread(len(groups), _POOLED_WRITERS)))
        self._lexicon = Lexicon(Words.of(pool).commonest(_COMMON_WORDS))
        all_spellings = [Spellings(tokens, self._lexicon) for tokens in excerpts]
        enough = np.median([own.total for own in all_spellings]) / 2
        plainest = sorted(
            range(len(groups)), key=lambda at: (all_spellings[at].total < enough, all_spellings[at].variety)
        )

        @cache
        def pooled(members: tuple[int, ...]) -> Spellings:
            return Spellings(tokenize("\n".join(excerpts[at].text() for at in members)), self._lexicon)

        def rivals(among: list[int], writer: int) -> Spellings | None:
            """A short standard has few words that a variant could stand for, so several writers make one."""
            members = tuple(at for at in among if at != writer)[:_POOL]
            return pooled(members) if len(members) > 1 and all_spellings[members[0]].total < _AMPLE_WORDS else None

        self._suspects: list[tuple[Keys, Spellings]] = []
        is_odd = [False] * len(groups)
        for at, own in enumerate(all_spellings):
            if others := rivals(plainest, at):
                found = own.departures(others)
                is_odd[at] = found.total() > _ODD
                self._suspects += [(found.edits[found.evidence > 0], others)] * (found.total() > _SUSPECT)
        plainest = [at for at in plainest if not is_odd[at]] or plainest
        self._standard = all_spellings[plainest[0]]
        self.apart = [
            at != plainest[0] and (is_odd[at] or own.differs_from(self._standard))
            for at, own in enumerate(all_spellings)
        ]

    def is_apart(self, text: Text) -> bool:
        """A few variants are enough if a writer has many of the same kind."""
        own = Spellings(excerpt([text], _TOKENS[1]), self._lexicon)
        echoes = (own.strays(edits, others) >= max(_LEAST_ECHOES, own.total / 200) for edits, others in self._suspects)
        return own.differs_from(self._standard) or any(echoes)


@memoized
def orthography(corpus: Corpus) -> Orthography:
    return Orthography(corpus)
