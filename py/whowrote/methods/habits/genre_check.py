"""Whether a text is of another kind than an author's. Scores cannot tell: any essay is nearer to one novelist."""

from collections.abc import Iterator, Sequence
from itertools import combinations, islice
from typing import NamedTuple

import numpy as np

from whowrote.cache import memoized
from whowrote.encoders.samples import Draw, sample_count, samples
from whowrote.maths.arrays import Floats, gather
from whowrote.maths.sparse import Row, dot
from whowrote.methods.habits.ngram_ridge import NgramRidge
from whowrote.parallel import in_batches
from whowrote.text.corpus import Text

_PARTS = 4
_AUTHORS_KEPT = 64
_LEAST_SHARED = 0.11  # costs about one verdict in fifty, and withholds three in four of those across kinds


class _Point(NamedTuple):
    """A vector, and its coordinates on what is no one's manner: the background's axes and its mean."""

    row: Row
    ordinary: Floats

    def in_common(self, other: _Point) -> float:
        return dot(self.row, other.row) - float(self.ordinary @ other.ordinary)


def of_another_genre(model: NgramRidge, texts: Sequence[Text], authors: Sequence[int]) -> list[bool]:
    """A text's manner is what its parts have in common beyond the background's mean. The author should have some of it.

    A marked manner alone is no sign: an author's own book in dialect has one.
    """
    if model.space.centre is None:
        return [False] * len(texts)
    draws = [Draw(text, _PARTS) if sample_count(text) > 1 else Draw(text, 2, text.words // 2) for text in texts]

    def judged(batch: Sequence[tuple[Draw, int]]) -> Iterator[bool]:
        for (_, author), parts in zip(batch, _parts(model, [draw for draw, _ in batch]), strict=True):
            manner = np.mean([first.in_common(second) for first, second in combinations(parts, 2)])
            known = memoized(_author, _AUTHORS_KEPT)(model, author)
            yield bool(np.mean([part.in_common(known) for part in parts]) < _LEAST_SHARED * manner)

    claims = [*zip(draws, authors, strict=True)]
    return in_batches(judged, claims, [draw.entries for draw in draws], "Checking the kind of text")


def _parts(model: NgramRidge, draws: Sequence[Draw]) -> list[list[_Point]]:
    drawn = samples(draws, model.common)
    rows = [model.space.vocabulary.vector(sample) for own in drawn for sample in own]
    points = (_point(model, *part) for part in zip(rows, model.space.project(rows), strict=True))
    return [[*islice(points, len(own))] for own in drawn]


def _author(model: NgramRidge, author: int) -> _Point:
    rows, shares = model.exemplars(author)
    return _point(model, model.class_means[author], shares @ model.points.coordinates[rows])


def _point(model: NgramRidge, row: Row, coordinates: Floats) -> _Point:
    assert model.space.centre is not None
    plain = (row[1] * gather(model.space.centre, row[0])).sum(dtype=np.float64)
    along_centre = (plain - coordinates @ model.points.coordinates[-1]) / model.centre_square**0.5
    return _Point(row, np.append(coordinates, along_centre))
