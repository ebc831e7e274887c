"""Texts without punctuation, or with one mark for every pause."""

import numpy as np

from whowrote.cache import memoized
from whowrote.maths.arrays import Flags, Ints, Keys, gather, look_up, ranges, runs, spread
from whowrote.maths.hashing import span_keys
from whowrote.text.characters import APOSTROPHE, FOLDED, LETTER, MARK, SPACE, SYLLABLE, classify, code_points, text_of
from whowrote.text.corpus import Corpus
from whowrote.text.levelling.excerpts import excerpt, writers

COMMAS = ",、，،"
_PAUSES = code_points(COMMAS + ";:.!?；：。！？؛؟।")
_HYPHENS = code_points("-‐‑")
_LONG_WORD = 6  # letters; "myself" and "tonight" were once written apart
_TOKENS = 50_000
_MOST_TEXTS = 64


def stripped(corpus: Corpus, text: str, *, keep_pauses: bool) -> tuple[str, Ints]:
    """The text's words between single spaces, and for each new character the offset of the one that it stands for.

    One source turns "don't" into "dont", another into "don t" or "do n't". So words are joined at apostrophes and
    hyphens, and neighbours are joined if the known texts have them as such a compound, or as one long word.
    """
    points, offsets, starts, ends, _ = words_of(text)
    letters, edges = letters_of(points, starts, ends)
    pairs, compounds = span_keys(letters, edges[:-2], edges[2:]), _compounds(corpus)
    is_apart = np.ones(len(starts), np.bool_)
    is_apart[1:] = gather(compounds, np.searchsorted(compounds, pairs)) != pairs
    lengths = ends - starts + is_apart
    places = ranges(starts - is_apart, lengths)
    result = gather(points, places)
    spaces = (np.cumsum(lengths, dtype=np.intp) - lengths)[is_apart]
    result[spaces] = ord(" ")
    if keep_pauses:
        pauses = np.concatenate(([0], np.cumsum(np.isin(points, _PAUSES), dtype=np.int32)))
        spaces = spaces[1:][(pauses[starts[1:]] > pauses[ends[:-1]])[is_apart[1:]]]
        result, places = np.insert(result, spaces, ord(",")), np.insert(places, spaces, places[spaces - 1] + 1)
    return text_of(result), gather(offsets, places)


def words_of(text: str) -> tuple[Ints, Ints, Ints, Ints, Flags]:
    """Code points less those that join words, their offsets, the words' starts and ends, and which are compounds."""
    points = code_points(text)
    kinds = classify(points)
    joins = np.zeros(len(points), np.bool_)
    inner, is_digit = points[1:-1], (points >= ord("0")) & (points <= ord("9"))
    joins[1:-1] = (look_up(FOLDED, inner) == APOSTROPHE) | np.isin(inner, _HYPHENS)
    joins[1:-1] |= is_digit[:-2] & is_digit[2:] & np.isin(inner, _PAUSES)
    joins[1:-1] &= (kinds[:-2] >= MARK) & (kinds[2:] == LETTER)
    # A word that was broken at a line's end, as in "some- thing".
    breaks = np.flatnonzero(points[1:-2] == ord("-")) + 1
    breaks = breaks[(kinds[breaks - 1] == LETTER) & (kinds[breaks + 1] == SPACE) & (kinds[breaks + 2] == LETTER)]
    joins[breaks] = joins[breaks + 1] = True
    offsets = np.flatnonzero(~joins)
    kinds = gather(kinds, offsets)
    # A combining mark is part of a word only after a letter, unlike the one that colours an emoji.
    is_letter = kinds >= SYLLABLE
    is_letter[1:] &= (kinds[1:] != MARK) | (kinds[:-1] >= SYLLABLE)
    starts, ends = runs(is_letter)
    is_compound = gather(offsets, ends - 1) - gather(offsets, starts) >= ends - starts
    return gather(points, offsets), offsets, starts, ends, is_compound


def letters_of(points: Ints, starts: Ints, ends: Ints) -> tuple[Ints, Ints]:
    """The words run together in lower case, and the edges between them."""
    edges = np.concatenate(([0], np.cumsum(ends - starts, dtype=np.intp))).astype(np.intp)
    return look_up(FOLDED, gather(points, ranges(starts, ends - starts))), edges


@memoized
def _compounds(corpus: Corpus) -> Keys:
    """In order, and never empty."""
    texts = [text for own in writers(corpus) for text in own]
    points, _, starts, ends, is_compound = words_of(
        excerpt([texts[at] for at in spread(len(texts), _MOST_TEXTS)], _TOKENS).text()
    )
    is_compound |= ends - starts >= _LONG_WORD
    letters, edges = letters_of(points, starts[is_compound], ends[is_compound])
    return np.unique(np.append(span_keys(letters, edges[:-1], edges[1:]), np.uint64(0)))
