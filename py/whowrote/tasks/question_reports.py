"""The files made from a comparison, a class or a set of accounts: their reports and their tables."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from whowrote.ingest.naming import folded
from whowrote.methods import method_named
from whowrote.present import question_tables
from whowrote.present.classes import no_such_submission, several_submissions
from whowrote.present.report import questions as reports
from whowrote.results.accounts import Linkage
from whowrote.results.attribution import Finding
from whowrote.results.classes import ClassCheck
from whowrote.results.comparison import Comparison
from whowrote.study.study import Study
from whowrote.tasks.check import check, checked_student
from whowrote.tasks.compare import compare
from whowrote.tasks.link import link
from whowrote.text.corpus import Text


def comparison_report(study: Study, skipped: Sequence[Finding] = ()) -> str:
    result = _with_all_findings(compare(study), study, skipped)
    sides = {result.first: study.corpus.texts, result.second: study.questioned}
    return reports.comparison_written(result, _provenance(study, {**sides, reports.REFERENCE: study.corpus.comparison}))


def class_report(study: Study, excerpts: bool = True, skipped: Sequence[Finding] = ()) -> str:
    texts = {reports.SUBMISSIONS: study.questioned, reports.EARLIER: study.corpus.texts}
    result = _with_all_findings(check(study), study, skipped)
    return reports.class_written(result, _provenance(study, texts), excerpts=excerpts)


def student_report(study: Study, place: int) -> str:
    """It names no classmate, and quotes no passage."""
    result = checked_student(study, place)
    (row,) = (row for row in check(study).results if row.place == place)
    earlier = study.corpus.by_author[row.student] if row.student else []
    texts = {result.second: [study.questioned[place]], result.first: earlier}
    return reports.student_written(row.student or row.claimed, result, _provenance(study, texts))


def place_of(study: Study, name: str) -> int:
    """Of the one submission that has this name, or whose student has."""
    rows = [
        row for row in check(study).results if folded(name) in map(folded, (row.name, row.claimed, row.student or ""))
    ]
    if len(rows) != 1:
        raise several_submissions(name, [row.name for row in rows]) if rows else no_such_submission(name)
    return rows[0].place


def linkage_report(study: Study, skipped: Sequence[Finding] = ()) -> str:
    result = _with_all_findings(link(study), study, skipped)
    return reports.linkage_written(result, _provenance(study, {reports.ACCOUNTS: study.corpus.texts}))


def comparison_csv(study: Study) -> str:
    return question_tables.comparison_csv(compare(study))


def class_csv(study: Study) -> str:
    return question_tables.class_csv(check(study))


def linkage_csv(study: Study) -> str:
    return question_tables.linkage_csv(link(study))


def _with_all_findings[Result: (Comparison, ClassCheck, Linkage)](
    result: Result, study: Study, skipped: Sequence[Finding]
) -> Result:
    """Whoever is handed a report should know of the files that were not read. The page lists those itself."""
    return replace(result, findings=(*skipped, *study.findings, *result.findings))


def _provenance(study: Study, texts: Mapping[str, Sequence[Text]]) -> reports.Provenance:
    settings = study.by_default_method().settings
    return reports.Provenance(method_named(settings.method).info, settings, texts)
