"""From scores to an outcome: the guards first, then the thresholds."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from itertools import compress
from typing import Literal, NamedTuple

import numpy as np

from whowrote.decision.calibration import calibration, chances
from whowrote.decision.case import CaseStatistics, Readings
from whowrote.decision.ranking import leaders, nearest_first
from whowrote.maths.arrays import Floats
from whowrote.results.attribution import Outcome

LEAST_WORDS = 50
LEAST_KNOWN = 100
_MOST_RATIO = 1000
_LEAST_SUPPORT, _MOST_OPPOSITION = 4, 0.1
_CLEAR_LEAD = 0.8
_SLIP = 0.005  # the share of texts whose ranking says nothing, such as a story written up from a rival's

Reason = Literal[
    "copied",
    "no-rival",
    "foreign",
    "tie",
    "short-text",
    "no-comparison",
    "little-known",
    "another-genre",
    "ranked",
    "likelihood-ratio",
    "probability",
]
"""The guard that held, or else what the outcome rests on: the last three."""


class Asked(NamedTuple):
    """What is known of a questioned text, apart from its scores."""

    words: int
    is_copied: bool
    is_foreign: bool


@dataclass(frozen=True, eq=False)
class Scored:
    """All that a decision may read. `scores` has a row for each text: the candidates', then the reference authors'.

    A method without `statistics` and `readings` only ranks. `of_another_genre` takes numbers of texts and candidates.
    """

    authors: tuple[str, ...]
    known_words: tuple[int, ...]
    texts: Sequence[Asked]
    scores: Floats
    statistics: CaseStatistics | None = None
    readings: Readings | None = None
    kinds: tuple[str, ...] = ()
    of_another_genre: Callable[[list[int], list[int]], list[bool]] = lambda texts, _: [False] * len(texts)


@dataclass(frozen=True, eq=False)
class Decision:
    """The candidates come best first, in `authors` and in every array. The first `tied` have the same score.

    `shares` assume that a candidate wrote the text, and `chances` allow for someone else. A ratio sets the first
    against so many of the user's `references`, or with none, against the built-in writers of these `kinds`.
    `lacks_rivals` if the other authors were passed over, as all write another kind of text.
    """

    outcome: Outcome
    reason: Reason
    authors: tuple[str, ...]
    scores: Floats
    words: int
    known_words: tuple[int, ...]
    tied: int
    shares: Floats | None = None
    chances: Floats | None = None
    likelihood_ratio: float | None = None
    kinds: tuple[str, ...] = ()
    references: int = 0
    lacks_rivals: bool = False


def decide(scored: Scored) -> list[Decision]:
    """A decision for each text, on which the other texts have no bearing."""
    case, readings, count = scored.statistics, scored.readings, len(scored.authors)
    orders = [nearest_first(scored.authors, scores) for scores in scored.scores[:, :count]]
    shares = np.exp(calibration().log_shares(case, readings, count)) if case and readings else None
    decisions = [_ranking(scored, number, order, shares) for number, order in enumerate(orders)]
    is_open = np.array([decision.reason == "ranked" for decision in decisions])
    if not (case and readings and is_open.any()):
        return decisions
    numbers, readings = np.flatnonzero(is_open).tolist(), readings.only(is_open)
    logs = calibration().log_ratios(case, readings)
    found, ratios = chances(logs), np.exp(logs.clip(max=50))
    ratios += _SLIP * (ratios.mean(axis=1, keepdims=True) - ratios)
    is_likely = found[:, :count].max(axis=1) >= calibration().thresholds(case, readings)
    likely = [*compress(numbers, is_likely)]
    strangers = set(compress(likely, scored.of_another_genre(likely, [orders[number][0] for number in likely])))
    for row, number in enumerate(numbers):
        ranking, order = decisions[number], orders[number]
        decisions[number] = (
            replace(ranking, reason="another-genre")
            if number in strangers
            else _weighed(ranking, ratios[row].take(order), found[row].take(order), is_likely=is_likely[row])
        )
    return decisions


def judged_alone(ranking: Decision, alone: Decision) -> Decision:
    """Beating rivals who write another kind of text shows nothing, so the leader's own case decides."""
    is_clear = ranking.shares is not None and ranking.shares[0] >= _CLEAR_LEAD
    return replace(
        ranking,
        outcome="unsure" if alone.outcome == "author" and not is_clear else alone.outcome,
        reason=alone.reason,
        chances=None,
        likelihood_ratio=alone.likelihood_ratio,
        kinds=alone.kinds,
        references=0,
        lacks_rivals=True,
    )


def _ranking(scored: Scored, number: int, order: list[int], shares: Floats | None) -> Decision:
    """The decision if a guard holds, or if the method only ranks."""
    text, scores = scored.texts[number], scored.scores[number].take(order)
    known_words, tied = tuple(map(scored.known_words.__getitem__, order)), int(leaders(scores).sum())
    guard = _guard(scored, text, tied, known_words[0])
    return Decision(
        "copied" if guard == "copied" else "unsure" if guard or scored.statistics else "author",
        guard or "ranked",
        tuple(map(scored.authors.__getitem__, order)),
        scores,
        text.words,
        known_words,
        tied,
        None if shares is None else shares[number].take(order),
        kinds=scored.kinds,
        references=scored.scores.shape[1] - len(order),
    )


def _guard(scored: Scored, text: Asked, tied: int, known_words: int) -> Reason | None:
    """The first reason to name nobody, whatever the scores. `known_words` are the leader's."""
    case, is_alone = scored.statistics, scored.scores.shape[1] == 1
    guards: dict[Reason, bool] = {
        "copied": text.is_copied,
        "no-rival": is_alone and case is None,
        "foreign": text.is_foreign,
        "tie": tied > 1,
        "short-text": text.words < LEAST_WORDS,
        "no-comparison": is_alone and case is not None and not (case.has_background or case.style),
        "little-known": case is not None and known_words < LEAST_KNOWN,
    }
    return next((reason for reason, holds in guards.items() if holds), None)


def _weighed(ranking: Decision, ratios: Floats, found: Floats, *, is_likely: bool) -> Decision:
    """From the candidates' ratios and chances."""
    ratio = min(max(float(ratios.sum()) / len(ratios), 1 / _MOST_RATIO), _MOST_RATIO)
    outcome: Outcome
    if len(ratios) == 1:
        is_named = ratio >= _LEAST_SUPPORT and is_likely
        outcome = "author" if is_named else "none" if ratio <= _MOST_OPPOSITION else "unsure"
        return replace(ranking, outcome=outcome, reason="likelihood-ratio", chances=found, likelihood_ratio=ratio)
    is_excluded = 1 / ratio >= _enough_to_exclude(ranking.words, len(ratios))
    outcome = "author" if is_likely else "none" if is_excluded else "unsure"
    return replace(ranking, outcome=outcome, reason="probability", chances=found)


def _enough_to_exclude(words: int, candidates: int) -> float:
    """A short text is often untypical of its writer, and a long list is seldom incomplete."""
    return float(5 * (max(2000 / words, 1) * max(candidates / 10, 1)) ** 0.6)
