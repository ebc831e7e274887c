"""Who each passage of a text is most like, and where the hand changes."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np

from whowrote.features.corpus import Corpus, Text
from whowrote.features.samples import cuts
from whowrote.features.views import samples_between
from whowrote.maths.arrays import Floats
from whowrote.maths.segments import best_path, edges_of
from whowrote.methods.habits import habits_of
from whowrote.results.attribution import Finding
from whowrote.results.rolling import Rolling, Segment, Window
from whowrote.tasks.original import original
from whowrote.tasks.ranking import leaders, nearest_first

WINDOW_WORDS = 250
MOST_AUTHORS = 6
_SMOOTHING = np.array([1, 2, 3, 2, 1])


def rolling(corpus: Corpus, text: Text) -> Rolling:
    own = original(corpus, text)
    model, tokens = habits_of(corpus), text.tokens
    edges = cuts(own.text, WINDOW_WORDS)
    scores = model.sample_scores(samples_between(own.text.tokens, edges, model.common))[:, : model.candidates]
    path = best_path(scores, 1.0)
    places = [0, *np.flatnonzero(own.kept).take(edges[1:-1]).tolist(), len(tokens)]
    words = np.ceil(tokens.words_before().take(places)).astype(np.int64).tolist()
    segments = tuple(
        Segment(
            words[start],
            words[stop],
            corpus.authors[path[start]] if leaders(scores[start:stop].sum(axis=0)).sum() == 1 else None,
        )
        for start, stop in pairwise(edges_of(path))
    )
    nearest = nearest_first(corpus.authors, scores.mean(axis=0))
    shown = list(dict.fromkeys([*(number for number in nearest if number in path), *nearest[:MOST_AUTHORS]]))
    windows = tuple(
        Window(words[at], words[at + 1], tuple(row), tokens.excerpt(places[at], places[at + 1]))
        for at, row in enumerate(_smoothed(scores[:, shown]).round(4).tolist())
    )
    authors = tuple(corpus.authors[number] for number in shown)
    return Rolling(text.document.name, text.words, _sentence(segments), authors, segments, windows, own.findings)


def _smoothed(scores: Floats) -> Floats:
    reach = len(_SMOOTHING) // 2
    padded = np.pad(np.c_[scores, np.ones(len(scores))], ((reach, reach), (0, 0)))
    sums = np.sum([weight * padded[at : at + len(scores)] for at, weight in enumerate(_SMOOTHING)], axis=0)
    smoothed: Floats = sums[:, :-1] / sums[:, -1:]
    return smoothed


def _sentence(segments: Sequence[Segment]) -> str:
    if len(segments) == 1:
        return f"No change of hand was found. Of these authors, the text is most like {segments[0].author or 'none'}."
    return f"The hand seems to change {len(segments) - 1} times."
