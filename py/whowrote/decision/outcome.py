"""From scores to an outcome: the guards first, then the thresholds."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Literal

import numpy as np

from whowrote.decision.calibration import PRIOR, calibration, is_fair
from whowrote.decision.case import CaseStatistics
from whowrote.decision.ranking import leaders, nearest_first
from whowrote.maths.arrays import Floats
from whowrote.results.attribution import Outcome

LEAST_WORDS = 50
LEAST_KNOWN = 400
_MOST_RATIO = 1000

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

    A method without `statistics` only ranks. `is_of_another_genre` takes a candidate's number.
    """

    authors: tuple[str, ...]
    scores: Floats
    words: int
    known_words: tuple[int, ...]
    is_copied: bool = False
    is_foreign: bool = False
    statistics: CaseStatistics | None = None
    is_of_another_genre: Callable[[int], bool] = lambda _: False


@dataclass(frozen=True, eq=False)
class Decision:
    """The candidates come best first, in `authors` and in every array. The first `tied` have the same score.

    `shares` assume that a candidate wrote the text, and `chances` allow for someone else.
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
    has_background: bool = False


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
    if case:
        (shares,) = calibration(case.has_background).shares(case, scores[None], np.array([float(scored.words)]))
        decision = replace(decision, shares=shares[order], has_background=case.has_background)
    if guard := _guard(scored, decision):
        return replace(decision, outcome="copied" if guard == "copied" else "unsure", reason=guard)
    return _weighed(scored, case, decision, order) if case else replace(decision, outcome="author")


def _guard(scored: Scored, ranking: Decision) -> Reason | None:
    """The first reason to name nobody, whatever the scores."""
    case, is_alone = scored.statistics, len(scored.scores) == 1
    guards: dict[Reason, bool] = {
        "copied": scored.is_copied,
        "no-rival": is_alone and case is None,
        "foreign": scored.is_foreign,
        "tie": ranking.tied > 1,
        "short-text": scored.words < LEAST_WORDS,
        "no-comparison": is_alone and case is not None and not is_fair(case),
        "little-known": case is not None and ranking.known_words[0] < LEAST_KNOWN,
    }
    return next((reason for reason, holds in guards.items() if holds), None)


def _weighed(scored: Scored, case: CaseStatistics, ranking: Decision, order: list[int]) -> Decision:
    model, scores, words = calibration(case.has_background), scored.scores[None], np.array([float(scored.words)])
    chances = (model.presences(case, scores, words) * model.shares(case, scores, words)[0])[order]
    is_likely = chances.max() >= model.thresholds(case, words)[0]
    if is_likely and scored.is_of_another_genre(order[0]):
        return replace(ranking, reason="another-genre")
    ratio = _ratio(float(chances.sum()), PRIOR * len(order) / len(scored.scores))
    outcome: Outcome
    if len(order) == 1:
        outcome = "author" if ratio >= 3 and is_likely else "none" if ratio <= 0.1 else "unsure"
        return replace(ranking, outcome=outcome, reason="likelihood-ratio", chances=chances, likelihood_ratio=ratio)
    is_excluded = 1 / ratio >= _enough_to_exclude(scored.words, len(order))
    outcome = "author" if is_likely else "none" if is_excluded else "unsure"
    return replace(ranking, outcome=outcome, reason="probability", chances=chances)


def _ratio(after: float, before: float) -> float:
    """How much the text has multiplied the odds."""
    return min(max(after / max(1 - after, 1e-9) * (1 - before) / before, 1 / _MOST_RATIO), _MOST_RATIO)


def _enough_to_exclude(words: int, candidates: int) -> float:
    """A short text is often untypical of its writer, and a long list is seldom incomplete."""
    return float(2.5 * (max(2000 / words, 1) * max(candidates / 10, 1)) ** 0.6)
