"""A language's background: what is common and what is personal in it, and the file that holds them."""

import io
from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from whowrote.assets import AssetLoader
from whowrote.encoders.document_frequency import DocumentFrequency
from whowrote.encoders.fingerprint import check_fingerprint, ngram_fingerprint
from whowrote.encoders.views import CommonWords
from whowrote.maths.arrays import Floats, Ints

_LEVELS = 32  # of a stored mean, for each doubling


@dataclass(frozen=True, eq=False)
class Background:
    """`typical` is each feature's mean value, before weighting, in the samples that have it.

    `axes` has a row for each feature in `core`, and a column for each direction in which the background's texts vary
    most, such as dialogue against narration. Its columns are scaled so that I - axes axesᵀ evens that variation out.
    """

    common: CommonWords
    document_frequency: DocumentFrequency
    typical: Floats
    core: Ints
    axes: Floats

    def to_bytes(self) -> bytes:
        row_scales = np.abs(self.axes).max(axis=1)
        gaps = np.diff(self.document_frequency.keys, prepend=np.uint32(0))
        file = io.BytesIO()
        np.savez_compressed(
            file,
            fingerprint=ngram_fingerprint(),
            common=np.frombuffer(self.common.packed, np.uint64),
            gaps=gaps.view(np.uint8).reshape(-1, 4).T.copy(),  # byte by byte, which packs better
            samples=self.document_frequency.samples.astype(np.uint16),
            works=self.document_frequency.works.astype(np.uint8),
            sizes=self.document_frequency.sizes.astype(np.uint16),
            typical=np.rint(-_LEVELS * np.log2(self.typical)).clip(0, 255).astype(np.uint8),
            core=np.isin(np.arange(len(gaps)), self.core),
            axes=np.rint(15 * self.axes / row_scales[:, None]).astype(np.int8),
            row_scales=(row_scales / 15).astype(np.float32),
        )
        return file.getvalue()

    @classmethod
    def from_bytes(cls, data: bytes) -> Background:
        with np.load(io.BytesIO(data)) as stored:
            check_fingerprint(str(stored["fingerprint"]), ngram_fingerprint())
            keys = np.cumsum(stored["gaps"].T.copy().view(np.uint32).ravel(), dtype=np.uint32)
            return cls(
                CommonWords(stored["common"].tobytes()),
                DocumentFrequency(keys, stored["samples"], stored["works"], stored["sizes"].astype(np.intp)),
                np.exp2(np.arange(256, dtype=np.float32) / -_LEVELS).take(stored["typical"]),
                np.flatnonzero(stored["core"]),
                stored["axes"] * stored["row_scales"][:, None],
            )


@lru_cache(maxsize=4)
def load_background(assets: AssetLoader, language: str, *, fiction: bool) -> Background:
    return Background.from_bytes(assets(asset_name(language, fiction=fiction)))


def asset_name(language: str, *, fiction: bool) -> str:
    return f"{language}.npz" if fiction else f"{language}-modern.npz"
