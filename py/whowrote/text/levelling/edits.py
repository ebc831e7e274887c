"""Which words are one edit apart, and by which edit. Words that match with a gap cut out of each are neighbours."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from whowrote.maths.arrays import Flags, Ints, Keys, gather, ranges
from whowrote.maths.hashing import factorize, scramble
from whowrote.text.characters import APOSTROPHE, FOLDED, code_points
from whowrote.text.tokens import Tokens

WITHIN, LAST_LETTER, ENDING = range(3)
"""Where an edit is: within a word, a last letter added or dropped, or another change of its ending."""

LONGEST = 14
_WIDEST = 2
_FROM_START, _FROM_END = scramble(scramble(np.arange(1, 2 * LONGEST + 1, dtype=np.uint64))).reshape(2, -1)
_SIEVE_BITS = 17
_LETTER_BITS = np.uint64(21)


@dataclass(frozen=True, eq=False)
class Words:
    """Distinct words in the order of their keys, with a count and a row of lower-case letters, padded with zeros."""

    keys: Keys
    counts: Ints
    letters: Ints

    @classmethod
    def of(cls, tokens: Tokens) -> Words:
        """Those that can be misspelt: no numbers, and no single characters of a script without spaces."""
        examples, numbers = factorize(tokens.keys)  # concatenated texts repeat types
        is_spelt = (gather(tokens.word_shares, examples) == 1) & (gather(tokens.lengths, examples) <= LONGEST)
        chosen = np.flatnonzero(is_spelt)
        chosen = gather(chosen, np.argsort(gather(tokens.keys, gather(examples, chosen)), kind="stable"))
        types, counts = gather(examples, chosen), gather(np.bincount(numbers, tokens.counts), chosen).astype(np.int32)
        offsets = np.arange(LONGEST, dtype=np.intp)
        points = gather(code_points(tokens.text()), gather(tokens.example_starts, types)[:, None] + offsets)
        letters = gather(FOLDED, points) * (offsets < gather(tokens.lengths, types)[:, None])
        return cls(gather(tokens.keys, types), counts, letters).only(letters.max(axis=1) > ord("9"))

    def only(self, chosen: Flags) -> Words:
        places = np.flatnonzero(chosen)
        return Words(gather(self.keys, places), gather(self.counts, places), self.letters.take(places, axis=0))

    def commonest(self, most: int) -> Words:
        """Up to `most` of those that occur more than once."""
        ranks = np.argsort(np.argsort(-self.counts, kind="stable"), kind="stable")
        return self.only((ranks < most) & (self.counts > 1))

    def counts_of(self, keys: Keys) -> Ints:
        return values_at(self.keys, self.counts, keys, 0)


class Gaps(NamedTuple):
    """Words with a few neighbouring letters cut out, or none: a key for what is left, the letters cut, and the next."""

    keys: Keys
    words: Ints
    cut: Keys
    following: Keys


class Neighbours(NamedTuple):
    """Pairs of a word and a lexicon's entry. An edit has the same key wherever it occurs."""

    words: Ints
    entries: Ints
    edits: Keys

    def only(self, chosen: Flags) -> Neighbours:
        places = np.flatnonzero(chosen)
        return Neighbours(gather(self.words, places), gather(self.entries, places), gather(self.edits, places))

    def of_words(self, chosen: Flags) -> Neighbours:
        """With the words numbered as in `Words.only`."""
        own = self.only(gather(chosen, self.words))
        return own._replace(words=np.flatnonzero(chosen).searchsorted(own.words))


