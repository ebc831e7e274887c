"""Who each passage of a text is most like, and where the hand changes."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby, pairwise
from numbers import Integral

import numpy as np

from whowrote.decision.ranking import leaders, nearest_first
from whowrote.maths.arrays import Floats, runs
from whowrote.maths.segments import segment
from whowrote.methods import method_named
from whowrote.methods.protocol import Model
from whowrote.present.copying import copying_findings
from whowrote.present.rolling import bad_window, divisions_basis, no_divisions, sentence, too_short, windows_basis
from whowrote.results.attribution import Finding
from whowrote.results.rolling import Rolling, Segment, Window
from whowrote.settings import LEVELLING
from whowrote.study.question import Question
from whowrote.study.study import Study
from whowrote.tasks.case import Case, case_to_examine
from whowrote.tasks.findings import about_downloads
from whowrote.tasks.levelling import about_sources
from whowrote.tasks.windows import STEP_WORDS, scores_between, sliding, window_words
from whowrote.text.corpus import Text
from whowrote.text.divisions import divisions_in

MOST_AUTHORS = 6
SHORT_WORDS = 3000
WINDOW_LIMITS = (100, 50_000)
_COPIED_WORDS_SHOWN = 50  # a shorter quotation counts for nobody either, but is no segment
# Both are in units of the text's own noise, and were chosen on spliced and whole novels in English and German.
_CHANGE_PRICE = 6.0
_LEAST_STEP = 1.2
_SMOOTHING = (1, 2, 3, 2, 1)


@dataclass(frozen=True, eq=False)
class _Parts:
    """Each part's scores, author and label. All but the first start at `places`, tokens of the whole text."""

    places: list[int]
    scores: Floats
    hands: list[str | None]
    labels: Sequence[str | None]
    basis: str


def rolling(study: Study, text: Text, window: int | None = None, divisions: bool = False) -> Rolling:
    """By windows of so many words, or by the text's own `divisions`.

    The result has scores for each author with a segment, and for the nearest few.
    """
    if window is not None and (divisions or not _is_within(window, *WINDOW_LIMITS)):
        raise bad_window(window, *WINDOW_LIMITS, has_divisions=divisions)
    case = case_to_examine(study, text, Model)  # type: ignore[type-abstract]
    corpus, question = case.study.corpus, case.question
    own = divisions_in(text, study.settings.cleans) if divisions else ()
    if divisions and not own:
        raise no_divisions(question.name)
    parts = _by_divisions(case, own) if divisions else _by_windows(case, window_words(case, window))
    nearest = nearest_first(corpus.authors, parts.scores.mean(axis=0))
    shown = [one for place, one in enumerate(nearest) if place < MOST_AUTHORS or corpus.authors[one] in parts.hands]
    rows, tokens = parts.scores[:, shown].round(4).tolist(), question.text.tokens
    words = np.ceil(tokens.words_before()).astype(np.int64).tolist()
    windows, owners = [], []
    for first, stop, at, copied in _pieces(question, parts.places):
        row = () if copied else tuple(rows[at])
        windows.append(Window(words[first], words[stop], row, tokens.excerpt(first, stop), copied, parts.labels[at]))
        owners.append((None if copied else parts.hands[at], at if divisions else 0))
    segments = _segments(windows, owners)
    info = method_named(study.settings.method).info
    findings = (
        *study.settings.ignored((*info.reads, *LEVELLING), info.title),
        *copying_findings(corpus, question),
        *(() if divisions else _too_short(question.original)),
        *about_sources(study, [question]),
        *about_downloads(case.study),
    )
    return Rolling(
        question.name,
        question.text.words,
        sentence(segments),
        tuple(corpus.authors[number] for number in shown),
        segments,
        tuple(windows),
        findings,
        info,
        parts.basis,
    )


def division_count(study: Study, text: Text) -> int:
    return len(divisions_in(text, study.settings.cleans))


