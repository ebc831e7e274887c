"""The default method's features: several views of a text, each the n-grams of one stream of symbols."""

from dataclasses import dataclass
from functools import cached_property
from typing import Literal, NamedTuple

import numpy as np

from whowrote.maths.arrays import Flags, Floats, Ints, gather, look_up
from whowrote.maths.keyset import distinct
from whowrote.text.characters import FOLDED
from whowrote.text.tokens import Tokens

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


# A key's lowest four bits are its view's place here. The backgrounds must be rebuilt after any change.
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
    """Symbols, and the token at which each stands."""

    symbols: Ints
    places: Ints


def streams(tokens: Tokens, common: CommonWords) -> dict[StreamName, Stream]:
    places = np.arange(len(tokens), dtype=np.intp)
    words = gather((tokens.keys >> np.uint64(32)).astype(np.uint32), tokens.ids)
    ranks = gather(common.ranks(tokens), tokens.ids)
    letters, spaces = tokens.letters(fold_case=False)
    initials = gather(letters, spaces[:-1] + 1)
    blanks = np.uint32(1) + (initials != look_up(FOLDED, initials))
    last, last_but_one = gather(letters, spaces[1:] - 1), gather(letters, spaces[1:] - 2)
    endings = (look_up(FOLDED, last_but_one) * _MULTIPLIER + last) * _MULTIPLIER
    marks = np.flatnonzero(~gather(tokens.is_word, tokens.ids))
    gaps = np.frexp(np.diff(marks, prepend=-1) - 1)[1].astype(np.uint32)
    return {
        "words": Stream(words, places),
        "masked": Stream(np.where(ranks < COMMON_WORDS, words, blanks), places),
        "endings": Stream(np.where(ranks < COMMON_WORDS, words, endings + blanks), places),
        "skeleton": Stream(np.where(ranks < SKELETON_WORDS, words, blanks), places),
        "punctuation": Stream(gather(words, marks) + gaps, marks),
        "letters": _letter_stream(tokens, letters, spaces),
    }


def _letter_stream(tokens: Tokens, letters: Ints, spaces: Ints) -> Stream:
    lengths = np.diff(spaces)
    lengths[-1:] += 1
    places = np.repeat(np.arange(len(tokens), dtype=np.intp), lengths)
    unspaced = gather(tokens.is_unspaced, tokens.ids)
    if not unspaced.any():
        return Stream(letters, places)
    # Where each character is a token, the spaces between tokens would halve what an n-gram spans.
    needless = spaces[1:-1][unspaced[1:] & unspaced[:-1]]
    return Stream(np.delete(letters, needless), np.delete(places, needless))


def view_keys(stream: Stream, number: int) -> Ints:
    """The key of the view's n-gram that starts at each symbol."""
    count = max(len(stream.places) - VIEWS[number].size + 1, 0)
    keys = stream.symbols[:count] * _MULTIPLIER
    for offset in range(1, VIEWS[number].size):
        keys += stream.symbols[offset : offset + count]
        keys *= _MULTIPLIER
    keys ^= keys >> np.uint32(15)
    keys *= np.uint32(0x85EBCA6B)
    keys &= ~_VIEW_BITS
    keys |= np.uint32(number)
    return keys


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
    symbols = streams(tokens, common)
    bounds = {name: np.searchsorted(stream.places, edges).tolist() for name, stream in symbols.items()}
    views = [(view_keys(symbols[view.stream], number), bounds[view.stream]) for number, view in enumerate(VIEWS)]
    samples = []
    for number in range(len(edges) - 1):
        keys, counts = distinct(np.concatenate([keys[at[number] : at[number + 1]] for keys, at in views]))
        samples.append(Sample(keys, counts.clip(max=len(_DAMPED) - 1).astype(np.uint8)))
    return samples
