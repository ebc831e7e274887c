"""Passages that texts share word for word."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from whowrote.maths.arrays import Flags, Ints, Keys, components, gather, ranges, runs
from whowrote.maths.hashing import gram_keys
from whowrote.progress import track
from whowrote.text.corpus import Corpus, Text, memoized

SHORTEST_WORDS = 15  # anything shorter may be a set phrase
_SHINGLE = 8  # indexing every eighth run of eight tokens finds each shared run of fifteen or more
_MOST_SOURCES = 4  # of one passage, or a letterhead in every text would make the work quadratic


@dataclass(frozen=True, eq=False)
class Shared:
    """The runs of a text's tokens that also stand in known text number `source`."""

    source: int
    starts: Ints
    ends: Ints
    words: int


class _Index:
    """Where the known texts' shingles stand."""

    def __init__(self, texts: Sequence[Text]) -> None:
        gap = np.zeros(_SHINGLE, np.uint16)
        self.offsets = np.cumsum([_SHINGLE, *(len(text.tokens) + _SHINGLE for text in texts)], dtype=np.intp)
        self.marks = np.concatenate([gap, *(part for text in texts for part in (_marks(text), gap))])
        shingles = [_shingles(text, _SHINGLE) for text in texts]
        places = [start + _SHINGLE * np.arange(len(own)) for start, own in zip(self.offsets, shingles, strict=False)]
        keys = np.concatenate(shingles)
        order = np.argsort(keys, kind="stable")
        self.keys, self.places = keys[order], np.concatenate(places)[order].astype(np.int32)
        self.shift = np.uint64(64 - min(len(keys).bit_length() + 5, 24))
        self.occupied = np.zeros(1 << (64 - int(self.shift)), np.bool_)
        self.occupied[(self.keys >> self.shift).astype(np.intp)] = True

    def shared(self, text: Text, own: int | None = None) -> list[Shared]:
        here, there = self._anchors(text)
        sources = np.searchsorted(self.offsets, there, side="right") - 1
        foreign = sources != own
        if not foreign.any():
            return []
        here, there, sources = here[foreign], there[foreign], sources[foreign]
        marks = np.pad(_marks(text), _SHINGLE, constant_values=2)
        steps = np.arange(_SHINGLE - 1)
        before, after = (
            np.logical_and.accumulate(
                marks[here[:, None] + _SHINGLE + reach] == self.marks[there[:, None] + reach], axis=1
            ).sum(axis=1)
            for reach in (-1 - steps, _SHINGLE + steps)
        )
        long = before + after >= _SHINGLE - 1
        return _merged(text, sources[long], (here - before)[long], (here + _SHINGLE + after)[long])

    def _anchors(self, text: Text) -> tuple[Ints, Ints]:
        """Pairs of positions, in the text and in the index, at which the same shingle starts."""
        shingles = _shingles(text, 1)
        here = np.flatnonzero(gather(self.occupied, (shingles >> self.shift)))
        wanted = shingles[here]
        # Searching in order is several times quicker than at random.
        order = np.argsort((wanted >> np.uint64(48)).astype(np.uint16), kind="stable")
        here, wanted = here[order], wanted[order]
        first = np.searchsorted(self.keys, wanted)
        counts = sum(
            (self.keys.take(first + step, mode="clip") == wanted) & (first + step < len(self.keys))
            for step in range(_MOST_SOURCES)
        )
        return np.repeat(here, counts), self.places[ranges(first, np.asarray(counts))]


def _shingles(text: Text, step: int) -> Keys:
    return gram_keys(text.tokens.sequence(), _SHINGLE, step)


def _marks(text: Text) -> Ints:
    """Sixteen bits of each token's key: odd, so that the even padding matches none."""
    return gather((text.tokens.keys >> np.uint64(48) | np.uint64(1)).astype(np.uint16), text.tokens.ids)


def _merged(text: Text, sources: Ints, starts: Ints, ends: Ints) -> list[Shared]:
    if not len(sources):
        return []
    words_before = text.tokens.words_before()
    found = []
    for source in np.unique(sources).tolist():
        own = sources == source
        first = int(starts[own].min())
        begins, stops = runs(covered(int(ends[own].max()) - first, starts[own] - first, ends[own] - first))
        begins, stops = begins + first, stops + first
        words = words_before[stops] - words_before[begins]
        long = words >= SHORTEST_WORDS
        if long.any():
            found.append(Shared(source, begins[long], stops[long], round(words[long].sum())))
    return sorted(found, key=lambda shared: -shared.words)


def covered(length: int, starts: Ints, ends: Ints) -> Flags:
    flags = np.zeros(length, np.bool_)
    flags[ranges(starts, ends - starts)] = True
    return flags


@memoized
def _index(corpus: Corpus) -> _Index:
    return _Index(corpus.texts)


def shared_with_known(corpus: Corpus, text: Text) -> list[Shared]:
    """What a questioned text shares with each known text, most first."""
    return _index(corpus).shared(text)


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
    for number, text in enumerate(track(corpus.texts, "Looking for shared passages")):
        for shared in _index(corpus).shared(text, own=number):
            first, second = sorted((number, shared.source))
            share = min(shared.words / min(text.words, corpus.texts[shared.source].words), 1.0)
            if shared.words >= 1000 or (shared.words >= 2 * SHORTEST_WORDS and share >= 0.05) or share >= 0.5:
                pairs.setdefault((first, second), Twins(first, second, shared.words, share))
    return tuple(sorted(pairs.values(), key=lambda pair: -pair.share))


@memoized
def families(corpus: Corpus) -> Ints:
    """A number for each known text, the same for texts that must be held out together.

    A passage common to different authors, such as a prompt, cannot flatter a test unless it is most of the text.
    """
    linked = [
        (pair.first, pair.second)
        for pair in twins(corpus)
        if corpus.labels[pair.first] == corpus.labels[pair.second] or pair.share >= 0.5
    ]
    return components(len(corpus.texts), linked)
