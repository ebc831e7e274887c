"""Who each passage of a text is most like, and where the hand changes."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise

import numpy as np

from whowrote.decision.ranking import leaders, nearest_first
from whowrote.encoders.samples import cuts
from whowrote.maths.arrays import Floats, runs
from whowrote.maths.segments import segment
from whowrote.methods.protocol import ScoresWindows
from whowrote.present.copying import copying_findings
from whowrote.present.rolling import sentence, too_short
from whowrote.results.attribution import Finding
from whowrote.results.rolling import Rolling, Segment, Window
from whowrote.study.question import Question
from whowrote.study.study import Study
from whowrote.tasks.case import case_to_examine
from whowrote.tasks.findings import about_downloads
from whowrote.tasks.levelling import about_sources
from whowrote.text.corpus import Text

WINDOW_WORDS = 250
MOST_AUTHORS = 6
SHORT_WORDS = 3000
_COPIED_WORDS_SHOWN = 50  # a shorter quotation counts for nobody either, but is no segment
# Both are in units of the text's own noise, and were chosen on spliced and whole novels in English and German.
_CHANGE_PRICE = 6.0
_LEAST_STEP = 1.2
_SMOOTHING = (1, 2, 3, 2, 1)


def rolling(study: Study, text: Text) -> Rolling:
    """The result has scores for each author with a segment, and for the nearest few."""
    case = case_to_examine(study, text, ScoresWindows)  # type: ignore[type-abstract]
    corpus, question = case.study.corpus, case.question
    edges = cuts(case.text, WINDOW_WORDS)
    scores = case.model.window_scores(case.text, edges)
    nearest = nearest_first(corpus.authors, scores.mean(axis=0))
    hands = _hands(corpus.authors, scores, _noise(scores[:, nearest[0]] - scores[:, nearest[1]]))
    shown = [number for place, number in enumerate(nearest) if place < MOST_AUTHORS or corpus.authors[number] in hands]
    rows, tokens = _smoothed(scores[:, shown]).round(4).tolist(), question.text.tokens
    words = np.ceil(tokens.words_before()).astype(np.int64).tolist()
    windows, owners = [], []
    for first, stop, at in _pieces(question, case.places.take(edges[1:-1]).tolist()):
        row = () if at is None else tuple(rows[at])
        windows.append(Window(words[first], words[stop], row, tokens.excerpt(first, stop), copied=at is None))
        owners.append(None if at is None else hands[at])
    segments = _segments(windows, owners)
    authors = tuple(corpus.authors[number] for number in shown)
    findings = (*copying_findings(corpus, question), *_too_short(question.original), *about_downloads(case.study))
    findings += tuple(about_sources(study.using(case.study.settings.method), [question]))
    return Rolling(question.name, question.text.words, sentence(segments), authors, segments, tuple(windows), findings)


def _pieces(question: Question, places: list[int]) -> Iterator[tuple[int, int, int | None]]:
    """Runs of the whole text's tokens, each with the number of its window, or None if it is a long copied passage."""
    before = question.text.tokens.words_before()
    starts, ends = runs(~question.kept)
    long = before[ends] - before[starts] >= _COPIED_WORDS_SHOWN
    copied = dict(zip(starts[long].tolist(), ends[long].tolist(), strict=True))
    for first, stop in pairwise(sorted({0, *places, *copied, *copied.values(), len(question.kept)})):
        yield first, stop, None if first in copied else bisect_right(places, first)


def _noise(leads: Floats) -> float:
    """The deviation of one window's lead, from the steps between neighbours, which a change of hand hardly touches."""
    return float(np.sqrt(np.mean(np.diff(leads) ** 2) / 2)) if len(leads) > 1 else 0.0


def _hands(authors: Sequence[str], scores: Floats, noise: float) -> list[str | None]:
    """The author of each window's segment."""

    def leader(run: tuple[int, int]) -> str | None:
        sums = scores[run[0] : run[1]].sum(axis=0)
        second, first = np.sort(sums)[-2:]
        is_clear = leaders(sums).sum() == 1 and first - second > noise * np.sqrt(run[1] - run[0])
        return authors[int(sums.argmax())] if is_clear else None

    changes = segment(scores, _CHANGE_PRICE * noise, _LEAST_STEP * noise)
    return [author for run in pairwise(changes) for author in [leader(run)] * (run[1] - run[0])]


def _segments(windows: Sequence[Window], authors: Sequence[str | None]) -> tuple[Segment, ...]:
    alike = groupby(zip(windows, authors, strict=True), lambda pair: (pair[1], pair[0].copied))
    joined = ((kind, [window for window, _ in own]) for kind, own in alike)
    return tuple(Segment(own[0].start, own[-1].end, *kind) for kind, own in joined)


def _smoothed(scores: Floats) -> Floats:
    reach = len(_SMOOTHING) // 2
    padded = np.pad(np.c_[scores, np.ones(len(scores))], ((reach, reach), (0, 0)))
    sums = np.sum([weight * padded[at : at + len(scores)] for at, weight in enumerate(_SMOOTHING)], axis=0)
    smoothed: Floats = sums[:, :-1] / sums[:, -1:]
    return smoothed


def _too_short(text: Text) -> tuple[Finding, ...]:
    return (too_short(text.document.name, text.words, SHORT_WORDS),) if text.words < SHORT_WORDS else ()
