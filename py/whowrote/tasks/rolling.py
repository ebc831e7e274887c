"""Who each passage of a text is most like, and where the hand changes."""

from collections.abc import Sequence
from itertools import groupby, pairwise

import numpy as np

from whowrote.decision.ranking import leaders, nearest_first
from whowrote.encoders.samples import cuts
from whowrote.encoders.views import samples_between
from whowrote.maths.arrays import Floats
from whowrote.maths.segments import segment
from whowrote.methods.habits import habits_of
from whowrote.present.wording import counted, listed
from whowrote.progress import track
from whowrote.results.attribution import Finding
from whowrote.results.rolling import Rolling, Segment, Window
from whowrote.tasks.original import original
from whowrote.text.corpus import Corpus, Text

WINDOW_WORDS = 250
MOST_AUTHORS = 6
SHORT_WORDS = 3000
# Both are in units of the text's own noise, and were chosen on spliced and whole novels in English and German.
_CHANGE_PRICE = 6.0
_LEAST_STEP = 1.2
_SMOOTHING = (1, 2, 3, 2, 1)
_CAVEAT = "This only ranks the candidates: a part by someone else goes to the nearest."


def rolling(corpus: Corpus, text: Text) -> Rolling:
    """The result has scores for each author with a segment, and for the nearest few."""
    own = original(corpus, text)
    model, tokens = habits_of(corpus), text.tokens
    edges = cuts(own.text, WINDOW_WORDS)
    samples = track(samples_between(own.text.tokens, edges, model.common), "Reading along the text")
    scores = model.sample_scores(samples)[:, : model.candidates]
    places = [0, *np.flatnonzero(own.kept).take(edges[1:-1]).tolist(), len(tokens)]
    words = [*np.ceil(tokens.words_before().take(places[:-1])).astype(np.int64).tolist(), text.words]
    nearest = nearest_first(corpus.authors, scores.mean(axis=0))
    segments = _segments(corpus.authors, scores, _noise(scores[:, nearest[0]] - scores[:, nearest[1]]), words)
    named = {one.author for one in segments}
    shown = [number for place, number in enumerate(nearest) if place < MOST_AUTHORS or corpus.authors[number] in named]
    windows = tuple(
        Window(words[at], words[at + 1], tuple(row), tokens.excerpt(places[at], places[at + 1]))
        for at, row in enumerate(_smoothed(scores[:, shown]).round(4).tolist())
    )
    authors = tuple(corpus.authors[number] for number in shown)
    findings = own.findings + _too_short(own.text)
    return Rolling(text.document.name, text.words, _sentence(segments), authors, segments, windows, findings)


def _noise(leads: Floats) -> float:
    """The deviation of one window's lead, from the steps between neighbours, which a change of hand hardly touches."""
    return float(np.sqrt(np.mean(np.diff(leads) ** 2) / 2)) if len(leads) > 1 else 0.0


def _segments(authors: Sequence[str], scores: Floats, noise: float, words: Sequence[int]) -> tuple[Segment, ...]:
    def leader(run: tuple[int, int]) -> str | None:
        sums = scores[run[0] : run[1]].sum(axis=0)
        second, first = np.sort(sums)[-2:]
        is_clear = leaders(sums).sum() == 1 and first - second > noise * np.sqrt(run[1] - run[0])
        return authors[int(sums.argmax())] if is_clear else None

    runs = pairwise(segment(scores, _CHANGE_PRICE * noise, _LEAST_STEP * noise))
    joined = ((author, list(own)) for author, own in groupby(runs, leader))
    return tuple(Segment(words[own[0][0]], words[own[-1][1]], author) for author, own in joined)


def _smoothed(scores: Floats) -> Floats:
    reach = len(_SMOOTHING) // 2
    padded = np.pad(np.c_[scores, np.ones(len(scores))], ((reach, reach), (0, 0)))
    sums = np.sum([weight * padded[at : at + len(scores)] for at, weight in enumerate(_SMOOTHING)], axis=0)
    smoothed: Floats = sums[:, :-1] / sums[:, -1:]
    return smoothed


def _sentence(segments: Sequence[Segment]) -> str:
    names = list(dict.fromkeys(one.author for one in segments if one.author))
    if not names:
        return "No change of hand was found, and no candidate stands out."
    if len(segments) == 1:
        return f"No change of hand was found: the text is most like {names[0]}. {_CAVEAT}"
    changes = f"once, near word {segments[1].start + 1:,}" if len(segments) == 2 else counted(len(segments) - 1, "time")
    return f"The hand seems to change {changes}, with parts most like {listed(names)}. {_CAVEAT}"


def _too_short(text: Text) -> tuple[Finding, ...]:
    message = (
        f"{text.document.name} has {counted(text.words, 'word')} to weigh, and a change of hand seldom shows in fewer "
        f"than {SHORT_WORDS:,}. If you suspect a part, ask about it as a text of its own."
    )
    return (Finding("too-short-to-segment", message),) if text.words < SHORT_WORDS else ()