class Lexicon:
    """Words to find neighbours among. An edit puts up to two letters for up to two others, but never two for two."""

    def __init__(self, words: Words) -> None:
        self.words = words
        gaps = _gaps(words)
        order = np.argsort(gaps.keys, kind="stable")
        self._gaps = Gaps(gaps.keys[order], gaps.words[order], gaps.cut[order], gaps.following[order])
        self._sieve = np.zeros(1 << _SIEVE_BITS, np.bool_)
        self._sieve[_buckets(gaps.keys)] = True

    def neighbours(self, words: Words) -> Neighbours:
        asked, own = _gaps(words), self._gaps
        likely = np.flatnonzero(gather(self._sieve, _buckets(asked.keys)))
        starts = np.searchsorted(own.keys, asked.keys[likely])
        counts = np.searchsorted(own.keys, asked.keys[likely], side="right") - starts
        found, met = np.repeat(likely, counts), ranges(starts, counts)
        new, old = asked.cut[found], own.cut[met]
        is_edit = _is_least_edit(old, new, asked.following[found])
        is_edit &= old + new != APOSTROPHE  # a lost apostrophe is a matter of punctuation
        found, met, new, old = found[is_edit], met[is_edit], new[is_edit], old[is_edit]
        is_one_letter = (np.minimum(old, new) == 0) & ((old + new) >> _LETTER_BITS == 0)
        places = np.where(asked.following[found] > 0, WITHIN, np.where(is_one_letter, LAST_LETTER, ENDING))
        edits = scramble(scramble(old) + new) << np.uint64(2) | places.astype(np.uint64)
        return Neighbours(asked.words[found], own.words[met], edits)


def place_of(edits: Keys) -> Ints:
    return (edits & np.uint64(3)).astype(np.intp)


def values_at[Item: np.generic](keys: Keys, values: NDArray[Item], wanted: Keys, missing: int) -> NDArray[Item]:
    """The value of each wanted key, among keys that are in order."""
    if not len(keys):
        return np.full(len(wanted), missing, values.dtype)
    places = np.searchsorted(keys, wanted)
    return np.where(gather(keys, places) == wanted, gather(values, places), missing)


def _gaps(words: Words) -> Gaps:
    lengths = np.count_nonzero(words.letters, axis=1)
    letters = words.letters.astype(np.uint64)
    width = LONGEST + 1 + _WIDEST
    before, after, padded = np.zeros((3, len(letters), width), np.uint64)
    padded[:, :LONGEST] = letters
    from_end = gather(_FROM_END, lengths[:, None] - 1 - np.arange(LONGEST, dtype=np.intp))
    before[:, 1 : LONGEST + 1] = np.cumsum(letters * _FROM_START, axis=1)
    after[:, :LONGEST] = np.cumsum((letters * from_end)[:, ::-1], axis=1)[:, ::-1]
    parts = []
    for size in range(_WIDEST + 1):
        counts = np.where(lengths > size, lengths - size + 1, 0)
        rows = np.repeat(np.arange(len(letters), dtype=np.intp), counts)
        places = ranges(np.arange(len(letters), dtype=np.intp) * width, counts)
        cut = np.zeros(len(places), np.uint64)
        for offset in range(size):
            cut = cut << _LETTER_BITS | gather(padded, places + offset)
        keys = gather(before, places) + gather(after, places + size)
        parts.append(Gaps(keys, rows, cut, gather(padded, places + size)))
    return Gaps(*map(np.concatenate, zip(*parts, strict=True)))


def _buckets(keys: Keys) -> Ints:
    return (keys >> np.uint64(64 - _SIEVE_BITS)).astype(np.intp)


def _is_least_edit(old: Keys, new: Keys, following: Keys) -> Flags:
    """Whether the cut letters differ, and neither a narrower cut nor a later one would do."""
    narrow, wide = np.minimum(old, new), np.maximum(old, new)
    last = wide & ((np.uint64(1) << _LETTER_BITS) - np.uint64(1))
    first = np.where(wide == last, last, wide >> _LETTER_BITS)
    is_least = np.where(narrow == 0, first != following, (narrow != first) & (narrow != last))
    is_edit: Flags = is_least & (wide > 0) & (narrow >> _LETTER_BITS == 0)
    return is_edit
