"""How reliable a method is on the known texts."""

from dataclasses import dataclass

from whowrote.results.attribution import Finding, MethodInfo, Rate
from whowrote.results.notebook import Displayed


@dataclass(frozen=True)
class ConfusionCell:
    """Passages by `author` that were given to `given`; `share` is of that author's passages."""

    author: str
    given: str
    count: int
    share: float


@dataclass(frozen=True)
class LengthAccuracy:
    words: int
    right: Rate


@dataclass(frozen=True)
class MethodAccuracy:
    method: MethodInfo
    right: Rate


@dataclass(frozen=True)
class Misfit:
    """A known text that reads more like another author than its own."""

    author: str
    title: str
    resembles: str
    share: float


@dataclass(frozen=True)
class Validation(Displayed):
    """`accuracy` is the share of held-out passages of `words` words whose own author ranks first.

    `unscored` counts the passages that the method could not score. They are in no other figure.
    """

    method: MethodInfo
    words: int
    accuracy: float | None
    right: Rate | None
    chance: float
    sentence: str
    authors: tuple[str, ...]
    confusion: tuple[ConfusionCell, ...]
    by_length: tuple[LengthAccuracy, ...]
    by_method: tuple[MethodAccuracy, ...]
    misfits: tuple[Misfit, ...]
    findings: tuple[Finding, ...]
    unscored: int = 0
