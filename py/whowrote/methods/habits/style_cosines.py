"""The second scorer: the cosine between a text's learned vector and each class's mean."""

from collections.abc import Sequence
from itertools import combinations

import numpy as np

from whowrote.decision.case import StyleStatistics
from whowrote.encoders.cohort import Cohort
from whowrote.encoders.learned import Encoder
from whowrote.encoders.samples import style_vectors
from whowrote.maths.arrays import Flags, Floats, Ints, spread
from whowrote.maths.products import inner
from whowrote.progress import track
from whowrote.text.corpus import Text

_AMPLE_WORDS = 8000
_ALL_SAMPLES, _FEWEST_SAMPLES, _MOST_SAMPLES = 240, 3, 8


def is_worth_reading(words: Ints) -> bool:
    """For classes with this many known words each. With ample text and rivals, the n-grams do as well alone."""
    return len(words) == 1 or sorted(words.tolist())[len(words) // 2] <= _AMPLE_WORDS


class StyleCosines:
    """Reads only a few samples of each class, spread over its texts, which come under their numbers in the study."""

    def __init__(self, classes: list[dict[int, Text]], encoder: Encoder, cohort: Cohort) -> None:
        self.encoder, self.cohort = encoder, cohort
        most = min(max(_ALL_SAMPLES // len(classes), _FEWEST_SAMPLES), _MOST_SAMPLES)
        read = [
            (label, list(texts)[at], max(most // len(texts), 1))
            for label, texts in enumerate(classes)
            for at in spread(len(texts), most)
        ]
        vectors = [
            style_vectors(classes[label][n], encoder, quota) for label, n, quota in track(read, "Reading styles")
        ]
        self._labels, self._numbers, _ = np.array(read, np.intp).T
        self._works = np.array([own.mean(axis=0) for own in vectors])
        self._sizes = np.array([len(own) for own in vectors])
        self.directions, self.statistics = self.without(np.zeros(0, np.bool_))

    def vectors(self, texts: Sequence[Text], most: int) -> Floats:
        """For each text, the mean of up to `most` samples."""
        return np.array([style_vectors(text, self.encoder, most).mean(axis=0) for text in texts])

    def class_vectors(self) -> Floats:
        """For each class, as if its texts were one questioned text."""
        vectors: Floats = self._sums(self._sizes) / np.bincount(self._labels, self._sizes)[:, None]
        return vectors

    def without(self, held: Flags) -> tuple[Floats, StyleStatistics]:
        """The classes' directions and statistics without these known texts. A class with none left points nowhere."""
        kept = ~np.isin(self._numbers, np.flatnonzero(held))
        sums = self._sums(self._sizes * kept) + 1e-12
        directions = sums / np.linalg.norm(sums, axis=1, keepdims=True).clip(1e-6)
        cosines = inner(directions, directions)
        np.fill_diagonal(cosines, 0)
        pairs = (list(combinations(self._works[kept & (self._labels == label)], 2)) for label in range(len(sums)))
        own = np.array([np.mean([first @ second for first, second in some]) if some else np.nan for some in pairs])
        others = cosines.sum(axis=1) / max(len(sums) - 1, 1)
        return directions, StyleStatistics(own, others, cosines.max(axis=1), self.cohort.closeness(sums))

    def _sums(self, weights: Ints) -> Floats:
        starts = np.flatnonzero(np.diff(self._labels, prepend=-1))
        sums: Floats = np.add.reduceat(self._works * weights[:, None], starts)
        return sums