def _is_within(number: object, low: int, high: int) -> bool:
    return isinstance(number, Integral) and low <= int(number) <= high


def _by_windows(case: Case[Model], words: int) -> _Parts:
    authors, windows = case.study.corpus.authors, sliding(case, words)
    scores, noise = windows.scores, windows.noise(authors)
    # Overlapping windows repeat each other, so a sum over them strays further.
    spread = noise * np.sqrt(windows.overlap)
    hands: list[str | None] = []
    for first, stop in pairwise(segment(scores, _CHANGE_PRICE * spread, _LEAST_STEP * noise)):
        error = spread / np.sqrt(stop - first)
        hands += [_leader(authors, scores[first:stop].mean(axis=0), error)] * (stop - first)
    is_smoothed = windows.overlap == 1
    return _Parts(
        case.places.take(windows.edges[1:-1]).tolist(),
        _smoothed(scores) if is_smoothed else scores,
        hands,
        [None] * len(scores),
        windows_basis(windows.words, windows.words // windows.overlap, len(_SMOOTHING) if is_smoothed else 0),
    )


def _by_divisions(case: Case[Model], own: Sequence[tuple[str, int]]) -> _Parts:
    authors, (labels, firsts) = case.study.corpus.authors, zip(*own, strict=True)
    edges = np.append(np.searchsorted(case.places, firsts), len(case.places))
    scores = scores_between(case, edges[:-1].tolist(), edges[1:].tolist())
    windows = sliding(case, STEP_WORDS)  # longer ones would take changes between scenes for noise
    lengths = np.diff(case.text.tokens.words_before().take(edges)).clip(min=1)
    errors = windows.noise(authors) * np.sqrt(windows.words / lengths)
    hands = [_leader(authors, row, error) for row, error in zip(scores, errors.tolist(), strict=True)]
    return _Parts(list(firsts[1:]), scores, hands, labels, divisions_basis(len(own)))


def _pieces(question: Question, places: list[int]) -> Iterator[tuple[int, int, int, bool]]:
    """Runs of the whole text's tokens, each with the number of its part, and whether it is a long copied passage."""
    before = question.text.tokens.words_before()
    starts, ends = runs(~question.kept)
    long = before[ends] - before[starts] >= _COPIED_WORDS_SHOWN
    borders = np.stack((starts[long], ends[long]), axis=1).ravel().tolist()
    for first, stop in pairwise(sorted({0, *places, *borders, len(question.kept)})):
        yield first, stop, bisect_right(places, first), bisect_right(borders, first) % 2 == 1


def _leader(authors: Sequence[str], scores: Floats, error: float) -> str | None:
    """Nobody, unless one leads by more than the standard error."""
    second, first = np.sort(scores)[-2:]
    return authors[int(scores.argmax())] if leaders(scores).sum() == 1 and first - second > error else None


def _segments(windows: Sequence[Window], owners: Sequence[tuple[str | None, int]]) -> tuple[Segment, ...]:
    """Neighbours join if they have the same author and division."""
    alike = groupby(zip(windows, owners, strict=True), lambda pair: (pair[1], pair[0].copied))
    joined = ((author, [window for window, _ in own]) for ((author, _), _), own in alike)
    return tuple(Segment(own[0].start, own[-1].end, author, own[0].copied, own[0].label) for author, own in joined)


def _smoothed(scores: Floats) -> Floats:
    reach = len(_SMOOTHING) // 2
    padded = np.pad(np.c_[scores, np.ones(len(scores))], ((reach, reach), (0, 0)))
    sums = np.sum([weight * padded[at : at + len(scores)] for at, weight in enumerate(_SMOOTHING)], axis=0)
    smoothed: Floats = sums[:, :-1] / sums[:, -1:]
    return smoothed


def _too_short(text: Text) -> tuple[Finding, ...]:
    return (too_short(text.document.name, text.words, SHORT_WORDS),) if text.words < SHORT_WORDS else ()
