"""The built-in writers whom a style is set against. Each is a blend of several, so that none can be looked up."""

import io
from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from whowrote.assets import AssetLoader
from whowrote.encoders.fingerprint import check_fingerprint
from whowrote.encoders.learned import Encoder, load_encoder
from whowrote.maths.arrays import Flags, Floats
from whowrote.maths.products import inner_by_row

ASSET = "cohort.npz"
_NEAREST = 8


@dataclass(frozen=True, eq=False)
class Cohort:
    """A vector of length 1 for each writer, with their language and their kind of writing."""

    vectors: Floats
    languages: np.ndarray
    kinds: np.ndarray

    def of(self, language: str, kinds: tuple[str, ...]) -> Cohort:
        chosen: Flags = (self.languages == language) & np.isin(self.kinds, kinds)
        return Cohort(self.vectors[chosen], self.languages[chosen], self.kinds[chosen])

    def closeness(self, vectors: Floats) -> Floats:
        """Each vector's mean cosine with its nearest writers. Likeness says less where a style is a common one."""
        directions = (vectors / np.linalg.norm(vectors, axis=1, keepdims=True)).astype(np.float32)
        closeness: Floats = np.sort(inner_by_row(directions, self.vectors), axis=1)[:, -_NEAREST:].mean(
            axis=1, dtype=float
        )
        return closeness

    def to_bytes(self, encoder: Encoder) -> bytes:
        file, vectors = io.BytesIO(), np.rint(15 * self.vectors / np.abs(self.vectors).max(axis=1, keepdims=True))
        stored = {"vectors": vectors.astype(np.int8), "languages": self.languages, "kinds": self.kinds}
        np.savez_compressed(file, fingerprint=encoder.fingerprint, allow_pickle=False, **stored)
        return file.getvalue()


@lru_cache(maxsize=1)
def load_cohort(assets: AssetLoader) -> Cohort:
    with np.load(io.BytesIO(assets(ASSET))) as stored:
        check_fingerprint(str(stored["fingerprint"]), load_encoder(assets).fingerprint)
        vectors = stored["vectors"].astype(np.float32)
        return Cohort(vectors / np.linalg.norm(vectors, axis=1, keepdims=True), stored["languages"], stored["kinds"])
