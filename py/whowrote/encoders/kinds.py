"""What kind of writing a text is, such as fiction, news or mail, judged by the rates of the commonest words."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from typing import NamedTuple

import numpy as np

from whowrote.maths.arrays import Floats, Keys, spread
from whowrote.text.corpus import Text
from whowrote.text.languages import counts_of

FICTION = "fiction"
_MOST_TEXTS = 12
_AS_NEAR = 1.0
_APART = 3.5


class Place(NamedTuple):
    """A point among the kinds, and the square of the error that counting few words puts in it."""

    point: Floats
    error: float

    def distance(self, other: Place) -> float:
        return math.sqrt(max(float(((self.point - other.point) ** 2).sum()) - self.error - other.error, 0))


@dataclass(frozen=True, eq=False)
class Kinds:
    """Linear discriminants of a language's sources: `axes` has a row for each word, and `centres` for each source.

    Along each axis, the writers of one source differ by about 1. `noise` is the square error of counting one word.
    """

    words: Keys
    axes: Floats
    centres: Floats
    names: list[str]
    noise: float

    def place(self, texts: Sequence[Text]) -> Place:
        chosen = [texts[at] for at in spread(len(texts), _MOST_TEXTS)]
        words = max(sum(text.words for text in chosen), 1)
        counts = np.sum([counts_of(text, self.words) for text in chosen], axis=0)
        return Place(counts / words @ self.axes, self.noise / words)

    def nearest(self, place: Place) -> tuple[str, ...]:
        """The nearest kind, and the next if it is about as near."""
        distances = np.linalg.norm(self.centres - place.point, axis=1)
        order = [at for at in np.argsort(distances, kind="stable") if distances[at] <= distances.min() + _AS_NEAR]
        return tuple(dict.fromkeys(self.names[at] for at in order))[:2]

    def differ(self, first: Place, second: Place) -> bool:
        return first.distance(second) > _APART and self.nearest(first)[0] != self.nearest(second)[0]


@cache
def kinds_in(language: str) -> Kinds:
    with files(__package__).joinpath("kinds.npz").open("rb") as file, np.load(file) as stored:
        words, axes, centres, names, noise = (stored[f"{language} {field}"] for field in Kinds.__annotations__)
        return Kinds(words, axes, centres, names.tolist(), float(noise))
