"""Results as matplotlib figures, from the views that the page draws. A new picture takes a row in PICTURES."""

from collections.abc import Callable
from functools import partial
from typing import Any

from matplotlib import rc_context
from matplotlib.figure import Figure

from whowrote.present.figures import heatmaps, keywords, maps, questions, ranking, rolling, trees
from whowrote.present.figures.canvas import STYLE, finished
from whowrote.present.refusals import unknown_part
from whowrote.results.accounts import Linkage
from whowrote.results.attribution import Attribution
from whowrote.results.comparison import Comparison
from whowrote.results.exploration import Keywords, TextMap
from whowrote.results.rolling import Rolling
from whowrote.results.transitions import Transitions

PICTURES: dict[type, dict[str, Callable[[Any], Figure]]] = {
    Attribution: {"ranking": ranking.ranking},
    Transitions: {"differences": heatmaps.differences, "probabilities": heatmaps.probabilities},
    TextMap: {
        "map": maps.components,
        "tree": partial(trees.tree, consensus=False),
        "consensus": partial(trees.tree, consensus=True),
        "distances": maps.distances,
    },
    Rolling: {"scores": rolling.scores},
    Keywords: {"zeta": keywords.zeta},
    Comparison: {"standing": questions.standing},
    Linkage: {"links": questions.links},
}
"""Each result's first picture is its default."""


def figure(result: object, picture: str | None = None) -> Figure:
    pictures = PICTURES[type(result)]
    if picture is not None and picture not in pictures:
        raise unknown_part("picture", picture, pictures)
    with rc_context(STYLE):
        return finished(pictures[picture or next(iter(pictures))](result))
