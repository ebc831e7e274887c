"""The rows and columns of transition heatmaps: few enough to read, whatever the alphabet."""

import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from whowrote.maths.arrays import Floats, Ints
from whowrote.present.transitions import MOST_STATES, OTHER, SPACE, state
from whowrote.results.transitions import State
from whowrote.text.pairs import Pairs

_MOST_PUNCTUATION = 4
_RAREST_SHARE = 1e-4


@dataclass(frozen=True, eq=False)
class Axis:
    """`places` gives each code point's state; its last entry stands for all higher code points."""

    states: tuple[State, ...]
    places: Ints

    @classmethod
    def of(cls, texts: Sequence[Pairs]) -> Axis:
        """The space, the commonest letters in alphabetical order, a little punctuation, and all the rest as one."""
        shares = np.bincount(
            np.concatenate([pairs.points[1:] for pairs in texts]).astype(np.intp),
            np.concatenate([pairs.weights / max(float(pairs.weights.sum()), 1) / len(texts) for pairs in texts]),
            minlength=1,
        )
        common = np.flatnonzero(shares >= _RAREST_SHARE)
        characters = [chr(point) for point in common[np.argsort(-shares[common], kind="stable")].tolist()]
        punctuation = [character for character in characters if _category(character) == "P"][:_MOST_PUNCTUATION]
        letters = [character for character in characters if _category(character) in "LM"]
        shown = [" ", *sorted(letters[: MOST_STATES - 2 - len(punctuation)], key=_alphabetical), *sorted(punctuation)]
        places = np.full(max(map(ord, shown)) + 2, len(shown), np.intp)
        places[[ord(character) for character in shown]] = np.arange(len(shown))
        return cls((SPACE, *map(state, shown[1:]), OTHER), places)

    @property
    def size(self) -> int:
        return len(self.states) ** 2

    def cells(self, pairs: Pairs) -> Ints:
        places = self.places.take(pairs.points, mode="clip")
        cells: Ints = places[:-1] * len(self.states) + places[1:]
        return cells

    def counts(self, pairs: Pairs) -> Floats:
        """A row for each first character."""
        counts = np.bincount(self.cells(pairs), pairs.weights, minlength=self.size)
        return counts.astype(np.float64).reshape(len(self.states), -1)


def _category(character: str) -> str:
    return unicodedata.category(character)[0]


def _alphabetical(letter: str) -> str:
    return unicodedata.normalize("NFD", letter)
