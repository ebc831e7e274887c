"""The learned style encoder: a small convolutional net, trained to bring two works by one writer together."""

import hashlib
import io
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import pairwise

import numpy as np

from whowrote.assets import AssetLoader
from whowrote.encoders.fingerprint import check_fingerprint, pieces_fingerprint
from whowrote.encoders.pieces import AFFIX_BITS, SHAPES, pieces
from whowrote.maths.arrays import Floats, Ints
from whowrote.maths.hashing import factorize
from whowrote.maths.keyset import KeySet
from whowrote.maths.products import inner
from whowrote.maths.quantised import Quantised
from whowrote.text.tokens import Tokens

ASSET = "encoder.npz"
WIDTH = 3
FLOOR = 1e-4
"""Added to a detector's mean before its root is taken."""

_LAYERS = ("embeddings", "context", "detectors", "projection")
_BIASES = ("context_bias", "detector_bias", "projection_bias")
_LEVELS = {"embeddings": 31}  # by far the largest, and packs better with fewer
_PIECE_SHIFTS = np.cumsum([0, SHAPES.bit_length(), *AFFIX_BITS], dtype=np.uint64)


@dataclass(frozen=True, eq=False)
class Encoder:
    """A token's pieces are summed, `context` reads it with its neighbours, and `detectors` fire on what they find.

    A sample's vector is the `projection` of the roots of the detectors' means, scaled to length 1.
    """

    vocabulary: KeySet
    embeddings: Floats
    context: Floats
    detectors: Floats
    projection: Floats
    context_bias: Floats
    detector_bias: Floats
    projection_bias: Floats

    @property
    def fingerprint(self) -> str:
        """Ties what was computed with these weights to them."""
        return hashlib.sha256(self.projection_bias.tobytes()).hexdigest()[:16]

    def vectors(self, tokens: Tokens, edges: Ints) -> Floats:
        """A row for each sample, from one edge to the next."""
        rows = pieces(tokens, self.vocabulary)
        samples = (rows[first:stop] for first, stop in pairwise(edges.tolist()))
        means = [self._activations(sample).sum(axis=0) / max(len(sample), 1) for sample in samples]
        projected = self._projected(np.sqrt(np.array(means) + np.float32(FLOOR)))
        vectors: Floats = projected / np.linalg.norm(projected, axis=1, keepdims=True)
        return vectors

    def contributions(self, tokens: Tokens, edges: Ints, direction: Floats) -> Floats:
        """For each token, its part of the inner product of its sample's vector with the direction.

        A detector's part is shared among the tokens as they fire it, and what no token fires is spread evenly.
        """
        rows, weights, parts = pieces(tokens, self.vocabulary), direction @ self.projection, []
        for first, stop in pairwise(edges.tolist()):
            activations = self._activations(rows[first:stop])
            roots = np.sqrt(activations.mean(axis=0) + np.float32(FLOOR))
            (projected,) = self._projected(roots[None])
            fired = inner(activations, (weights / roots).astype(np.float32)[None])[:, 0].astype(np.float64)
            parts.append(((fired - fired.mean()) + projected @ direction) / len(fired) / np.linalg.norm(projected))
        return np.concatenate(parts)

    def _activations(self, rows: Ints) -> Floats:
        context, detectors = self._quantised
        # Half of a sample's tokens are repeats, and add to their neighbours just what they did before.
        examples, numbers = factorize((rows.astype(np.uint64) << _PIECE_SHIFTS).sum(axis=1, dtype=np.uint64))
        embedded = self.embeddings.take(rows.take(examples, axis=0).T, axis=0).sum(axis=0)
        parts = context.applied_to(embedded).reshape(len(examples), WIDTH, len(self.context))
        padded = np.zeros((len(rows) + WIDTH - 1, len(self.context)), np.float32)
        for at in range(WIDTH):
            padded[WIDTH - 1 - at :][: len(rows)] += parts[:, at].take(numbers, axis=0)
        hidden = _rectified(padded[WIDTH // 2 :][: len(rows)], self.context_bias)
        return _rectified(detectors.applied_to(hidden), self.detector_bias)

    @cached_property
    def _quantised(self) -> tuple[Quantised, Quantised]:
        """`context` with rows of their own for each place in the window, and `detectors`."""
        context = Quantised.of(self.context)
        by_place = np.concatenate(np.split(context.levels, WIDTH, axis=1))
        return Quantised(by_place, np.tile(context.scales, (WIDTH, 1))), Quantised.of(self.detectors)

    def _projected(self, roots: Floats) -> Floats:
        return (inner(roots, self.projection) + self.projection_bias).astype(np.float64)

    def to_bytes(self) -> bytes:
        stored = {name: getattr(self, name) for name in _BIASES}
        for name in _LAYERS:
            layer = Quantised.of(getattr(self, name), _LEVELS.get(name, 127))
            stored |= {name: layer.levels, f"{name}_scales": layer.scales}
        file = io.BytesIO()
        np.savez_compressed(file, fingerprint=pieces_fingerprint(), vocabulary=self.vocabulary.keys, **stored)
        return file.getvalue()

    @classmethod
    def from_bytes(cls, data: bytes) -> Encoder:
        with np.load(io.BytesIO(data)) as stored:
            check_fingerprint(str(stored["fingerprint"]), pieces_fingerprint())
            layers = (Quantised(stored[name], stored[f"{name}_scales"]).weights for name in _LAYERS)
            return cls(KeySet(stored["vocabulary"]), *layers, *(stored[name] for name in _BIASES))


def _rectified(sums: Floats, bias: Floats) -> Floats:
    sums += bias
    bits = sums.view(np.int32)  # which have the same sign, and are several times quicker to compare under Pyodide
    np.maximum(bits, 0, out=bits)
    return sums


@lru_cache(maxsize=1)
def load_encoder(assets: AssetLoader) -> Encoder:
    return Encoder.from_bytes(assets(ASSET))
