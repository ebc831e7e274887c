"""Finding words, phrases, endings and runs of letters in many texts at once."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from whowrote.cache import memoized
from whowrote.maths.arrays import Flags, Ints, ranges
from whowrote.maths.hashing import factorize
from whowrote.text.characters import FOLDED, MARK, SYLLABLE, classify, code_points, text_of
from whowrote.text.corpus import Corpus, Text
from whowrote.text.tokens import spelt_out, tokenize


@dataclass(frozen=True)
class Pattern:
    """What each of some neighbouring tokens must contain, in lower case and with a space for a token's edge.

    In a script without spaces every character is a token. There, `pause` -1 or 1 asks for a true break before or after.
    """

    parts: tuple[str, ...]
    pause: int = 0

    @classmethod
    def of_words(cls, query: str) -> Pattern:
        """Whole tokens, except that "-ly" is an ending and "un-" a beginning."""
        query = query.strip()
        words = text_of(tokenize(query).letters()[0]).split()
        if len(words) == 2 and len(query.split()) == 1 and words.count("-") == 1:
            return cls((f"{words[1]} " if words[0] == "-" else f" {words[0]}",))
        return cls(tuple(f" {word} " for word in words))

    @classmethod
    def of_letters(cls, query: str) -> Pattern:
        """Characters as the Markov method reads them, where a space parts two tokens unless the script has none."""
        points = code_points(query)
        kinds = classify(points)
        letters = text_of(FOLDED.take(points))
        if SYLLABLE in kinds[1:] and np.isin(kinds, (SYLLABLE, MARK)).all():
            first, *inner, last = text_of(tokenize(letters).letters()[0]).split()
            return cls((f"{first} ", *(f" {token} " for token in inner), f" {last}"))
        pause = letters.endswith(" ") - letters.startswith(" ")
        return cls((letters,) if letters.strip() else (), pause)


class Lexicon:
    """Each distinct token of some texts as one entry, so that a search reads the vocabulary and not the texts."""

    def __init__(self, texts: Sequence[Text]) -> None:
        self.tokens = tokens = [text.tokens for text in texts]
        self.bounds = np.cumsum([0, *(len(own.keys) for own in tokens)], dtype=np.intp)
        self.counts = np.concatenate([own.counts for own in tokens])
        examples, entries = factorize(np.concatenate([own.keys for own in tokens]))
        self.sizes, self.uses = np.bincount(entries), np.bincount(entries, self.counts)
        self.by_entry, self.firsts = np.argsort(entries, kind="stable"), np.cumsum(self.sizes) - self.sizes
        self.points, self.spaces = spelt_out(tokens, examples).letters()
        self.initials, self.finals = self.points.take(self.spaces[:-1] + 1), self.points.take(self.spaces[1:] - 1)
        self.unspaced = [own.is_unspaced for own in tokens]
        self.has_unspaced = any(own.any() for own in self.unspaced)

    def totals(self, pattern: Pattern) -> Ints:
        """How often each text has the pattern."""
        if len(pattern.parts) > 1 or (pattern.pause and self.has_unspaced):
            return np.array([len(places) for places in self.places(pattern, range(len(self.tokens)))], np.int64)
        entries, times = self._containing(pattern.parts[0])
        types = self._types(entries)
        weights = np.repeat(times, self.sizes.take(entries)) * self.counts.take(types)
        return np.bincount(self._owners(types), weights, len(self.tokens)).astype(np.int64)

    def places(self, pattern: Pattern, numbers: Sequence[int]) -> list[Ints]:
        """For each of these texts, the tokens at which the pattern starts."""
        flags = np.zeros((len(pattern.parts), len(self.counts)), np.bool_)
        for wanted, part in zip(flags, pattern.parts, strict=True):
            wanted[self._types(self._containing(part)[0])] = True
        return [self._places(flags, pattern.pause, number) for number in numbers]

    def commonest_share(self, part: str) -> float:
        """How many of the tokens that contain these characters are one and the same word."""
        uses = self.uses.take(self._containing(part)[0])
        return float(uses.max(initial=0) / max(uses.sum(), 1))

    def _containing(self, part: str) -> tuple[Ints, Ints]:
        """The entries that contain these characters, and how often each does."""
        wanted = code_points(part)
        if part[0] == " ":
            first, at = 1, self.spaces[:-1][self.initials == wanted[1]] + 1
        elif part[-1] == " ":
            first, at = len(part) - 2, self.spaces[1:][self.finals == wanted[-2]] - 1
        else:
            first, at = 0, np.flatnonzero(self.points == wanted[0])
        for offset, point in enumerate(wanted.tolist(), -first):
            if offset:
                at = at[self.points.take(at + offset, mode="clip") == point]
        return np.unique(np.searchsorted(self.spaces, at) - 1, return_counts=True)

    def _types(self, entries: Ints) -> Ints:
        """Each text's own type for each of these entries, numbered through all the texts."""
        return self.by_entry.take(ranges(self.firsts.take(entries), self.sizes.take(entries)))

    def _places(self, flags: Flags, pause: int, number: int) -> Ints:
        ids = self.tokens[number].ids
        own = flags[:, self.bounds[number] : self.bounds[number + 1]]
        types = np.flatnonzero(own[0])
        at = np.flatnonzero(ids == int(types[0]) if len(types) == 1 else own[0].take(ids))
        at = at[at <= len(ids) - len(own)]
        for offset, wanted in enumerate(own[1:], 1):
            at = at[wanted.take(ids.take(at + offset))]
        if pause and self.has_unspaced:
            unspaced = np.append(self.unspaced[number].take(ids), False)
            at = at[~(unspaced.take(at) & unspaced.take(at + pause))]
        return at

    def _owners(self, types: Ints) -> Ints:
        return np.searchsorted(self.bounds, types, side="right") - 1


@memoized
def known_lexicon(corpus: Corpus) -> Lexicon:
    return Lexicon(corpus.texts)


@memoized
def own_lexicon(text: Text) -> Lexicon:
    return Lexicon([text])
