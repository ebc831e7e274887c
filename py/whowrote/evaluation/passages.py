"""The passages of known texts that are put to the test."""

import numpy as np

from whowrote.evaluation.folds import folds
from whowrote.maths.arrays import spread
from whowrote.text.corpus import Corpus, Text

_MOST_OF_A_WORK = 10


def drawn_passages(corpus: Corpus, words: int, most: int) -> list[tuple[int, Text]]:
    """About `most`, shared equally among authors, each with its text's number. None is longer than `words`.

    There are none unless two authors each have a work to spare.
    """
    testable = np.zeros(len(corpus.texts), np.bool_)
    for fold in folds(corpus):
        testable |= fold.tested
    labels = sorted(set(corpus.labels[testable].tolist()))
    if len(labels) < 2:
        return []
    quota, drawn = max(most // len(labels), 2), []
    for label in labels:
        own = np.flatnonzero(corpus.labels == label).tolist()
        long_enough = [number for number in own if corpus.texts[number].words >= words / 2] or own
        chosen = [long_enough[at] for at in spread(len(long_enough), quota)]
        each = min(quota // len(chosen), _MOST_OF_A_WORK)
        drawn += [(number, passage) for number in chosen for passage in _passages(corpus.texts[number], words, each)]
    return drawn


def _passages(text: Text, words: int, most: int) -> list[Text]:
    if text.words <= words:
        return [text]
    before, count = text.tokens.words_before(), text.words // words
    starts = np.searchsorted(before, spread(count, most) * (text.words // count), side="right") - 1
    stops = np.searchsorted(before, before[starts] + words, side="right") - 1
    return [text.with_text(text.tokens.excerpt(*span)) for span in zip(starts.tolist(), stops.tolist(), strict=True)]
