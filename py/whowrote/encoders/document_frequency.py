"""How widely each feature is spread over samples and works, and the weight that this earns it."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from whowrote.encoders.views import VIEWS, Sample, view_of
from whowrote.maths.arrays import Floats, Ints, gather
from whowrote.maths.keyset import KeySet, distinct
from whowrote.progress import track

_KEYS_AT_ONCE = 1 << 21
_RARITY = 0.15
_EVENNESS = 0.8
_ONE_WORK = 0.75


@dataclass(frozen=True, eq=False)
class DocumentFrequency:
    """For each key, in order, how many samples and works have it. `sizes` is each work's number of samples."""

    keys: Ints
    samples: Ints
    works: Ints
    sizes: Ints

    @classmethod
    def of(cls, works: Sequence[Sequence[Sample]], least: int) -> DocumentFrequency:
        """The features found in `least` samples or more."""
        # A range of keys at a time, since sorting them all at once takes several times their memory.
        count = sum(len(sample.keys) for work in works for sample in work) // _KEYS_AT_ONCE + 1
        limits = (np.arange(1, count) * (2**32 / count)).astype(np.uint32)
        cut = [[np.split(sample.keys, sample.keys.searchsorted(limits)) for sample in work] for work in works]
        parts = [
            _counted([np.concatenate([pieces[part] for pieces in work]) for work in cut], least)
            for part in track(range(count), "Choosing habits")
        ]
        keys, samples, in_works = map(np.concatenate, zip(*parts, strict=True))
        return cls(keys, samples, in_works, np.array([len(work) for work in works]))

    def only(self, wanted: np.ndarray) -> DocumentFrequency:
        return DocumentFrequency(self.keys[wanted], self.samples[wanted], self.works[wanted], self.sizes)

    def on(self, keys: KeySet) -> DocumentFrequency:
        """The same counts for another set of keys, with zeros for those unknown here."""
        found, places = keys.find(self.keys)
        samples, works = np.zeros((2, len(keys)), np.int32)
        samples[places], works[places] = gather(self.samples, found), gather(self.works, found)
        return DocumentFrequency(keys.keys, samples, works, self.sizes)

    def __add__(self, other: DocumentFrequency) -> DocumentFrequency:
        return DocumentFrequency(
            self.keys, self.samples + other.samples, self.works + other.works, np.r_[self.sizes, other.sizes]
        )

    def weights(self, *, unspaced: bool = False) -> Floats:
        """A habit turns up in as many works as its frequency predicts; a name or a topic crowds into a few."""
        shares = np.arange(self.sizes.sum() + 1).clip(1) / self.sizes.sum()
        expected = sum(count * (1 - (1 - shares) ** size) for size, count in Counter(self.sizes.tolist()).items())
        by_samples = shares**-_RARITY / np.asarray(expected) ** _EVENNESS
        by_works = np.arange(len(self.sizes) + 1.0) ** _EVENNESS
        by_works[1] *= _ONE_WORK
        by_view = np.array([view.unspaced_weight if unspaced else view.weight for view in VIEWS])
        by_view /= 1.57 * len(VIEWS) ** 0.5
        weights = gather(by_samples, self.samples) * gather(by_works, self.works) * gather(by_view, view_of(self.keys))
        return np.asarray(weights, np.float32)


def _counted(works: list[Ints], least: int) -> tuple[Ints, Ints, Ints]:
    """The keys that occur `least` times or more, how often they do, and in how many works."""
    keys, samples = distinct(np.concatenate(works))
    in_works = distinct(np.concatenate([distinct(work)[0] for work in works]))[1]
    kept = np.flatnonzero(samples >= least)
    return gather(keys, kept), gather(samples, kept), gather(in_works, kept)
