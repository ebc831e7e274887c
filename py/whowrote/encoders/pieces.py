"""What the learned encoder reads of each token: its word, its ending and beginning, and its shape."""

import numpy as np

from whowrote.maths.arrays import Flags, Ints, gather, look_up
from whowrote.maths.keyset import KeySet
from whowrote.text.characters import FOLDED
from whowrote.text.tokens import Tokens

# The embedding table has rows for the shapes, then for the hashed affixes, then for an unknown word and the known ones.
CASES, JOINED, MARK, LONGEST = 4, 4, 16, 13
SHAPES = MARK * (LONGEST + 1)
AFFIX_BITS = (12, 10, 10)
UNKNOWN_WORD = SHAPES + sum(1 << bits for bits in AFFIX_BITS)

_MULTIPLIER = np.uint32(0x9E3779B1)
_PAUSES = np.array([ord(mark) for mark in ",.;:!?()"], np.uint32)


def word_keys(tokens: Tokens) -> Ints:
    """For each type, the key under which a vocabulary lists it."""
    return (tokens.keys >> np.uint64(32)).astype(np.uint32)


def pieces(tokens: Tokens, vocabulary: KeySet) -> Ints:
    """For each token, five rows of the embedding table: shape, three affixes and word."""
    letters, spaces = tokens.letters(fold_case=False)
    lengths, folded = gather(tokens.lengths, tokens.ids), look_up(FOLDED, letters)
    firsts, lasts = spaces[:-1] + 1, spaces[1:] - 1
    initials, is_word = gather(folded, firsts), gather(tokens.is_word, tokens.ids)

    case = (gather(letters, firsts) != initials) + 2 * (gather(letters, lasts) != gather(folded, lasts))
    is_number = (initials >= ord("0")) & (initials <= ord("9"))
    shapes = case + JOINED * _is_joined(tokens, initials) + 2 * JOINED * is_number
    columns = [shapes + MARK * lengths.clip(max=LONGEST) * is_word]

    ending = gather(folded, lasts) * _MULTIPLIER + gather(folded, lasts - 1)
    affixes = (
        ending * _MULTIPLIER + gather(folded, lasts - 2) * (lengths > 1),
        ending,
        initials * _MULTIPLIER + gather(folded, firsts + 1),
    )
    offset = SHAPES
    for affix, bits in zip(affixes, AFFIX_BITS, strict=True):
        columns.append(offset + (affix * _MULTIPLIER >> np.uint32(32 - bits)))
        offset += 1 << bits

    words = np.full(len(tokens.keys), UNKNOWN_WORD, np.int32)
    found, places = vocabulary.find(word_keys(tokens))
    words[found] += 1 + places
    return np.stack([*columns, gather(words, tokens.ids)], axis=1).astype(np.int32)


def _is_joined(tokens: Tokens, initials: Ints) -> Flags:
    """Whether no space precedes the token. Only beside a pause is that the writer's habit, and not the printer's."""
    is_joined = np.zeros(len(tokens), np.bool_)
    is_pause, is_unspaced = np.isin(initials, _PAUSES), gather(tokens.is_unspaced, tokens.ids)
    is_joined[1:] = np.diff(tokens.starts()) == gather(tokens.lengths, tokens.ids[:-1])
    is_joined[1:] &= (is_pause[1:] | is_pause[:-1]) & ~(is_unspaced[1:] | is_unspaced[:-1])
    return is_joined
