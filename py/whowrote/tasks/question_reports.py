"""The files made from a comparison, a class or a set of accounts: their reports and their tables."""

from collections.abc import Mapping, Sequence

from whowrote.ingest.naming import folded
from whowrote.methods import method_named
from whowrote.present import question_tables
from whowrote.present.classes import no_such_submission, several_submissions
from whowrote.present.report import questions as reports
from whowrote.study.study import Study
from whowrote.tasks.check import check, checked_student
from whowrote.tasks.compare import compare
from whowrote.tasks.link import link
from whowrote.text.corpus import Text


def comparison_report(study: Study) -> str:
    result = compare(study)
    sides = {result.first: study.corpus.texts, result.second: study.questioned}
    return reports.comparison_written(result, _provenance(study, {**sides, reports.REFERENCE: study.corpus.comparison}))


def class_report(study: Study, excerpts: bool = True) -> str:
    texts = {reports.SUBMISSIONS: study.questioned, reports.EARLIER: study.corpus.texts}
    return reports.class_written(check(study), _provenance(study, texts), excerpts=excerpts)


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


def linkage_report(study: Study) -> str:
    return reports.linkage_written(link(study), _provenance(study, {reports.ACCOUNTS: study.corpus.texts}))


def comparison_csv(study: Study) -> str:
    return question_tables.comparison_csv(compare(study))


def class_csv(study: Study) -> str:
    return question_tables.class_csv(check(study))


def linkage_csv(study: Study) -> str:
    return question_tables.linkage_csv(link(study))


def _provenance(study: Study, texts: Mapping[str, Sequence[Text]]) -> reports.Provenance:
    settings = study.by_default_method().settings
    return reports.Provenance(method_named(settings.method).info, settings, texts)
