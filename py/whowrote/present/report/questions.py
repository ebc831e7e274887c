"""The reports on two sides, on one student, on a class and on a set of accounts."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from whowrote.present.accounts import linkage_view
from whowrote.present.classes import class_view, student_view
from whowrote.present.comparison import ComparisonView, StandingView, comparison_view
from whowrote.present.display import Table
from whowrote.present.report.answers import scale
from whowrote.present.report.frame import framed
from whowrote.present.report.heatmaps import side_by_side
from whowrote.present.report.markup import Content, bullets, drawn, named, tag
from whowrote.present.report.methods import HOW_CHECKED, HOW_COMPARED, HOW_LINKED, described
from whowrote.present.report.record import listed_texts, settings_record
from whowrote.results.accounts import Linkage
from whowrote.results.attribution import Finding, MethodInfo
from whowrote.results.classes import ClassCheck
from whowrote.results.comparison import Comparison
from whowrote.settings import Settings
from whowrote.text.corpus import Text

REFERENCE, SUBMISSIONS, EARLIER, ACCOUNTS = "Reference texts", "Submissions", "Earlier work", "The accounts’ texts"
_PAIRS_SHOWN = 50


@dataclass(frozen=True)
class Provenance:
    """What someone needs to repeat the analysis. `texts` has them under their headings."""

    method: MethodInfo
    settings: Settings
    texts: Mapping[str, Sequence[Text]]


def comparison_written(result: Comparison, provenance: Provenance) -> str:
    title = f"Are {result.first} and {result.second} by one person?"
    heading = ["Are ", named(result.first), " and ", named(result.second), " by one person?"]
    return framed(
        title, [tag("h1", heading), _two_sides(result, comparison_view(result)), _end(HOW_COMPARED, provenance)]
    )


def student_written(student: str, result: Comparison, provenance: Provenance) -> str:
    heading = tag("h1", named(student), "’s submission beside their earlier work")
    body = [heading, _two_sides(result, student_view(result)), _end(HOW_CHECKED, provenance)]
    return framed(f"{student}’s submission", body)


def class_written(result: ClassCheck, provenance: Provenance, *, excerpts: bool) -> str:
    view, title = class_view(result), "A class’s submissions beside their earlier work"
    passages, findings = view.passages, result.findings
    if not excerpts:
        passages = replace(passages, columns=passages.columns[:-1])
        findings = tuple(finding for finding in findings if finding.code != "assignment-wording")
    body = [
        tag("h1", title),
        tag("p", "This report names the whole class. To show a student their own result, make a report on them alone."),
        _answer(result.headline, result.sentence),
        _limits(findings, view.cautions),
        map(_section, (view.table, passages, view.one_hand)),
    ]
    return framed(title, [body, _end(HOW_CHECKED, provenance)])


def linkage_written(result: Linkage, provenance: Provenance) -> str:
    shown = max(_PAIRS_SHOWN, sum(pair.likelihood_ratio >= result.threshold for pair in result.pairs))
    view, title = linkage_view(replace(result, pairs=result.pairs[:shown])), "Which accounts are one person?"
    body = [
        tag("h1", title),
        _answer(result.headline, result.sentence),
        _limits(result.findings, view.cautions),
        _section(view.groups) if result.groups else None,
        _section(view.table),
    ]
    return framed(title, [body, _end(HOW_LINKED, provenance)])


def _two_sides(result: Comparison, view: ComparisonView) -> Content:
    habits = [(tag("h3", table.title), drawn(table, {})) for table in (view.shared, view.parting)]
    maps = result.transitions and view.transitions and side_by_side(result.transitions, view.transitions)
    return [
        tag("p", "This report compares ", named(view.lengths), "."),
        _answer(result.headline, result.sentence, result.advice),
        scale(view.scale) if view.scale else None,
        _standing(view.standing) if view.standing else None,
        _limits(result.findings, view.cautions),
        [tag("h2", "Habits"), tag("p.note", view.habits_note), habits] if view.scale else None,
        [tag("h2", "Which character follows which"), maps] if maps else None,
    ]


def _standing(view: StandingView) -> Content:
    def row(label: str, heights: Sequence[float]) -> Content:
        bars = (
            tag("span", title=one.label, style=f"width:{one.end - one.start:.2%};height:{height:.0%}")
            for one, height in zip(view.bins, heights, strict=True)
        )
        return [tag("div.standing", bars, tag("i", style=f"left:{view.place:.2%}")), tag("p.note", label)]

    same, different = [one.same for one in view.bins], [one.different for one in view.bins]
    return [tag("p", view.caption), row(view.same_label, same), row(view.different_label, different)]


def _answer(headline: str, sentence: str, advice: Sequence[str] = ()) -> Content:
    return [
        tag("h2", "The answer"),
        tag("div.answer", tag("p.headline", headline), tag("p.lead", sentence), bullets(advice)),
    ]


def _limits(findings: Sequence[Finding], cautions: Sequence[str]) -> Content:
    messages = bullets(finding.message for finding in findings)
    return [tag("h2", "Findings and limits"), messages, tag("div.limits", bullets(cautions))]


def _section(table: Table) -> Content:
    return [tag("h2", table.title), drawn(table, {})]


def _end(how: str, provenance: Provenance) -> Content:
    return [
        tag("h2", "Method"),
        tag("p", how),
        described([provenance.method], None),
        tag("h2", "Settings and version"),
        settings_record(provenance.settings),
        tag("h2", "The texts"),
        listed_texts(provenance.texts),
    ]
