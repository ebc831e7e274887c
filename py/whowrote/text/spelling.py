"""A text as the Markov and hapax methods read it, in scripts with spaces and without."""

from collections import Counter
from collections.abc import Sequence

import numpy as np

from whowrote.maths.arrays import Ints, Keys
from whowrote.maths.hashing import factorize, scramble
from whowrote.text.characters import KINDS, SYLLABLE, text_of
from whowrote.text.corpus import Text
from whowrote.text.tokens import Tokens, spelt_out

BLANK = ord(" ")


def stream(tokens: Tokens) -> Ints:
    """Lower-case code points, with a space round each token except inside a script that is written without."""
    points, spaces = tokens.letters()
    if not tokens.is_unspaced.any():
        return points
    unspaced = KINDS.take(points.take(spaces[:-1] + 1)) == SYLLABLE
    return np.delete(points, spaces[1:-1][unspaced[:-1] & unspaced[1:]])


def stream_words(texts: Sequence[Text]) -> Counter[str]:
    """What stands between the spaces of these texts' streams. Spaced scripts need each type spelt only once."""
    words: Counter[str] = Counter()
    spaced = []
    for text in texts:
        if text.tokens.is_unspaced.any():
            words.update(_split(text.tokens))
        else:
            spaced.append(text.tokens)
    if spaced:
        examples, numbers = factorize(np.concatenate([tokens.keys for tokens in spaced]))
        counts = np.bincount(numbers, np.concatenate([tokens.counts for tokens in spaced])).astype(np.int64)
        words.update(dict(zip(_split(spelt_out(spaced, examples)), counts.tolist(), strict=True)))
    return words


def word_uses(tokens: Tokens, first: int, stop: int) -> tuple[Keys, Ints, Ints]:
    """The key, first token and last token of each word in a run of tokens.

    Without spaces a token is one character, and most words are longer, so each pair of those counts as a word too.
    """
    ids = tokens.ids[first:stop]
    keys, shares = tokens.keys.take(ids), tokens.word_shares.take(ids)
    unspaced = tokens.is_unspaced.take(ids)
    singles, pairs = np.flatnonzero(shares > 0), np.flatnonzero(unspaced[:-1] & unspaced[1:])
    pair_keys = scramble(keys.take(pairs)) + keys.take(pairs + 1)
    firsts, lasts = np.concatenate((singles, pairs)), np.concatenate((singles, pairs + 1))
    return np.concatenate((keys.take(singles), pair_keys)), firsts + first, lasts + first


def _split(tokens: Tokens) -> list[str]:
    return text_of(stream(tokens)).split(" ")[1:-1]
