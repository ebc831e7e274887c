"""The answers: one in full, many as a table, and what each method says."""

from collections.abc import Sequence

from whowrote.present.report.markup import Content, Html, bullets, figure, named, percent, table, tag
from whowrote.present.wording import chance, counted
from whowrote.results.attribution import Answer, Candidate, MethodInfo, Overlap, Rate
from whowrote.results.opinions import Opinion, Opinions

_MOST_CANDIDATES = 10
_MOST_SCORES = 3


def answer_in_full(answer: Answer, method: MethodInfo, *, excerpts: bool) -> Content:
    ratio = answer.likelihood_ratio
    verdict = [tag("p.headline", answer.headline), tag("p", answer.sentence), bullets(answer.advice)]
    return [
        tag(f"div.answer.{answer.outcome}", verdict),
        tag("p", _error_sentence(answer.error_rate)),
        None if ratio is None else tag("p", f"The likelihood ratio for this author against another is {_odds(ratio)}."),
        bullets(_overlap(overlap, excerpts) for overlap in answer.overlaps),
        _candidates(answer.candidates, method),
    ]


def answers_table(answers: Sequence[Answer], linked: int) -> Content:
    """The first `linked` rows lead to their own sections."""
    rows = (
        [
            tag("a", named(answer.name), href=f"#text-{number}") if number <= linked else named(answer.name),
            f"{answer.words:,}",
            [tag("b", answer.headline), None if number <= linked else tag("div.note", answer.sentence)],
            _nearest(answer),
            _error_figures(answer.error_rate) if answer.error_rate else "not measured",
        ]
        for number, answer in enumerate(answers, 1)
    )
    note = (
        "The error rate is the share of known passages of about that length, held out work by work, whose own author "
        "did not rank first, with its 95% interval. A percentage beside a name assumes that a candidate wrote the text."
    )
    rest = f" Only the first {linked} texts are set out in full below; for another, make a report on it alone."
    header = ("Text", "Words", "Answer", "Nearest", "Error rate")
    return [tag("p.note", note, rest * (len(answers) > linked)), table(header, rows, numbers=(1,))]


def opinions_table(result: Opinions) -> Content:
    rows = ([[one.method.title, tag("div.note", one.method.score_label)], *_said(one)] for one in result.opinions)
    return [tag("p", result.sentence), table(("Method", "Says", "Best scores"), rows)]


def _nearest(answer: Answer) -> Content:
    """A lone candidate's probability is always 1, so its likelihood ratio stands in its place."""
    if len(answer.candidates) > 1:
        return [tag("div", named(one.author), " ", _standing(one)) for one in answer.candidates[:2]]
    ratio = answer.likelihood_ratio
    note = None if ratio is None else tag("div.note", f"likelihood ratio {_odds(ratio)}")
    return [(named(one.author) for one in answer.candidates), note]


def _odds(ratio: float) -> str:
    times = f"{float(f'{max(ratio, 1 / ratio):.2g}'):,g}"
    return f"{times} to 1" if ratio >= 1 else f"1 to {times}"


def _said(opinion: Opinion) -> list[Content]:
    if not opinion.candidates:
        return [tag("span.note", opinion.summary), None]
    best = opinion.candidates[:_MOST_SCORES]
    return [opinion.summary, [tag("span.score", named(one.author), " ", _score(one)) for one in best]]


def _candidates(candidates: Sequence[Candidate], method: MethodInfo) -> Content:
    """A lone candidate gets no table, since its bar is full whoever wrote the text."""
    if len(candidates) < 2:
        return None
    calibrated = candidates[0].probability is not None
    rows = (
        [named(one.author), _bar(one.bar), _score(one), *([_standing(one)] if calibrated else [])]
        for one in candidates[:_MOST_CANDIDATES]
    )
    others = len(candidates) - _MOST_CANDIDATES
    notes = [
        f"Method: {method.title}.",
        " A probability assumes that one of the candidates wrote the text." * calibrated,
        f" Not shown: {counted(others, 'candidate')} with lower scores." * (others > 0),
    ]
    header = ["Candidate", "Likeness", method.score_label, *(["Probability"] if calibrated else [])]
    return [table(header, rows, numbers=(2, 3)), tag("p.note", notes)]


def _bar(length: float) -> Html:
    return tag("div.bar", tag("div", style=f"width:{length:.1%}"))


def _score(candidate: Candidate) -> str:
    return figure(candidate.score)


def _standing(candidate: Candidate) -> str:
    return _score(candidate) if candidate.probability is None else chance(candidate.probability).replace(" ", "\u00a0")


def _error_figures(rate: Rate) -> Content:
    return [percent(rate.share), tag("div.note", f"{percent(rate.low)}\u00a0to\u00a0{percent(rate.high)}")]


def _error_sentence(rate: Rate | None) -> Content:
    if rate is None:
        return [tag("b", "Error rate: "), "none could be measured on these known texts."]
    interval = f", with a 95% interval of {percent(rate.low)} to {percent(rate.high)}."
    return [tag("b", f"Error rate: {percent(rate.share)}"), interval]


def _overlap(overlap: Overlap, excerpts: bool) -> Content:
    return [
        f"It shares {counted(overlap.words, 'word')} ({percent(overlap.share)}) with ",
        [named(overlap.title), ", by ", named(overlap.author)],
        [": ", tag("q", named(overlap.excerpt))] if excerpts else ".",
    ]
