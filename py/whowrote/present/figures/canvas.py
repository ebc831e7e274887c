"""What all figures share: their look, their fonts, and how they are shown and saved."""

import io
from collections.abc import Sequence
from textwrap import fill
from typing import Any

from matplotlib import rc_context
from matplotlib.figure import Figure
from matplotlib.font_manager import fontManager
from matplotlib.text import Text

from whowrote.present.palette import LIGHT, author_colours

STYLE: Any = {
    "font.size": 9,
    "text.color": LIGHT.ink,
    "text.usetex": False,
    "axes.labelcolor": LIGHT.muted,
    "axes.edgecolor": LIGHT.muted,
    "axes.linewidth": 0.6,
    "axes.titlesize": 10,
    "axes.titlelocation": "left",
    "axes.spines.top": False,
    "axes.spines.right": False,
    "xtick.color": LIGHT.muted,
    "ytick.color": LIGHT.muted,
    "xtick.labelcolor": LIGHT.ink,
    "ytick.labelcolor": LIGHT.ink,
    "legend.frameon": False,
}
MARKERS = "osD^vP*X"
WIDTH = 7.0  # inches, as a journal's page allows
_CHARACTERS_AN_INCH = 14
_LONGEST_NAME = 48
# matplotlib's own font has no Chinese, Japanese, Korean, Indic or Thai letters.
_FALLBACKS = (
    *("Noto Sans CJK SC", "Noto Sans CJK JP", "Noto Sans Devanagari", "Noto Sans Thai", "WenQuanYi Zen Hei"),
    *("Arial Unicode MS", "Hiragino Sans", "Microsoft YaHei", "Malgun Gothic", "Nirmala UI", "Leelawadee UI"),
)


class Picture(Figure):
    """Shows itself in a notebook, though pyplot does not know of it."""

    def _repr_png_(self) -> bytes:
        return saved(self, "png", dpi=110)


def canvas(title: str, caption: str, height: float, width: float = WIDTH) -> Picture:
    """`height` is that of the drawing alone, in inches."""
    title, caption = (
        fill(words, int(width * _CHARACTERS_AN_INCH * scale)) for words, scale in ((title, 0.8), (caption, 1.1))
    )
    above, below = 0.22 * len(title.splitlines()), 0.15 * len(caption.splitlines())
    figure = Picture((width, height + above + below), layout="constrained", facecolor=LIGHT.paper)
    figure.suptitle(plain(title), x=0.01, ha="left", fontsize=11, fontweight="bold")
    if caption:
        figure.supxlabel(plain(caption), x=0.01, ha="left", fontsize=8, color=LIGHT.muted)
    return figure


def plain(words: str) -> str:
    """matplotlib would typeset whatever stands between two dollar signs."""
    return words.replace("$", r"\$")


def name(words: str) -> str:
    return plain(words if len(words) <= _LONGEST_NAME else words[: _LONGEST_NAME - 1] + "…")


def colours_of(authors: Sequence[str | None], together: Sequence[str] = ()) -> dict[str | None, str]:
    """In the order of the names, so that an author has one colour in every figure of a study. Nobody's is ink."""
    order = sorted({author for author in authors if author}, key=str.casefold)
    return {None: LIGHT.ink} | author_colours(order, together)


def finished(figure: Figure) -> Figure:
    installed = set(fontManager.get_font_names())
    fallbacks = [family for family in _FALLBACKS if family in installed]
    for text in figure.findobj(Text):
        text.set_fontfamily([*text.get_fontfamily(), *fallbacks])
    return figure


def saved(figure: Figure, kind: str, dpi: int = 300) -> bytes:
    """`kind` is svg, pdf or png. Text stays text, as publishers ask."""
    file = io.BytesIO()
    with rc_context({"svg.fonttype": "none", "pdf.fonttype": 42}):
        # The command line replaces only a figure that has this mark.
        maker = {"Software" if kind == "png" else "Creator": "whowrote figure"}
        figure.savefig(file, format=kind, dpi=min(dpi, 30_000 / max(figure.get_size_inches())), metadata=maker)
    return file.getvalue()
