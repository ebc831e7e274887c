"""The default method's features: several views of a text, each the n-grams of one stream of symbols."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate, islice, pairwise
from typing import Literal, NamedTuple

import numpy as np

from whowrote.maths.arrays import Flags, Floats, Ints, gather, look_up
from whowrote.maths.keyset import distinct
from whowrote.text.characters import FOLDED
from whowrote.text.tokens import Tokens, concatenated

COMMON_WORDS = 300
SKELETON_WORDS = 50
SAMPLE_ENTRIES = 8000
"""About how many distinct features a sample has."""
_MULTIPLIER = np.uint32(0x9E3779B1)
_VIEW_BITS = np.uint32(15)
_DAMPED = (np.arange(256) ** 0.35).astype(np.float32)
_SQUARES = (_DAMPED * _DAMPED).astype(np.float64)

StreamName = Literal["words", "masked", "endings", "skeleton", "punctuation", "letters"]


class View(NamedTuple):
    """In a script without spaces a character says as much as a short word, so shorter runs weigh more."""

    stream: StreamName
    size: int
    weight: float
    unspaced_weight: float


# A key's lowest four bits are its view's place here, and a stream's sizes rise. The backgrounds must be rebuilt after
# any change.
VIEWS = (
    View("words", 1, 1.25, 2.0),
    View("masked", 1, 0.75, 0.55),
    View("masked", 2, 1.1, 0.65),
    View("masked", 3, 1.25, 0.65),
    View("endings", 1, 1.0, 1.25),
    View("endings", 2, 0.65, 0.45),
    View("skeleton", 3, 0.75, 0.55),
    View("skeleton", 4, 0.9, 0.65),
    View("punctuation", 2, 0.75, 0.4),
    View("letters", 2, 0.95, 1.35),
    View("letters", 3, 1.4, 1.6),
    View("letters", 4, 1.3, 1.15),
    View("letters", 5, 1.2, 0.85),
)


@dataclass(frozen=True)
class CommonWords:
    """The keys of the words that the masked views leave standing, commonest first."""

    packed: bytes

    @cached_property
    def _table(self) -> tuple[Ints, Ints]:
        keys = np.frombuffer(self.packed, np.uint64)
        order = np.argsort(keys)
        return np.append(keys[order], np.uint64(0xFFFFFFFFFFFFFFFF)), np.append(order, COMMON_WORDS)

    def holds(self, tokens: Tokens) -> Flags:
        """For each type, whether it is listed, or is punctuation."""
        return self.ranks(tokens) < COMMON_WORDS

    def ranks(self, tokens: Tokens) -> Ints:
        """For each type, its place in the list, or COMMON_WORDS. Punctuation comes before all."""
        keys, ranks = self._table
        places = np.searchsorted(keys, tokens.keys)
        return np.where(keys[places] == tokens.keys, ranks[places], COMMON_WORDS) * tokens.is_word


class Stream(NamedTuple):
    """Symbols, and how many of them come before each token and before the end. A text has `closing` more after that."""

    symbols: Ints
    firsts: Ints
    closing: int = 0

    def places(self) -> Ints:
        """The token at which each symbol stands."""
        return np.bincount(self.firsts[1:-1], minlength=len(self.symbols) + 1)[:-1].cumsum(dtype=np.intp)


def streams(tokens: Tokens, common: CommonWords, openings: Sequence[int] = (0,)) -> dict[StreamName, Stream]:
    """`openings` are the tokens at which texts start."""
    firsts, ids = np.arange(len(tokens) + 1, dtype=np.intp), tokens.ids.astype(np.intp)
    words = gather((tokens.keys >> np.uint64(32)).astype(np.uint32), ids)
    ranks = gather(common.ranks(tokens), ids)
    letters, spaces = tokens.letters(fold_case=False)
    initials = gather(letters, spaces[:-1] + 1)
    blanks = np.uint32(1) + (initials != look_up(FOLDED, initials))
    last, last_but_one = gather(letters, spaces[1:] - 1), gather(letters, spaces[1:] - 2)
    endings = (look_up(FOLDED, last_but_one) * _MULTIPLIER + last) * _MULTIPLIER
    return {
        "words": Stream(words, firsts),
        "masked": Stream(np.where(ranks < COMMON_WORDS, words, blanks), firsts),
        "endings": Stream(np.where(ranks < COMMON_WORDS, words, endings + blanks), firsts),
        "skeleton": Stream(np.where(ranks < SKELETON_WORDS, words, blanks), firsts),
        "punctuation": _punctuation_stream(words, ~gather(tokens.is_word, ids), openings),
        "letters": _letter_stream(tokens, letters, spaces, openings),
    }


def _punctuation_stream(words: Ints, is_mark: Flags, openings: Sequence[int]) -> Stream:
    """Each mark with the rough number of words since the last."""
    marks, firsts = np.flatnonzero(is_mark), np.concatenate(([0], is_mark.cumsum(dtype=np.intp)))
    since = np.concatenate(([0], marks + 1))
    np.maximum.at(since, firsts.take(openings), openings)
    return Stream(gather(words, marks) + np.frexp(marks - since[:-1])[1].astype(np.uint32), firsts)


def _letter_stream(tokens: Tokens, letters: Ints, spaces: Ints, openings: Sequence[int]) -> Stream:
    if not tokens.is_unspaced.any():
        return Stream(letters, spaces, 1)
    # Where each character is a token, the spaces between tokens would halve what an n-gram spans.
    unspaced = gather(tokens.is_unspaced, tokens.ids)
    is_needless = np.zeros(len(spaces), np.bool_)
    is_needless[1:-1] = unspaced[1:] & unspaced[:-1]
    is_needless.put(openings, False)
    return Stream(np.delete(letters, spaces[is_needless]), spaces - is_needless.cumsum(dtype=np.intp) + is_needless, 1)


def view_keys(symbols: dict[StreamName, Stream]) -> Iterator[Ints]:
    """For each view, the key of the n-gram that starts at each symbol. A run is hashed on from the shorter one."""
    runs = {name: (stream.symbols * _MULTIPLIER, 1) for name, stream in symbols.items()}
    for number, view in enumerate(VIEWS):
        hashes, size = runs[view.stream]
        for offset in range(size, view.size):
            hashes = hashes[:-1]
            hashes += symbols[view.stream].symbols[offset:]
            hashes *= _MULTIPLIER
        runs[view.stream] = hashes, view.size
        keys = hashes >> np.uint32(15)
        keys ^= hashes
        keys *= np.uint32(0x85EBCA6B)
        keys &= ~_VIEW_BITS
        keys |= np.uint32(number)
        yield keys


def view_of(keys: Ints) -> Ints:
    return (keys & _VIEW_BITS).astype(np.intp)


class Sample(NamedTuple):
    """A sample's distinct features, in the order of their keys."""

    keys: Ints
    counts: Ints

    def values(self) -> Floats:
        """Damped counts, scaled so that each view has length 1."""
        cells = view_of(self.keys) << 8 | self.counts
        tallies = np.bincount(cells, minlength=len(VIEWS) << 8).reshape(len(VIEWS), -1)
        lengths = np.sqrt(np.einsum("vc,c->v", tallies, _SQUARES)).astype(np.float32).clip(1)
        return gather((_DAMPED / lengths[:, None]).ravel(), cells)


