"""What is shown of an attribution."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from whowrote.present import rounding
from whowrote.present.display import NOTHING, Bar, Column, Table, names, numbers
from whowrote.present.ratio import RatioScale, odds, ratio_scale, strength
from whowrote.present.rounding import chance, interval, percent, whole
from whowrote.present.verdict import REFERENCE_ADVICE
from whowrote.present.wording import SOMEONE_ELSE, capitalised, counted, listed, whose
from whowrote.results.attribution import Answer, Attribution, Candidate, MethodInfo, Outcome, Overlap

CAUTION = "Style is evidence, not proof. It must not be the only ground for accusing anyone."
_MOST_BARS = 6
_MOST_SCORES = 25
_MOST_GROUPS = 3
_OUTCOMES: dict[Outcome, str] = {"none": "like none of the known authors", "unsure": "undecided", "copied": "copied"}


@dataclass(frozen=True)
class AnswerView:
    """`overlaps` introduce the answer's excerpts. Raw `scores` are for those who open the details."""

    length: str
    overlaps: tuple[str, ...]
    scale: RatioScale | None
    bars: tuple[Bar, ...]
    caption: str
    scores: Table | None
    invites_reference: bool


@dataclass(frozen=True)
class AttributionView:
    """Several answers have a summary and a table, with a row for each."""

    summary: str | None
    table: Table | None
    answers: tuple[AnswerView, ...]


def attribution_view(result: Attribution) -> AttributionView:
    answers = result.results
    views = tuple(_answer_view(answer, result.method) for answer in answers)
    if len(answers) == 1:
        return AttributionView(None, None, views)
    return AttributionView(_summary(answers), _table(answers), views)


def stated_probability(answer: Answer, candidate: Candidate) -> float | None:
    """The chance if a candidate wrote the text, where the answer stands by it. A lone candidate's is always 1."""
    return candidate.probability if candidate.chance is not None and len(answer.candidates) > 1 else None


def ranks(candidates: Sequence[Candidate]) -> list[int]:
    """Those who tie share a rank."""
    first_with: dict[str, int] = {}
    return [first_with.setdefault(f"{one.score:z.9g}", rank) for rank, one in enumerate(candidates, 1)]


def _answer_view(answer: Answer, method: MethodInfo) -> AnswerView:
    ratio, has_rivals = answer.likelihood_ratio, len(answer.candidates) > 1
    scores = _scores(answer, method) if has_rivals else None
    return AnswerView(
        counted(answer.words, "word"),
        tuple(_overlap(overlap, is_scored=answer.outcome == "copied") for overlap in answer.overlaps),
        None if ratio is None else ratio_scale(ratio, answer.candidates[0].author, SOMEONE_ELSE),
        _bars(answer) if has_rivals else (),
        _caption(answer, method) if has_rivals else "",
        scores,
        REFERENCE_ADVICE in answer.advice,
    )


def _has_chances(answer: Answer) -> bool:
    return len(answer.candidates) > 1 and answer.candidates[0].chance is not None


def _bars(answer: Answer) -> tuple[Bar, ...]:
    shown = answer.candidates[:_MOST_BARS]
    if _has_chances(answer):
        stranger = max(1 - sum(one.chance or 0 for one in answer.candidates), 0)
        bars = (Bar(one.author, one.chance or 0, chance(one.chance or 0), one.author) for one in shown)
        return (*bars, Bar(capitalised(SOMEONE_ELSE), stranger, chance(stranger)))
    # Where nobody is named, a long bar in an author's colour would name them all the same.
    is_named = answer.outcome == "author"
    scores = rounding.scores([one.score for one in shown])
    return tuple(
        Bar(one.author, one.bar, f"score {score}", one.author if is_named else None)
        for one, score in zip(shown, scores, strict=True)
    )


