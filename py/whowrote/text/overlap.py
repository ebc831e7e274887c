"""Passages that texts share word for word."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from whowrote.cache import memoized
from whowrote.maths.arrays import Flags, Ints, Keys, gather, ranges, runs
from whowrote.maths.bloom import BloomFilter
from whowrote.maths.hashing import gram_keys
from whowrote.maths.keyset import grouped
from whowrote.parallel import mapped
from whowrote.text.alignment import Wording, followed
from whowrote.text.corpus import Corpus, Text, size_of
from whowrote.text.grams import word_ids

SHORTEST_WORDS = 15  # anything shorter may be a set phrase
_SHINGLE = 8  # indexing every eighth run of eight words finds each shared run of fifteen or more
_WORTH_FOLLOWING = 11  # words that match exactly
_TOKENS_OF_A_KEPT_INDEX = 4_000_000
_MOST_SOURCES = 4  # of one passage, or a letterhead in every text would make the work quadratic


@dataclass(frozen=True, eq=False)
class Shared:
    """The runs of a text's tokens that also stand in known text number `source`."""

    source: int
    starts: Ints
    ends: Ints
    words: int

    def longest(self, text: Text) -> str:
        """The start of the longest run, on one line."""
        run = int((self.ends - self.starts).argmax())
        return " ".join(text.tokens.excerpt(int(self.starts[run]), int(self.ends[run]))[:2000].split())


class _Matches(NamedTuple):
    """Shingles that stand at word `here` of a text and word `there` of a source, and how many more words match."""

    sources: Ints
    here: Ints
    there: Ints
    before: Ints
    after: Ints

    def only(self, wanted: Flags) -> _Matches:
        return _Matches(*(column[wanted] for column in self))

    def at_least(self, words: int) -> _Matches:
        return self.only(self.before + _SHINGLE + self.after >= words)

    def by_source(self) -> Iterator[tuple[int, _Matches]]:
        return ((source, self.only(self.sources == source)) for source in sorted(set(self.sources.tolist())))


class _Index:
    """Where the known texts' shingles stand. Only words count, so punctuation cannot hide a copy."""

    def __init__(self, texts: Sequence[Text]) -> None:
        lengths = np.array([text.tokens.counts.sum(where=text.tokens.is_word) for text in texts], np.intp)
        self.offsets = np.cumsum([_SHINGLE, *(lengths + _SHINGLE)], dtype=np.intp)
        self.words = np.zeros(self.offsets[-1], np.uint32)
        keys, places = [np.zeros(0, np.uint32)], [np.zeros(0, np.int32)]
        for words, offset in zip(mapped(_short_keys, texts, size_of(texts)), self.offsets[:-1].tolist(), strict=True):
            self.words[offset : offset + len(words)] = words
            keys.append(gram_keys(words, _SHINGLE, _SHINGLE))
            places.append(offset + _SHINGLE * np.arange(len(keys[-1]), dtype=np.int32))
        self.keys, order, edges = grouped(np.concatenate(keys))
        self.edges, self.places = edges.astype(np.int32), gather(np.concatenate(places), order)
        self.filter = BloomFilter(self.keys)
        repeated = np.flatnonzero(np.diff(edges) > 1)
        self.repeated = np.sort(gather(self.places, ranges(edges[repeated], edges[repeated + 1] - edges[repeated])))

    def matches(self, text: Text) -> _Matches:
        words = _short_keys(text)
        shingles = gram_keys(words, _SHINGLE)
        return self._extended(words, *self._anchors(shingles, self.filter.may_hold(shingles)))

    def matches_of_known(self, number: int) -> _Matches:
        """Those with the other known texts."""
        start, stop = self.offsets[number : number + 2].tolist()
        words = self.words[start : stop - _SHINGLE]
        shingles = gram_keys(words, _SHINGLE)
        is_likely = self.filter.may_hold(shingles)
        is_likely[::_SHINGLE] = False  # most of the indexed ones would find only themselves
        is_likely[self.repeated[slice(*self.repeated.searchsorted(np.array([start, stop], np.int32)))] - start] = True
        here, there = self._anchors(shingles, is_likely)
        is_foreign = (there < start) | (there >= stop)
        return self._extended(words, here[is_foreign], there[is_foreign])

    def _anchors(self, shingles: Ints, is_likely: Flags) -> tuple[Ints, Ints]:
        """Pairs of positions, in the text and in the index, at which shingles with the same key start."""
        likely = np.flatnonzero(is_likely)
        sought = gather(shingles, likely)
        numbers = self.keys.searchsorted(sought)
        found = np.flatnonzero(gather(self.keys, numbers) == sought)
        here, numbers = gather(likely, found), gather(numbers, found)
        first = gather(self.edges, numbers)
        counts = np.minimum(gather(self.edges, numbers + 1) - first, _MOST_SOURCES)
        return np.repeat(here, counts), gather(self.places, ranges(first, counts))

    def _extended(self, words: Ints, here: Ints, there: Ints) -> _Matches:
        if not len(here):
            return _Matches(*[here] * 5)
        reach = np.arange(1 - _SHINGLE, 2 * _SHINGLE - 1)
        near = here[:, None] + reach
        is_same = gather(words, near) == gather(self.words, there[:, None] + reach)
        is_same &= (near >= 0) & (near < len(words))
        leading, shingle, trailing = np.split(is_same, (_SHINGLE - 1, 2 * _SHINGLE - 1), axis=1)
        before, after = (np.logical_and.accumulate(side, axis=1).sum(axis=1) for side in (leading[:, ::-1], trailing))
        sources = np.searchsorted(self.offsets, there, side="right") - 1
        return _Matches(sources, here, there - self.offsets[sources], before, after).only(shingle.all(axis=1))


