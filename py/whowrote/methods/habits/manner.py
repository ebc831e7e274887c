"""Whether a text is of another kind than an author's. Scores cannot tell: any essay is nearer to one novelist."""

import numpy as np

from whowrote.features.corpus import Text
from whowrote.features.samples import cuts, sample_count, samples
from whowrote.features.views import Sample, samples_between
from whowrote.methods.habits.model import Habits

_PARTS = 4
_LEAST_SHARED = 0.11  # costs about one verdict in fifty, and withholds three in four of those across kinds


def is_of_another_kind(model: Habits, text: Text, author: int) -> bool:
    """A text's manner is what its parts have in common beyond the reference's mean. The author should have some of it.

    A marked manner alone is no sign: an author's own book in dialect has one.
    """
    if model.to_centre is None:
        return False
    rows = model.space.vocabulary.means([part] for part in _parts(model, text))
    to_known = model.space.inner(rows, model.points)
    along_centre = to_known[:, -1:] / model.to_centre[-1]
    between_parts = model.space.points(rows).kernel() - along_centre * to_known[:, -1]
    to_author = (to_known - along_centre * model.to_centre)[:, :-1][:, model.shelf.labels == author]
    manner = between_parts[np.triu_indices(len(between_parts), 1)].mean()
    return bool(to_author.mean() < _LEAST_SHARED * manner)


def _parts(model: Habits, text: Text) -> list[Sample]:
    if sample_count(text) > 1:
        return samples(text, model.common, _PARTS, keep=False)
    return samples_between(text.tokens, cuts(text, text.words // 2), model.common)
