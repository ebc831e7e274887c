"""Same writer? Check a class, and link accounts. Each also takes a project file alone.

`options` are `exclude`, `leave_out`, `layout` and the settings, as for `load`.
"""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from whowrote.api.roles import load_accounts, load_class, load_sides
from whowrote.api.sources import Sources
from whowrote.results.accounts import Linkage
from whowrote.results.classes import ClassCheck
from whowrote.results.comparison import Comparison
from whowrote.study.study import Study
from whowrote.tasks.check import check as check_class
from whowrote.tasks.compare import compare as compare_sides
from whowrote.tasks.link import link as link_accounts


def compare(
    first: Sources | Study, second: Sources | None = None, *, reference: Sources | None = None, **options: Any
) -> Comparison:
    """Are these by one person? Each side is a text or several. `reference` holds other writers of their kind."""
    study = load_sides(first, second, reference=reference, **options)
    result = compare_sides(study)
    return replace(result, findings=study.findings + result.findings)


def check(
    earlier: Sources | Study,
    submissions: Sources | None = None,
    *,
    names: Mapping[str, str] | None = None,
    **options: Any,
) -> ClassCheck:
    """Each submission against its student's earlier work. `names` maps names on submissions to students'."""
    study = load_class(earlier, submissions, names=names, **options)
    result = check_class(study)
    return replace(result, findings=study.findings + result.findings)


def link(texts: Sources | Study, **options: Any) -> Linkage:
    """Which of the texts' authors are one person? A text with no author is an account of its own."""
    study = load_accounts(texts, **options)
    result = link_accounts(study)
    return replace(result, findings=study.findings + result.findings)


def compare_report(first: Sources | Study, second: Sources | None = None, **options: Any) -> str:
    """The comparison as one HTML page, to be saved as UTF-8."""
    from whowrote.tasks.question_reports import comparison_report  # only when asked for, to keep start-up short

    return comparison_report(load_sides(first, second, **options))


def check_report(
    earlier: Sources | Study,
    submissions: Sources | None = None,
    *,
    student: str | None = None,
    excerpts: bool = True,
    **options: Any,
) -> str:
    """The class as one HTML page, or one `student`, by their name or their file's, with no classmate named."""
    from whowrote.tasks.question_reports import class_report, place_of, student_report

    study = load_class(earlier, submissions, **options)
    return class_report(study, excerpts) if student is None else student_report(study, place_of(study, student))


def link_report(texts: Sources | Study, **options: Any) -> str:
    """The groups and the strongest pairs as one HTML page."""
    from whowrote.tasks.question_reports import linkage_report

    return linkage_report(load_accounts(texts, **options))