def _caption(answer: Answer, method: MethodInfo) -> str:
    count = len(answer.candidates)
    part = f"The nearest {_MOST_BARS} of {count:,}. " * (count > _MOST_BARS)
    if _has_chances(answer):
        return f"{part}The chance that each wrote it."
    if answer.outcome == "copied":
        return f"{part}The copied words count here, so these scores say little."
    if answer.outcome != "author":
        return f"{part}A ranking only: someone is nearest whoever wrote it."
    return f"{part}{method.title}: {method.score_label[0].lower()}{method.score_label[1:]}."


def _scores(answer: Answer, method: MethodInfo) -> Table:
    shown = answer.candidates[:_MOST_SCORES]
    scores = [one.score for one in shown]
    columns = [
        names("Author", (one.author for one in shown), "author"),
        numbers(method.score_label, scores, rounding.scores(scores)),
    ]
    if _has_chances(answer):
        columns += [
            numbers("Chance", (one.chance for one in shown), chance),
            numbers("If a candidate wrote it", (stated_probability(answer, one) for one in shown), chance),
        ]
    rest = len(answer.candidates) - len(shown)
    note = f" The CSV of the results has the other {counted(rest, 'candidate')}." * (rest > 0)
    return Table(f"Candidates for {answer.name}", tuple(columns), f"Method: {method.title}.{note}")


def _overlap(overlap: Overlap, *, is_scored: bool) -> str:
    shared = f"{counted(overlap.words, 'word')} ({percent(overlap.share)})"
    return (
        f"{shared} also stand in {whose(overlap.title, overlap.author)}{'' if is_scored else ', and were not scored'}"
    )


def _summary(answers: Sequence[Answer]) -> str:
    is_few = len({answer.verdict for answer in answers if answer.verdict}) <= _MOST_GROUPS

    def described(answer: Answer) -> str:
        return _OUTCOMES.get(answer.outcome) or (f"most like {answer.verdict}" if is_few else "attributed to an author")

    groups = Counter(map(described, answers)).most_common()
    if len(groups) == 1:
        return f"{'Both' if len(answers) == 2 else f'All {len(answers):,}'} texts are {groups[0][0]}"
    parts = [f"{count:,} {'is' if count == 1 else 'are'} {words}" for words, count in groups]
    return f"Of {len(answers):,} texts, {listed(parts, most=len(parts))}"


def _table(answers: Sequence[Answer]) -> Table:
    columns = [names("Text", (one.name for one in answers)), names("Answer", (one.headline for one in answers))]
    notes = []
    if any(len(answer.candidates) > 1 for answer in answers):
        columns.append(names("Nearest", map(_nearest, answers), "author", minor=True))
    if any(map(_has_chances, answers)):
        chances = (one.candidates[0].chance if _has_chances(one) else None for one in answers)
        columns.append(numbers("Chance", chances, chance))
        notes.append("The chance that the nearest author wrote it allows for someone who is not a candidate.")
    if any(answer.likelihood_ratio is not None for answer in answers):
        ratios = [answer.likelihood_ratio for answer in answers]
        strengths = ("" if ratio is None else f"{strength(ratio)} support" for ratio in ratios)
        columns.append(numbers("Likelihood ratio", ratios, odds, notes=strengths))
    if any(answer.error_rate for answer in answers):
        columns.append(_error_rates(answers))
        notes.append("The error rate is that of first choices for held-out known passages, with its 95% interval.")
    columns.append(numbers("Words", (answer.words for answer in answers), whole, minor=True))
    return Table("Answers", tuple(columns), " ".join(notes))


def _nearest(answer: Answer) -> str | None:
    """Nobody leads in a tie, and a copy's scores say nothing of its style."""
    has_leader = answer.outcome != "copied" and ranks(answer.candidates[:2]) == [1, 2]
    return answer.candidates[0].author if has_leader else None


def _error_rates(answers: Sequence[Answer]) -> Column:
    rates = [answer.error_rate for answer in answers]
    texts = [f"{percent(rate.share)} ({interval(rate.low, rate.high)})" if rate else NOTHING for rate in rates]
    return numbers("Error rate", (rate.share if rate else None for rate in rates), texts, minor=True)
