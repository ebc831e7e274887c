"""Text to integer arrays, once, with no Python loop over tokens or characters."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from whowrote.maths.arrays import Flags, Floats, Ints, Keys, gather, look_up, ranges
from whowrote.maths.hashing import factorize, span_keys
from whowrote.text import characters
from whowrote.text.characters import APOSTROPHE, FOLDED, LETTER, MARK, PUNCTUATION, QUOTE, SPACE, WORD_SHARE


def _between(side: int) -> bytes:
    """By two characters' kinds, as the digits of an octal number: whether that side has a token's first or last."""
    pairs = (divmod(number, 8) for number in range(256))
    return bytes(
        kinds[side] > SPACE
        and not ((kinds[1] == LETTER and kinds[0] >= MARK) or (kinds[1] == MARK and kinds[0] > SPACE))
        for kinds in pairs
    )


_ENDS, _STARTS = _between(0), _between(1)


@dataclass(frozen=True, eq=False)
class Tokens:
    """A text's words and punctuation marks. White space, letter case and quote style play no part.

    `starts` and `ids` have an entry per token. An id is the token's place among the text's distinct types,
    which the other arrays describe. A type has the same key in every text.
    """

    text: str
    starts: Ints
    ids: Ints
    keys: Keys
    counts: Ints
    lengths: Ints
    word_shares: Floats
    example_starts: Ints

    def __len__(self) -> int:
        return len(self.ids)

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
        return np.concatenate(([0.0], np.cumsum(gather(self.word_shares, self.ids), dtype=np.float64)))

    def spell(self, type_id: int) -> str:
        start = int(self.example_starts[type_id])
        spelling = self.text[start : start + int(self.lengths[type_id])].lower()
        return '"' if len(spelling) == 1 and FOLDED[ord(spelling)] in (QUOTE, APOSTROPHE) else spelling

    def excerpt(self, first: int, stop: int) -> str:
        """The text from token `first` up to token `stop`; neighbouring excerpts join up to the whole."""
        return self.text[self._offset(first) if first else 0 : self._offset(stop)]

    def _offset(self, token: int) -> int:
        return int(self.starts[token]) if token < len(self) else len(self.text)

    def letters(self, *, fold_case: bool = True) -> tuple[Ints, Ints]:
        """Code points of the tokens with a space before each and after the last, and where those spaces are."""
        lengths = gather(self.lengths, self.ids) + 1
        low, high = int(self.starts.min(initial=len(self.text))), int((self.starts + lengths).max(initial=0))
        points = characters.code_points(self.text[low:high] + " ")
        points = gather(points, np.append(ranges(self.starts - (low + 1), lengths), 0))
        folded = look_up(FOLDED, points)
        points = folded if fold_case else np.where(look_up(characters.KINDS, points) == PUNCTUATION, folded, points)
        spaces = np.concatenate(([0], np.cumsum(lengths, dtype=np.intp)))
        points[spaces] = ord(" ")
        _level_quotes(points, spaces[:-1] + 1)
        return points, spaces


def tokenize(text: str) -> Tokens:
    points = characters.code_points(text)
    kinds = characters.classify(points)
    folded = look_up(FOLDED, points)
    starts, ends = _boundaries(kinds, folded)
    _level_quotes(folded, starts)
    keys = span_keys(folded, starts, ends)
    examples, ids = factorize(keys)
    example_starts = gather(starts, examples)
    return Tokens(
        text,
        starts.astype(np.int32),
        ids.astype(np.uint16) if len(examples) <= 1 << 16 else ids,
        gather(keys, examples),
        np.bincount(ids, minlength=len(examples)).astype(np.int32),
        (gather(ends, examples) - example_starts).astype(np.int32),
        gather(WORD_SHARE, gather(points, example_starts)),
        example_starts.astype(np.int32),
    )


def _boundaries(kinds: Ints, folded: Ints) -> tuple[Ints, Ints]:
    """A word is a run of letters and digits with their marks and inner apostrophes; all else stands alone."""
    apostrophes = np.flatnonzero(folded[1:-1] == APOSTROPHE) + 1
    kinds[apostrophes[(kinds[apostrophes - 1] >= MARK) & (kinds[apostrophes + 1] == LETTER)]] = LETTER
    pairs = np.zeros(len(kinds) + 1, np.uint8)
    pairs[1:] = kinds << 3
    pairs[:-1] |= kinds
    starts, ends = (np.frombuffer(pairs.tobytes().translate(table), np.bool_) for table in (_STARTS, _ENDS))
    return np.flatnonzero(starts), np.flatnonzero(ends)


def _level_quotes(folded: Ints, starts: Ints) -> None:
    """Outside a word an apostrophe is a quotation mark, and single or double is the printer's choice."""
    apostrophes = np.flatnonzero(folded == APOSTROPHE)
    folded[apostrophes[starts.take(np.searchsorted(starts, apostrophes), mode="clip") == apostrophes]] = QUOTE
