"""The space in which texts are compared: weighted features, less what any author's texts vary in."""

from dataclasses import dataclass

import numpy as np

from whowrote.encoders.background import Background
from whowrote.encoders.document_frequency import DocumentFrequency
from whowrote.encoders.vectors import Vocabulary
from whowrote.encoders.views import Sample
from whowrote.maths import products
from whowrote.maths.arrays import Floats
from whowrote.maths.columns import Columns
from whowrote.maths.keyset import KeySet, distinct
from whowrote.maths.sparse import Projection, Sparse

_MOST_FEATURES = 400_000
_FEATURES_AT_ONCE = 4096
_MOST_WEIGHTS = 20_000_000


@dataclass(frozen=True, eq=False)
class Points:
    """Vectors, and their coordinates on the space's axes."""

    columns: Columns
    coordinates: Floats

    def kernel(self) -> Floats:
        """Their inner products with each other."""
        return self.columns.inner_with_itself() - products.inner(self.coordinates, self.coordinates)


@dataclass(frozen=True, eq=False)
class Space:
    """`project` gives coordinates on the axes. `centre` is the background's mean, if there is one."""

    vocabulary: Vocabulary
    project: Projection
    centre: Floats | None

    @classmethod
    def of(cls, works: list[list[Sample]], classes: int, background: Background | None, *, unspaced: bool) -> Space:
        count = sum(map(len, works))
        own = DocumentFrequency.of(works, least=1 if count < 100 else 2 if count < 1000 else 3)
        most = min(_MOST_FEATURES, _MOST_WEIGHTS // classes)
        if len(own.keys) > most:
            own = own.only(own.samples > np.partition(own.samples, -most)[-most])
        if background is None:
            vocabulary = Vocabulary(KeySet(own.keys), own.weights(unspaced=unspaced))
            return cls(vocabulary, Projection(0, np.zeros(0, np.intp), np.zeros((0, 0), np.float32)), None)
        core_keys = background.document_frequency.keys.take(background.core)
        keys = KeySet(distinct(np.concatenate((own.keys, core_keys)))[0])
        usual = background.document_frequency.on(keys)
        weights = (own.on(keys) + usual).weights(unspaced=unspaced)
        found, columns = keys.find(background.document_frequency.keys)
        centre = np.zeros(len(keys), np.float32)
        centre[columns] = background.typical.take(found) * usual.samples.take(columns) / usual.sizes.sum()
        project = Projection(len(keys), keys.find(core_keys)[1], background.axes)
        return cls(Vocabulary(keys, weights), project, centre * weights)

    def points(self, rows: Sparse) -> Points:
        """Empties the rows."""
        coordinates = self.project(rows.rows)
        return Points(Columns(rows), coordinates)

    def inner(self, rows: Sparse, points: Points) -> Floats:
        return points.columns.inner_with(rows) - products.inner(self.project(rows.rows), points.coordinates)

    def combine(self, points: Points, factors: Floats) -> Floats:
        """Weights on the features that give any vector's inner products with the points, times the factors."""
        weights = points.columns.transposed_times(factors)
        along_axes = products.inner(factors.T, points.coordinates.T)
        for first in range(0, len(self.project.wanted), _FEATURES_AT_ONCE):
            part = slice(first, first + _FEATURES_AT_ONCE)
            weights[self.project.wanted[part]] -= products.inner(self.project.matrix[part], along_axes)
        return weights