def word_keys(text: Text) -> Keys:
    return gather(text.tokens.keys, word_ids(text.tokens))


def word_places(text: Text) -> Ints:
    """The token at which each word starts, and then the end. The first word takes any punctuation before it along."""
    tokens = text.tokens
    places = np.append(np.flatnonzero(gather(tokens.is_word, tokens.ids)), len(tokens))
    places[0] = 0
    return places


def _short_keys(text: Text) -> NDArray[np.uint32]:
    """32 bits of each word's key: odd, so that the zeros between the indexed texts match none."""
    tokens = text.tokens
    keys = gather(((tokens.keys >> np.uint64(32)).astype(np.uint32) | np.uint32(1)) * tokens.is_word, tokens.ids)
    return keys[keys > 0]


def _passages(text: Text, spans: Mapping[int, tuple[Ints, Ints]]) -> list[Shared]:
    """From each source's runs of word numbers, which may overlap. A passage takes the punctuation after it along."""
    if not spans:
        return []
    tokens, found = text.tokens, []
    words_before = tokens.words_before()
    places = word_places(text)
    for source, (starts, ends) in spans.items():
        first = int(starts.min())
        begins, stops = (places[own + first] for own in runs(covered(ends.max() - first, starts - first, ends - first)))
        words = words_before[stops] - words_before[begins]
        long = words >= SHORTEST_WORDS
        if long.any():
            found.append(Shared(source, begins[long], stops[long], round(words[long].sum())))
    return sorted(found, key=lambda shared: -shared.words)


def covered(length: int, starts: Ints, ends: Ints) -> Flags:
    flags = np.zeros(length, np.bool_)
    flags[ranges(starts, ends - starts)] = True
    return flags


def _index(corpus: Corpus) -> _Index:
    return corpus.cache.recall(_Index, None, lambda: _Index(corpus.texts), most=1)


def drop_large_index(corpus: Corpus) -> None:
    """To make room for a fit. The next search builds it again."""
    if size_of(corpus.texts) > _TOKENS_OF_A_KEPT_INDEX:
        corpus.cache.forget(_Index)


def shared_with_known(corpus: Corpus, text: Text) -> list[Shared]:
    """What a questioned text shares with each known text, most first."""
    matches = _index(corpus).matches(text).at_least(_WORTH_FOLLOWING)
    if not len(matches.here):
        return []
    wording = Wording.of(text.tokens)
    spans = {
        source: followed(wording, Wording.of(corpus.texts[source].tokens), own.here, own.there)
        for source, own in matches.by_source()
    }
    return _passages(text, spans)


def unshared(text: Text, shared: Sequence[Shared]) -> Flags:
    """Which of the text's tokens are in none of the shared passages."""
    kept = np.ones(len(text.tokens), np.bool_)
    for one in shared:
        kept[ranges(one.starts, one.ends - one.starts)] = False
    return kept


def without(text: Text, shared: Sequence[Shared]) -> Text:
    """The text less the shared passages."""
    if not shared:
        return text
    kept = zip(*runs(unshared(text, shared)), strict=True)
    return text.with_text(" ".join(text.tokens.excerpt(first, stop) for first, stop in kept))


@dataclass(frozen=True)
class Twins:
    """Two known texts, by number, that share much: `share` is of the shorter one's words."""

    first: int
    second: int
    words: int
    share: float


@memoized
def twins(corpus: Corpus) -> tuple[Twins, ...]:
    """The pairs of known texts that share enough to flatter a test of one against the other, most alike first."""
    pairs: dict[tuple[int, int], Twins] = {}
    index = _index(corpus)
    found = mapped(
        lambda number: index.matches_of_known(number).at_least(SHORTEST_WORDS),
        range(len(corpus.texts)),
        len(index.words),
        "Looking for shared passages",
    )
    for number, (text, matches) in enumerate(zip(corpus.texts, found, strict=True)):
        spans = {
            source: (own.here - own.before, own.here + _SHINGLE + own.after) for source, own in matches.by_source()
        }
        for shared in _passages(text, spans):
            first, second = sorted((number, shared.source))
            share = min(shared.words / min(text.words, corpus.texts[shared.source].words), 1.0)
            if shared.words >= 1000 or (shared.words >= 2 * SHORTEST_WORDS and share >= 0.05) or share >= 0.5:
                pairs.setdefault((first, second), Twins(first, second, shared.words, share))
    return tuple(sorted(pairs.values(), key=lambda pair: -pair.share))
