"""From scores to an outcome: the guards first, then the thresholds."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Literal

import numpy as np

from whowrote.decision.calibration import calibration, chances
from whowrote.decision.case import CaseStatistics, Readings
from whowrote.decision.ranking import leaders, nearest_first
from whowrote.maths.arrays import Floats
from whowrote.results.attribution import Outcome

LEAST_WORDS = 50
LEAST_KNOWN = 100
_MOST_RATIO = 1000
_LEAST_SUPPORT, _MOST_OPPOSITION = 3, 0.1
_CLEAR_LEAD = 0.8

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


@dataclass(frozen=True, eq=False)
class Scored:
    """All that a decision may read. `scores` are the candidates', and then the user's reference authors'.

    A method without `statistics` and `readings` only ranks. `is_of_another_genre` takes a candidate's number.
    """

    authors: tuple[str, ...]
    scores: Floats
    words: int
    known_words: tuple[int, ...]
    is_copied: bool = False
    is_foreign: bool = False
    statistics: CaseStatistics | None = None
    readings: Readings | None = None
    kinds: tuple[str, ...] = ()
    is_of_another_genre: Callable[[int], bool] = lambda _: False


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


def decide(scored: Scored) -> Decision:
    case, scores = scored.statistics, scored.scores[: len(scored.authors)]
    order = nearest_first(scored.authors, scores)
    decision = Decision(
        "unsure",
        "ranked",
        tuple(scored.authors[number] for number in order),
        scores[order],
        scored.words,
        tuple(scored.known_words[number] for number in order),
        int(leaders(scores).sum()),
    )
    if case and scored.readings:
        (logs,) = calibration().log_shares(case, scored.readings, len(scores))
        references = len(scored.scores) - len(scores)
        decision = replace(decision, shares=np.exp(logs)[order], kinds=scored.kinds, references=references)
    if guard := _guard(scored, decision):
        return replace(decision, outcome="copied" if guard == "copied" else "unsure", reason=guard)
    return _weighed(scored, case, decision, order) if case else replace(decision, outcome="author")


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


def _guard(scored: Scored, ranking: Decision) -> Reason | None:
    """The first reason to name nobody, whatever the scores."""
    case, is_alone = scored.statistics, len(scored.scores) == 1
    guards: dict[Reason, bool] = {
        "copied": scored.is_copied,
        "no-rival": is_alone and case is None,
        "foreign": scored.is_foreign,
        "tie": ranking.tied > 1,
        "short-text": scored.words < LEAST_WORDS,
        "no-comparison": is_alone and case is not None and not (case.has_background or case.style),
        "little-known": case is not None and ranking.known_words[0] < LEAST_KNOWN,
    }
    return next((reason for reason, holds in guards.items() if holds), None)


def _weighed(scored: Scored, case: CaseStatistics, ranking: Decision, order: list[int]) -> Decision:
    assert scored.readings
    logs = calibration().log_ratios(case, scored.readings)
    found = chances(logs)[0, order]
    is_likely = found.max() >= calibration().thresholds(case, scored.readings)[0]
    ratio = min(max(float(np.exp(logs[0, order].clip(max=50)).mean()), 1 / _MOST_RATIO), _MOST_RATIO)
    if is_likely and scored.is_of_another_genre(order[0]):
        return replace(ranking, reason="another-genre")
    outcome: Outcome
    if len(order) == 1:
        is_named = ratio >= _LEAST_SUPPORT and is_likely
        outcome = "author" if is_named else "none" if ratio <= _MOST_OPPOSITION else "unsure"
        return replace(ranking, outcome=outcome, reason="likelihood-ratio", chances=found, likelihood_ratio=ratio)
    is_excluded = 1 / ratio >= _enough_to_exclude(scored.words, len(order))
    outcome = "author" if is_likely else "none" if is_excluded else "unsure"
    return replace(ranking, outcome=outcome, reason="probability", chances=found)


def _enough_to_exclude(words: int, candidates: int) -> float:
    """A short text is often untypical of its writer, and a long list is seldom incomplete."""
    return float(5 * (max(2000 / words, 1) * max(candidates / 10, 1)) ** 0.6)
