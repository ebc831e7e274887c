"""Text to integer arrays, once, with no Python loop over tokens or characters."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import accumulate, pairwise, starmap

import numpy as np

from whowrote.maths.arrays import Flags, Floats, Ints, Keys, gather, look_up, ranges
from whowrote.maths.hashing import factorize, span_keys
from whowrote.results.narrow import Characters
from whowrote.text import characters
from whowrote.text.characters import APOSTROPHE, FOLDED, LETTER, MARK, PUNCTUATION, QUOTE, SPACE, WORD_SHARE

_STRETCH = 256  # tokens between those whose starts are kept


@dataclass(frozen=True, eq=False)
class Tokens:
    """A text's words and punctuation marks. White space, letter case and quote style play no part.

    `steps` and `ids` have an entry per token. A step is from the last token's start, and most fit in a byte.
    An id is the token's place among the text's distinct types,
    which the other arrays describe. A type has the same key in every text.
    """

    characters: Characters
    steps: Ints
    ids: Ints
    keys: Keys
    counts: Ints
    lengths: Ints
    word_shares: Floats
    example_starts: Ints

    def __len__(self) -> int:
        return len(self.ids)

    def text(self) -> str:
        return self.characters[:]

    def starts(self) -> Ints:
        return np.cumsum(self.steps, dtype=np.int32)

    def start_of(self, token: int) -> int:
        stretch = token // _STRETCH
        return int(self._landmarks[stretch] + self.steps[stretch * _STRETCH + 1 : token + 1].sum(dtype=np.int32))

    @cached_property
    def _landmarks(self) -> Ints:
        return self.starts()[::_STRETCH].copy()

    def at(self, starts: Ints, ids: Ints) -> Tokens:
        """Other tokens of the same text and types."""
        return replace(self, steps=np.diff(starts, prepend=0), ids=ids)

    @cached_property
    def words(self) -> int:
        return int(np.ceil((self.counts * self.word_shares).sum(dtype=np.float64)))

    @property
    def is_word(self) -> Flags:
        """For each type, whether it is a word rather than punctuation."""
        return self.word_shares > 0

    @property
    def is_unspaced(self) -> Flags:
        """For each type, whether it is a character of a script without spaces."""
        return self.word_shares % 1 > 0

    def sequence(self) -> Keys:
        return gather(self.keys, self.ids)

    def words_before(self) -> Floats:
        """How many words precede each token, and then the total."""
        sixteenths = np.zeros(len(self) + 1, np.int32)  # whole numbers are summed several times faster
        np.cumsum(gather((16 * self.word_shares).astype(np.int32), self.ids), out=sixteenths[1:])
        return sixteenths / 16

    def spell(self, type_id: int) -> str:
        start = int(self.example_starts[type_id])
        spelling = self.characters[start : start + int(self.lengths[type_id])].lower()
        return '"' if len(spelling) == 1 and FOLDED[ord(spelling)] in (QUOTE, APOSTROPHE) else spelling

    def excerpt(self, first: int, stop: int) -> str:
        """The text from token `first` up to token `stop`; neighbouring excerpts join up to the whole."""
        return self.characters[self._offset(first) if first else 0 : self._offset(stop)]

    def excerpts(self, edges: Ints) -> list[str]:
        """From each of these tokens to the next."""
        offsets = np.where(edges > 0, gather(np.append(self.starts(), np.int32(len(self.characters))), edges), 0)
        return [self.characters[start:end] for start, end in pairwise(offsets.tolist())]

    def _offset(self, token: int) -> int:
        return self.start_of(token) if token < len(self) else len(self.characters)

    def letters(self, *, fold_case: bool = True) -> tuple[Ints, Ints]:
        """Code points of the tokens with a space before each and after the last, and where those spaces are."""
        starts, lengths = self.starts(), gather(self.lengths, self.ids) + 1
        low, high = int(starts.min(initial=len(self.characters))), int((starts + lengths).max(initial=0))
        points = characters.code_points(self.characters[low:high] + " ")
        points = gather(points, np.append(ranges(starts - (low + 1), lengths), 0))
        folded = look_up(FOLDED, points)
        points = folded if fold_case else np.where(look_up(characters.KINDS, points) == PUNCTUATION, folded, points)
        spaces = np.concatenate(([0], np.cumsum(lengths, dtype=np.intp)))
        points[spaces] = ord(" ")
        _level_quotes(points, np.flatnonzero(points == APOSTROPHE), spaces[:-1] + 1)
        return points, spaces


def tokenize(text: Characters) -> Tokens:
    return next(tokenize_each([text]))


def tokenize_each(texts: Sequence[Characters]) -> Iterator[Tokens]:
    """In one pass, which is several times quicker for short texts."""
    points = characters.code_points("\n".join(text[:] for text in texts))
    kinds = characters.classify(points)
    folded = look_up(FOLDED, points)
    apostrophes = np.flatnonzero(folded == APOSTROPHE)
    starts, ends = _boundaries(kinds, apostrophes)
    _level_quotes(folded, apostrophes, starts)
    keys = span_keys(folded, starts, ends)
    offsets = [0, *accumulate(len(text) + 1 for text in texts)]
    edges = starts.searchsorted(np.array(offsets, np.intp))
    own_tokens = list(starmap(slice, pairwise(edges.tolist())))
    for number, own in enumerate(own_tokens[1:], 1):
        keys[own] += np.uint64(number)  # so that each text has types of its own
    examples, ids = factorize(keys)
    example_starts = gather(starts, examples)
    type_keys, counts = gather(keys, examples), np.bincount(ids, minlength=len(examples))
    lengths, shares = gather(ends, examples) - example_starts, gather(WORD_SHARE, gather(points, example_starts))
    own_types = starmap(slice, pairwise(examples.searchsorted(edges).tolist()))
    for number, (text, offset, own, types) in enumerate(zip(texts, offsets, own_tokens, own_types, strict=False)):
        steps = starts[own] - offset
        steps[1:] = steps[1:] - steps[:-1]
        yield Tokens(
            text,
            steps.astype(np.min_scalar_type(steps.max(initial=0))),
            (ids[own] - types.start).astype(np.uint16 if types.stop - types.start <= 1 << 16 else np.int32),
            type_keys[types] - np.uint64(number),
            counts[types].astype(np.int32),
            lengths[types].astype(np.int32),
            shares[types].copy(),
            (example_starts[types] - offset).astype(np.int32),
        )


def concatenated(texts: Sequence[Tokens]) -> Tokens:
    """One text after another, each with types of its own, so that many short ones can be worked on in one pass."""
    if len(texts) == 1:
        return texts[0]
    offsets = np.cumsum([0, *(len(tokens.characters) + 1 for tokens in texts[:-1])], dtype=np.int32)
    first_types = np.cumsum([0, *(len(tokens.keys) for tokens in texts[:-1])], dtype=np.int32)
    starts = np.concatenate([tokens.starts() + offset for tokens, offset in zip(texts, offsets, strict=True)])
    return Tokens(
        "\n".join(tokens.text() for tokens in texts),
        np.diff(starts, prepend=np.int32(0)),
        np.concatenate([tokens.ids + first for tokens, first in zip(texts, first_types, strict=True)]),
        np.concatenate([tokens.keys for tokens in texts]),
        np.concatenate([tokens.counts for tokens in texts]),
        np.concatenate([tokens.lengths for tokens in texts]),
        np.concatenate([tokens.word_shares for tokens in texts]),
        np.concatenate([tokens.example_starts + offset for tokens, offset in zip(texts, offsets, strict=True)]),
    )


def spelt_out(texts: Sequence[Tokens], types: Ints) -> Tokens:
    """A token for each of these types, which are numbered through all the texts, and in rising order."""
    bounds = np.cumsum([0, *(len(tokens.keys) for tokens in texts)], dtype=np.intp)
    words: list[str] = []
    for tokens, first, own in zip(texts, bounds[:-1], np.split(types, types.searchsorted(bounds[1:-1])), strict=True):
        text, starts = tokens.text(), gather(tokens.example_starts, own - first)
        ends = starts + gather(tokens.lengths, own - first)
        words += [text[start:end] for start, end in zip(starts.tolist(), ends.tolist(), strict=True)]
    return tokenize(" ".join(words))


def _boundaries(kinds: Ints, apostrophes: Ints) -> tuple[Ints, Ints]:
    """A word is a run of letters and digits with their marks and inner apostrophes; all else stands alone."""
    inner = apostrophes[(apostrophes > 0) & (apostrophes < len(kinds) - 1)]
    kinds[inner[(kinds[inner - 1] >= MARK) & (kinds[inner + 1] == LETTER)]] = LETTER
    # Under Pyodide, logic on bytes is several times quicker than on flags.
    visible, letters = (kinds != SPACE).view(np.uint8), (kinds == LETTER).view(np.uint8)
    continues = np.zeros(len(kinds) + 1, np.uint8)
    np.bitwise_and(letters[1:], letters[:-1], out=continues[1:-1])
    if MARK in kinds.tobytes():
        marks = (kinds == MARK).view(np.uint8)
        continues[1:-1] |= marks[1:] & visible[:-1] | letters[1:] & marks[:-1]
    firsts, lasts = (np.flatnonzero((visible ^ joined).view(np.bool_)) for joined in (continues[:-1], continues[1:]))
    return firsts, lasts + 1


def _level_quotes(folded: Ints, apostrophes: Ints, starts: Ints) -> None:
    """Outside a word an apostrophe is a quotation mark, and single or double is the printer's choice."""
    folded[apostrophes[starts.take(np.searchsorted(starts, apostrophes), mode="clip") == apostrophes]] = QUOTE
