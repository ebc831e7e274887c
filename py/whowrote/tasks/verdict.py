"""From scores to an outcome, and the words for it."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

import numpy as np

from whowrote.decision.calibration import PRIOR, is_fair
from whowrote.decision.ranking import leaders, nearest_first, ranked
from whowrote.maths.arrays import Floats
from whowrote.methods.habits.genre_check import is_of_another_kind
from whowrote.methods.habits.model import Habits
from whowrote.present.wording import chance, counted, listed, roughly
from whowrote.results.attribution import Candidate, MethodInfo, Outcome
from whowrote.tasks.findings import ENOUGH_KNOWN
from whowrote.text.corpus import Corpus, Text
from whowrote.text.languages import foreign

LEAST_WORDS = 50
LEAST_KNOWN = 400
_LONG_ENOUGH = 2500
_MOST_RATIO = 1000
_STRENGTHS = ((3, "hardly any"), (10, "weak"), (100, "moderate"), (np.inf, "fairly strong"))


@dataclass(frozen=True)
class Verdict:
    outcome: Outcome
    headline: str
    sentence: str
    candidates: tuple[Candidate, ...]
    advice: tuple[str, ...] = ()
    likelihood_ratio: float | None = None


def uncalibrated(corpus: Corpus, text: Text, scores: Floats, method: MethodInfo) -> Verdict:
    candidates = ranked(corpus.authors, scores)
    best = candidates[0].author
    if len(candidates) == 1:
        sentence = f"{method.title} only ranks authors, and {best} has no rival here."
        return Verdict(
            "unsure", "Can’t tell", sentence, candidates, ("Add another author, or use the default method.",)
        )
    if obstacle := _obstacle(corpus, text, scores, candidates):
        return obstacle
    sentence = (
        f"By {method.title}, this text is most like {best}. The method names the nearest author even when none of "
        "them wrote it, and gives no probability."
    )
    return Verdict("author", f"Most like {best}", sentence, candidates, (method.caveat,) if method.caveat else ())


def calibrated(corpus: Corpus, text: Text, model: Habits) -> Verdict:
    scores = model.class_scores(text)
    case, count, words = model.case_statistics, len(corpus.authors), np.array([float(text.words)])
    (shares,) = model.calibration.shares(case, scores[None, :count], words)
    candidates = tuple(
        Candidate(corpus.authors[number], float(scores[number]), float(shares[number]), float(shares[number]))
        for number in nearest_first(corpus.authors, scores[:count])
    )
    if obstacle := _obstacle(corpus, text, scores[:count], candidates):
        return obstacle
    best = candidates[0]
    if len(scores) == 1 and not is_fair(case):
        return _nothing_to_compare(candidates, has_background=case.has_background)

    if (known := sum(work.words for work in corpus.by_author[best.author])) < LEAST_KNOWN:
        return _too_little_known(corpus, text, candidates, known)

    (presence,) = model.calibration.presences(case, scores[None], words)
    chances = presence * model.calibration.shares(case, scores[None], words)[0, :count]
    (bar,) = model.calibration.thresholds(case, words)
    ratio = _ratio(float(chances.sum()), PRIOR * count / len(scores))
    advice = tuple(_advice(corpus, text, candidates))
    if chances.max() >= bar and is_of_another_kind(model, text, corpus.authors.index(best.author)):
        sentence = (
            f"The text is nearest to {best.author}, but it has a marked manner that their known texts lack. "
            "It is probably of another kind, and then nearness says little."
        )
        return Verdict("unsure", _leaning(candidates), sentence, candidates, ("Give known texts of its kind.",))
    if count == 1:
        return _one_author(candidates, ratio, chances[0] >= bar, advice)
    given = f"If one of these {count:,} authors wrote it, the chance that it was {best.author} is "
    given += chance(shares.max())
    if chances.max() >= bar:
        sentence = f"{given}; allowing for someone else, {chance(chances.max())}."
        return Verdict("author", f"Most like {best.author}", sentence, candidates)
    if 1 / ratio >= _enough_to_exclude(text.words, count):
        sentence = f"The text is less like these authors than their own works would be. {best.author} is the nearest."
        return Verdict("none", "None of these", sentence, candidates, _NONE_ADVICE)
    doubt = ", but it may well be by someone else" if shares.max() >= 0.8 else ", which is too little to name anyone"
    return Verdict("unsure", _leaning(candidates), f"{given}{doubt}.", candidates, advice)


def _ratio(after: float, before: float) -> float:
    """How much the text has multiplied the odds."""
    return min(max(after / max(1 - after, 1e-9) * (1 - before) / before, 1 / _MOST_RATIO), _MOST_RATIO)


def _enough_to_exclude(words: int, candidates: int) -> float:
    """A short text is often untypical of its writer, and a long list is seldom incomplete."""
    return float(2.5 * (max(2000 / words, 1) * max(candidates / 10, 1)) ** 0.6)


def _too_little_known(corpus: Corpus, text: Text, candidates: tuple[Candidate, ...], known: int) -> Verdict:
    author = candidates[0].author
    sentence = (
        f"The text is nearest to {author}, but {counted(known, 'known word')} show too little of a writer’s habits."
    )
    return Verdict("unsure", _leaning(candidates), sentence, candidates, tuple(_advice(corpus, text, candidates)))


def _leaning(candidates: tuple[Candidate, ...]) -> str:
    return f"Can’t tell: leans to {candidates[0].author}" if len(candidates) > 1 else "Can’t tell"


_NONE_ADVICE = (
    "Another genre, period or editor can have the same effect. Add known texts of this kind, or other candidates.",
)


def _obstacle(corpus: Corpus, text: Text, scores: Floats, candidates: tuple[Candidate, ...]) -> Verdict | None:
    """A reason to name nobody, whatever the scores."""
    tied = [candidate.author for candidate in candidates[: int(leaders(scores).sum())]]
    if foreign(text, corpus):
        sentence = "The text seems to be in another language than the known texts, so its scores mean little."
        return Verdict("unsure", "Can’t tell", sentence, candidates, ("Give known texts in its language.",))
    if len(tied) > 1:
        remedy = "Give each author texts of their own, with words that this text has too."
        return Verdict("unsure", "Can’t tell: a tie", f"It is a tie between {listed(tied)}.", candidates, (remedy,))
    if text.words < LEAST_WORDS:
        sentence = f"Fewer than {LEAST_WORDS} words show too little of a writer’s habits to name anyone."
        return Verdict("unsure", _leaning(candidates), sentence, candidates, ("Give a longer text.",))
    return None


def _nothing_to_compare(candidates: tuple[Candidate, ...], *, has_background: bool) -> Verdict:
    author = candidates[0].author
    cause = (
        f"Our reference authors are old novelists, and {author}’s texts are too unlike theirs, or too short to check."
        if has_background
        else "There are no built-in reference authors for these texts’ language."
    )
    sentence = f"With one candidate, the question is whether {author} fits better than others would. {cause}"
    advice = "Add texts of the same kind by other people, five or more if you can, as reference authors."
    return Verdict("unsure", "Can’t tell without texts to compare", sentence, candidates, (advice,))


def _one_author(candidates: tuple[Candidate, ...], ratio: float, clears_bar: bool, advice: tuple[str, ...]) -> Verdict:
    author = candidates[0].author
    times = max(ratio, 1 / ratio)
    strength = next(words for limit, words in _STRENGTHS if times < limit)
    sides = (author, "someone else") if ratio >= 1 else ("someone else", author)
    sentence = (
        f"This style is about {roughly(times)} times as likely if {sides[0]} wrote the text as if "
        f"{sides[1]} did: {strength} support for {sides[0]}."
    )
    verdict = Verdict("unsure", "Can’t tell", sentence, candidates, advice, ratio)
    if ratio >= 3 and clears_bar:
        return replace(verdict, outcome="author", headline=f"Like {author}", advice=())
    if ratio <= 0.1:
        return replace(verdict, outcome="none", headline=f"Unlike {author}", advice=_NONE_ADVICE)
    return verdict


def _advice(corpus: Corpus, text: Text, candidates: tuple[Candidate, ...]) -> Iterator[str]:
    if text.words < _LONG_ENOUGH:
        yield f"A longer text would help: this one has {text.words:,} words, and answers firm up near {_LONG_ENOUGH:,}."
    nearest = {candidate.author: corpus.by_author[candidate.author] for candidate in candidates[:2]}
    thin = [
        author
        for author, works in nearest.items()
        if len(works) < 4 or sum(work.words for work in works) < 5 * ENOUGH_KNOWN
    ]
    if thin:
        yield f"More works by {listed(thin)} would help, on other subjects and of the same kind as this text."
    else:
        yield "Known texts closer to this one in kind and date would help. If two people wrote it, try it in parts."
