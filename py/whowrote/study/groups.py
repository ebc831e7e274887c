"""Which known texts must be held out together, and the turn at which each is."""

from collections.abc import Iterable, Sequence

import numpy as np

from whowrote.cache import memoized
from whowrote.maths.arrays import Ints, components, gather
from whowrote.study.assignments import assignments
from whowrote.study.parts import parts_of_works
from whowrote.text.corpus import Corpus
from whowrote.text.overlap import twins

MOST_TURNS = 5
ROWS_IN_A_FIT = 700
"""About as many as the default method can afford. It needs a row for each author and turn."""


@memoized
def works(corpus: Corpus) -> Ints:
    """A number for each known text, the same for copies and parts of one work.

    A passage common to different authors, such as a prompt, cannot flatter a test unless it is most of the text.
    """
    if corpus.unlevelled:
        return works(corpus.unlevelled)
    copies = [
        (pair.first, pair.second)
        for pair in twins(corpus)
        if corpus.labels[pair.first] == corpus.labels[pair.second] or pair.share >= 0.5
    ]
    return components(len(corpus.texts), [*copies, *_links(parts_of_works(corpus))])


@memoized
def groups(corpus: Corpus) -> Ints:
    """A number for each known text, the same for those that are held out together: a work, or an assignment.

    Otherwise a passage would be drawn to its work's other chapters, or to classmates' essays on its subject.
    """
    if corpus.unlevelled:
        return groups(corpus.unlevelled)
    return components(len(corpus.texts), [*enumerate(works(corpus).tolist()), *_links(assignments(corpus))])


@memoized
def turns(corpus: Corpus) -> Ints:
    """A turn for each known text. Each author's groups are dealt round the turns, the most widely shared first."""
    authors = len(corpus.authors) + len({text.document.author for text in corpus.comparison})
    count = min(max(ROWS_IN_A_FIT // max(authors, 1), 2), MOST_TURNS)
    members: dict[int, set[int]] = {}
    for group, label in zip(groups(corpus).tolist(), corpus.labels.tolist(), strict=True):
        members.setdefault(group, set()).add(label)
    dealt = np.zeros((len(corpus.authors), count), np.int32)
    turn_of = np.zeros(len(corpus.texts), np.intp)
    for group in sorted(members, key=lambda group: -len(members[group])):
        labels = list(members[group])
        turn_of[group] = dealt[labels].sum(axis=0).argmin()
        dealt[labels, turn_of[group]] += 1
    return gather(turn_of, groups(corpus))


def _links(sets: Iterable[Sequence[int]]) -> list[tuple[int, int]]:
    return [(texts[0], number) for texts in sets for number in texts]
