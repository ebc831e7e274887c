"""How widely each feature is spread over samples and works, and the weight that this earns it."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

import numpy as np

from whowrote.encoders.views import SAMPLE_ENTRIES, VIEWS, Sample, view_of
from whowrote.maths.arrays import Floats, Ints, gather
from whowrote.maths.keyset import KeySet, distinct, totals
from whowrote.parallel import mapped

_KEYS_AT_ONCE = 1 << 20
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
        counted = list(mapped(_counted, works, SAMPLE_ENTRIES * sum(map(len, works)), "Choosing habits"))
        # A range of keys at a time, since sorting them all at once takes several times their memory.
        count = sum(len(keys) for keys, _ in counted) // _KEYS_AT_ONCE + 1
        limits = (np.arange(1, count) * (2**32 / count)).astype(np.uint32)
        edges = [[0, *keys.searchsorted(limits).tolist(), len(keys)] for keys, _ in counted]
        cuts = [[slice(*own[part : part + 2]) for own in edges] for part in range(count)]
        parts = mapped(partial(_frequent, counted, least), cuts, _KEYS_AT_ONCE * count, "Choosing habits")
        keys, in_works, samples = map(np.concatenate, zip(*parts, strict=True))
        return cls(keys, samples, in_works, np.array([len(work) for work in works]))

    def only(self, wanted: np.ndarray) -> DocumentFrequency:
        return DocumentFrequency(self.keys[wanted], self.samples[wanted], self.works[wanted], self.sizes)

    def on(self, keys: KeySet) -> DocumentFrequency:
        """The same counts for another set of keys, with zeros for those unknown here."""
        found, places = keys.find(self.keys)
        samples, works = np.zeros((2, len(keys)), np.int32)
        samples[places] = gather(self.samples, found)
        works[places] = gather(self.works, found)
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


def _counted(work: Sequence[Sample]) -> tuple[Ints, Ints]:
    """The work's keys in order, and how many of its samples have each."""
    if len(work) == 1:
        return work[0].keys, np.broadcast_to(np.uint16(1), len(work[0].keys))
    keys, samples = distinct(np.concatenate([sample.keys for sample in work]))
    return keys, samples.astype(np.min_scalar_type(len(work)))


def _frequent(works: list[tuple[Ints, Ints]], least: int, parts: list[slice]) -> tuple[Ints, ...]:
    """Of a part of each work's keys, those in `least` samples or more, and in how many works and samples they are."""
    pieces = [(keys[part], samples[part]) for (keys, samples), part in zip(works, parts, strict=True)]
    keys, in_works, samples = totals(*map(np.concatenate, zip(*pieces, strict=True)))
    kept = np.flatnonzero(samples >= least)
    return gather(keys, kept), gather(in_works, kept), gather(samples, kept).astype(np.intp)
