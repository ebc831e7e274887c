r"""The founding articles' counts: the uncleaned text, lower-cased and split with \w+|[^\w\s]+."""

import re
import sys

import numpy as np

from whowrote.cache import memoized
from whowrote.ingest.divisions import unmarked
from whowrote.ingest.omissions import kept_source
from whowrote.maths.arrays import Ints
from whowrote.maths.hashing import span_keys
from whowrote.maths.tally import Counted, count_keys
from whowrote.text.characters import code_points
from whowrote.text.corpus import Text

STATES = "abcdefghijklmnopqrstuvwxyz "
# A character's class is 0 until it has been met, then 1 to 26 for a to z, or one of these.
_OTHER_WORD, _WHITE, _PUNCTUATION = 27, 28, 29
_CLASSES = np.zeros(sys.maxunicode + 1, np.uint8)
_SIZE = _PUNCTUATION + 1


@memoized
def letter_pairs(text: Text) -> Ints:
    """How often each of STATES follows each other, once the pieces are joined with single spaces."""
    classes = _classified(text)[1]
    pairs = classes[:-1].astype(np.uint16) * np.uint16(_SIZE) + classes[1:]
    counts = np.bincount(pairs, minlength=_SIZE**2).reshape(_SIZE, _SIZE).astype(np.int32)
    letters = slice(1, _OTHER_WORD)
    joined = np.zeros((len(STATES), len(STATES)), np.int32)
    joined[:-1, :-1] = counts[letters, letters]
    # Joining puts a space wherever a letter meets white space or punctuation.
    joined[:-1, -1] = counts[letters, _WHITE:].sum(axis=1)
    joined[-1, :-1] = counts[_WHITE:, letters].sum(axis=0)
    return joined


@memoized
def piece_counts(text: Text) -> Counted:
    points, classes = _classified(text)
    kinds = np.maximum(classes, np.uint8(_OTHER_WORD))
    edges = np.flatnonzero(np.diff(kinds, prepend=np.uint8(_WHITE), append=np.uint8(_WHITE)) != 0)
    pieces = np.flatnonzero(kinds.take(edges[:-1]) != _WHITE)
    return count_keys(span_keys(points, edges.take(pieces), edges.take(pieces + 1)))


def _classified(text: Text) -> tuple[Ints, Ints]:
    points = code_points(unmarked(kept_source(text.document)).strip().lower())
    classes = _CLASSES.take(points)
    if not classes.all():
        for point in np.flatnonzero(np.bincount(points[classes == 0].astype(np.intp))).tolist():
            _CLASSES[point] = _class_of(chr(point))
        classes = _CLASSES.take(points)
    return points, classes


def _class_of(character: str) -> int:
    if character.isspace():
        return _WHITE
    if character in STATES:
        return STATES.index(character) + 1
    return _OTHER_WORD if re.match(r"\w", character) else _PUNCTUATION
