"""The ways in which a work swings from one sentence to the next, such as speech against narration.

A sample's mix of these says little about its author. Where no background gives their directions, short
windows of the known texts do, and far better than a few long samples.
"""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from whowrote.encoders.samples import Draw, samples
from whowrote.encoders.views import CommonWords
from whowrote.maths import products
from whowrote.maths.arrays import spread
from whowrote.maths.sparse import Projection
from whowrote.methods.habits.space import Space
from whowrote.text.corpus import Text

_WINDOW_WORDS = 35
_MOST_WINDOWS = 400
_MOST_WORKS = 80
_MOST_AXES = 20
_WINDOWS_AN_AXIS = 4


def with_nuisance_directions(space: Space, texts: Sequence[Text], common: CommonWords) -> Space:
    """A space that had no axes, with the main directions in which a work's windows differ as its axes."""
    chosen = [texts[at] for at in spread(len(texts), _MOST_WORKS)]
    works = samples([Draw(text, _MOST_WINDOWS // len(chosen), _WINDOW_WORDS) for text in chosen], common)
    rows = space.vocabulary.means([[window] for work in works for window in work])
    core = np.flatnonzero(rows.heights())
    points = space.points(rows)
    owners = np.repeat(np.arange(len(works)), [len(work) for work in works])
    same_work = owners[:, None] == owners
    centring = np.eye(len(owners)) - same_work / same_work.sum(axis=1)
    variances, directions = np.linalg.eigh(products.inner(products.inner(centring, points.kernel()), centring))
    count = min(_MOST_AXES, int((variances > 1e-6).sum()) // _WINDOWS_AN_AXIS)
    if not count:
        return space
    axes = points.columns.transposed_times(directions[:, -count:] / np.sqrt(variances[-count:]))
    return replace(space, project=Projection(len(axes), core, axes[core]))
