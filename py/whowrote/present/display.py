"""Tables, bars and legends with their figures already in words. The page, the report and the terminal draw these."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Literal

NOTHING = "–"
Kind = Literal["text", "number", "author", "query"]


@dataclass(frozen=True)
class Column:
    """`values` are sorted and saved, `texts` are printed, and any `notes` stand a step down beside them.

    An author is drawn with their colour, and a query leads to its lines in context, unless the value is None.
    A `minor` column gives way on a narrow screen.
    """

    label: str
    kind: Kind
    values: tuple[str | float | None, ...]
    texts: tuple[str, ...]
    notes: tuple[str, ...] = ()
    minor: bool = False


@dataclass(frozen=True)
class Table:
    title: str
    columns: tuple[Column, ...]
    note: str = ""

    @property
    def length(self) -> int:
        return len(self.columns[0].values)


@dataclass(frozen=True)
class Bar:
    """`length` and the interval's ends run from 0 to 1. Only a bar with an `author` takes their colour."""

    label: str
    length: float
    note: str
    author: str | None = None
    interval: tuple[float, float] | None = None


@dataclass(frozen=True)
class Tick:
    """A mark on a legend or a scale, at a place on the scale that the picture uses."""

    place: float
    label: str


def names(
    label: str,
    values: Iterable[str | None],
    kind: Kind = "text",
    *,
    blank: str = NOTHING,
    notes: Iterable[str] = (),
    minor: bool = False,
) -> Column:
    listed = tuple(values)
    return Column(label, kind, listed, tuple(blank if one is None else one for one in listed), tuple(notes), minor)


def numbers(
    label: str,
    values: Iterable[float | None],
    printed: Callable[[float], str] | Sequence[str],
    *,
    notes: Iterable[str] = (),
    minor: bool = False,
) -> Column:
    """`printed` rounds one value, or has them all in words already."""
    listed = tuple(values)
    texts = [NOTHING if one is None else printed(one) for one in listed] if callable(printed) else printed
    return Column(label, "number", listed, tuple(texts), tuple(notes), minor)
