"""Follows a shared passage letter by letter, past words that were split or joined when its punctuation went."""

from typing import NamedTuple

import numpy as np

from whowrote.maths.arrays import Ints, gather
from whowrote.text.characters import SYLLABLE, classify
from whowrote.text.tokens import Tokens

_WORDS_AROUND = 200


class _Letters(NamedTuple):
    """Some words' letters without anything between them, and where each word starts among them, and the last ends."""

    points: Ints
    starts: Ints
    first_word: int


class Wording(NamedTuple):
    """A text's tokens, and the starts and types of those that are words."""

    tokens: Tokens
    starts: Ints
    ids: Ints

    @classmethod
    def of(cls, tokens: Tokens) -> Wording:
        words = np.flatnonzero(gather(tokens.is_word, tokens.ids))
        return cls(tokens, gather(tokens.starts(), words), gather(tokens.ids, words))

    def around(self, word: int, reach: int) -> _Letters:
        first = max(word - reach, 0)
        points, spaces = self.tokens.at(self.starts[first : word + reach], self.ids[first : word + reach]).letters()
        kept = np.flatnonzero(classify(points) >= SYLLABLE)
        return _Letters(gather(points, kept), np.searchsorted(kept, spaces), first)


def followed(text: Wording, source: Wording, here: Ints, there: Ints) -> tuple[Ints, Ints]:
    """The starts and ends of the runs of words that match the source's letters, around each pair of word numbers."""
    spans = [(0, 0)]
    for word, source_word in sorted(zip(here.tolist(), there.tolist(), strict=True)):
        if word >= spans[-1][1]:
            spans.append(_span(text, source, word, source_word, _WORDS_AROUND))
    starts, ends = np.array(spans[1:], np.intp).T
    return starts, ends


def _span(text: Wording, source: Wording, word: int, source_word: int, reach: int) -> tuple[int, int]:
    """Most runs are a line of a book, so more is spelt out only if one comes to the edge of what has been."""
    own, other = text.around(word, reach), source.around(source_word, reach)
    at, source_at = int(own.starts[word - own.first_word]), int(other.starts[source_word - other.first_word])
    before = _common_prefix(own.points[:at][::-1], other.points[:source_at][::-1])
    after = _common_prefix(own.points[at:], other.points[source_at:])
    for whole, letters, start, middle in (text, own, at, word), (source, other, source_at, source_word):
        if (before == start and middle > reach) or (
            start + after == len(letters.points) and middle + reach < len(whole.ids)
        ):
            return _span(text, source, word, source_word, 8 * reach)
    first, stop = own.starts.searchsorted(at - before), own.starts.searchsorted(at + after, "right") - 1
    return own.first_word + int(first), own.first_word + int(stop)


def _common_prefix(first: Ints, second: Ints) -> int:
    done, most = 0, min(len(first), len(second))
    while done < most:
        stop = min(4 * done + 256, most)
        if len(differences := np.flatnonzero(first[done:stop] != second[done:stop])):
            return done + int(differences[0])
        done = stop
    return most