def samples_between(tokens: Tokens, edges: Ints, common: CommonWords) -> list[Sample]:
    """A sample from each edge to the next. An n-gram belongs to the sample in which it starts."""
    return samples_of_each([(tokens, edges)], common)[0]


def samples_of_each(texts: Sequence[tuple[Tokens, Ints]], common: CommonWords) -> list[list[Sample]]:
    """`samples_between` for several texts in one pass. No n-gram spans two of them."""
    bounds = [*accumulate((len(tokens) for tokens, _ in texts), initial=0)]
    symbols = streams(concatenated([tokens for tokens, _ in texts]), common, bounds[:-1])
    spans = [
        (opening + start, opening + stop, end)
        for (_, edges), (opening, end) in zip(texts, pairwise(bounds), strict=True)
        for start, stop in pairwise(edges.tolist())
    ]
    limits = {name: stream.firsts.take(np.array(spans, np.intp)).tolist() for name, stream in symbols.items()}
    views = []
    for view, keys in zip(VIEWS, view_keys(symbols), strict=True):
        overhang = view.size - 1 - symbols[view.stream].closing
        views.append([keys[start : max(min(stop, end - overhang), 0)] for start, stop, end in limits[view.stream]])
    samples = (_counted(np.concatenate(parts)) for parts in zip(*views, strict=True))
    return [[*islice(samples, len(edges) - 1)] for _, edges in texts]


def _counted(keys: Ints) -> Sample:
    keys, counts = distinct(keys)
    return Sample(keys, np.minimum(counts, len(_DAMPED) - 1).astype(np.uint8))
