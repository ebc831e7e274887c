"""The answers: one in full, and many as a table."""

from collections.abc import Mapping, Sequence

from whowrote.present.answers import AnswerView
from whowrote.present.display import Bar, Table
from whowrote.present.palette import LIGHT, author_colours
from whowrote.present.ratio import RatioScale
from whowrote.present.report.dossier import Dossier
from whowrote.present.report.markup import Content, Html, bullets, cells_of, drawn, named, tag
from whowrote.results.attribution import Answer


def answer_in_full(dossier: Dossier, answer: Answer, view: AnswerView) -> Content:
    colours = author_colours(dossier.colour_order)
    verdict = [
        tag("p.headline", answer.headline),
        tag("p.lead", answer.lead),
        ([" ", tag("p.note", detail)] for detail in answer.details),
        bullets(answer.advice),
    ]
    overlaps = (
        [lead, [": ", tag("q", named(overlap.excerpt))] if dossier.excerpts else "."]
        for lead, overlap in zip(view.overlaps, answer.overlaps, strict=True)
    )
    return [
        tag(f"div.answer.{answer.outcome}", verdict),
        bullets(overlaps),
        scale(view.scale) if view.scale else None,
        [tag("div.bars", (_bar(bar, colours) for bar in view.bars)), tag("p.note", view.caption)]
        if view.bars
        else None,
        None
        if view.scores is None
        else tag("details.scores", tag("summary", "The scores"), drawn(view.scores, colours)),
    ]


def answers_table(table: Table, answers: Sequence[Answer], linked: int) -> Content:
    """The first `linked` rows lead to their own sections, and the others carry their sentence."""
    rows = cells_of(table, {})
    for number, (row, answer) in enumerate(zip(rows, answers, strict=True), 1):
        if number <= linked:
            row[0] = tag("a", row[0], href=f"#text-{number}")
        else:
            row[1] = [row[1], tag("div.note", answer.sentence)]
    rest = f"Only the first {linked} texts are set out in full below; for another, make a report on it alone."
    return [drawn(table, {}, rows), tag("p.note", rest) if len(answers) > linked else None]


def scale(ratio: RatioScale) -> Html:
    bands = (
        tag("span", band.label, style=f"width:{band.end - band.start:.2%};--depth:{abs(band.start + band.end - 1):.2f}")
        for band in ratio.bands
    )
    ticks = (tag("span", tick.label, style=f"left:{tick.place:.2%}") for tick in ratio.ticks)
    picture = [
        tag("p.ends", tag("span", "← ", named(ratio.against)), tag("span", named(ratio.towards), " →")),
        tag("div.bands", bands, tag("i", style=f"left:{ratio.place:.2%}")),
        tag("p.ticks", ticks),
    ]
    figure = tag("p", tag("b", f"Likelihood ratio: {ratio.figure}"), f", {ratio.support}.")
    return tag("div.ratio", figure, tag("div.scale", picture), tag("p.note", ratio.note))


def _bar(bar: Bar, colours: Mapping[str, str]) -> Html:
    fill = tag("div", style=f"width:{bar.length:.1%};background:{colours.get(bar.author or '', LIGHT.muted)}")
    return tag("div", tag("b", named(bar.label)), tag("div.bar", fill), tag("span", bar.note))
