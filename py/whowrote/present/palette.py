"""The colours of every picture. The page's are generated from these."""

from collections.abc import Sequence
from dataclasses import dataclass


@dataclass(frozen=True)
class Palette:
    """`absent` is for what was never seen. `ramp` runs from least to most, and `contrast` from less to more.

    Among `authors`, blue, red and yellow come first, since they stay apart with colour blindness.
    """

    paper: str
    ink: str
    muted: str
    rule: str
    accent: str
    absent: str
    ramp: tuple[str, ...]
    contrast: tuple[str, ...]
    authors: tuple[str, ...]


# fmt: off
LIGHT = Palette(
    paper="#ffffff", ink="#22211e", muted="#625f58", rule="#e0dcd3", accent="#175e5a", absent="#f3f1ed",
    ramp=("#fbf9e9", "#b5dcc3", "#53a8a0", "#1b6570", "#0c2a3d"),
    contrast=("#5b2a7a", "#b394c9", "#ffffff", "#6fbfb4", "#0b5a55"),
    authors=(
        "#1f63ad", "#c4475f", "#d69500", "#3fb0d9", "#117733", "#8a5fc7", "#e0702a", "#7d7d20", "#882255", "#2a9d8f",
    ),
)
DARK = Palette(
    paper="#1e1f1f", ink="#e9e6df", muted="#aaa69d", rule="#393a39", accent="#7cc7bd", absent="#272828",
    ramp=("#0f2733", "#17525e", "#3a948f", "#97d1b4", "#f6f6d6"),
    contrast=("#dcb3f5", "#7d589b", "#1e1f1f", "#2b7d75", "#8fe3d6"),
    authors=(
        "#5596e6", "#ea7288", "#e8b93e", "#8fd8f2", "#4cb371", "#b195ee", "#f59552", "#b5b548", "#d981c4", "#4fc7b8",
    ),
)
# fmt: on


def author_colours(order: Sequence[str], together: Sequence[str] = ()) -> dict[str, str]:
    """Colours follow the authors' order, and come round again. Of those shown `together`, none shares another's."""
    colours = {author: LIGHT.authors[place % len(LIGHT.authors)] for place, author in enumerate(order)}
    own = [colours[author] for author in together]
    free = [colour for colour in LIGHT.authors if colour not in own]
    clashing = [author for place, author in enumerate(together) if own.index(own[place]) < place]
    return colours | dict(zip(clashing, free, strict=False))
