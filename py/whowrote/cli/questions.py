"""whowrote compare, whowrote check and whowrote link"""

from argparse import ArgumentParser, ArgumentTypeError, Namespace, _SubParsersAction
from pathlib import Path
from typing import Any

from whowrote.api import questions
from whowrote.api.roles import load_accounts, load_class, load_sides
from whowrote.api.study import saved_settings
from whowrote.cli.options import add_reading, kinds_left_out, layout_from
from whowrote.cli.publishing import add_figure, add_methods, figure_of, methods_of
from whowrote.cli.settings import add_settings, settings_from
from whowrote.cli.tables import add_file, deliver
from whowrote.errors import WhowroteError
from whowrote.present import question_tables as tables, terminal
from whowrote.settings import LEVELLING

_OR_PROJECT = "; or a project file, alone"
_LAID_OUT = "a folder or zip of Author/work.ext or Author_Title.ext, a course download, a table, a chat or a mailbox"


def add_commands(subparsers: _SubParsersAction[ArgumentParser]) -> None:
    summary = "say whether two texts, or two sets of texts, are by one person"
    parser = subparsers.add_parser("compare", help=summary, description=summary)
    parser.add_argument("known", metavar="FIRST", type=Path, help="a file, folder or zip" + _OR_PROJECT)
    parser.add_argument("questioned", metavar="SECOND", type=Path, nargs="?", help="a file, folder or zip")
    parser.add_argument("--reference", metavar="PATH", type=Path, help="other writers of the same kind, by author")
    _add_common(parser, "the answer")
    add_figure(parser, "the ratio among those of other pairs")
    parser.set_defaults(run=_run_compare)

    summary = "check each submission against its student's earlier work"
    parser = subparsers.add_parser("check", help=summary, description=summary)
    parser.add_argument("known", metavar="EARLIER", type=Path, help=_LAID_OUT + _OR_PROJECT)
    parser.add_argument("questioned", metavar="SUBMISSIONS", type=Path, nargs="?", help="laid out in any of those ways")
    parser.add_argument(
        "--match",
        metavar="NAME=STUDENT",
        type=_match,
        action="append",
        default=[],
        help="take this name on a submission for that one in the earlier work; may be repeated",
    )
    parser.add_argument("--student", metavar="NAME", help="make the report on this student alone, naming no classmate")
    parser.add_argument("--no-excerpts", action="store_true", help="quote no passage in the report")
    _add_common(parser, "a row for each submission")
    parser.set_defaults(run=_run_check)

    summary = "find the accounts, or with no authors the texts, that are one person"
    parser = subparsers.add_parser("link", help=summary, description=summary)
    parser.add_argument("known", metavar="TEXTS", type=Path, help=_LAID_OUT + _OR_PROJECT)
    _add_common(parser, "the strongest pairs")
    add_figure(parser, "the links")
    parser.set_defaults(run=_run_link)


def _add_common(parser: ArgumentParser, table: str) -> None:
    add_file(parser, "--report", "a report as one HTML file")
    add_file(parser, "--csv", f"{table} as CSV")
    add_methods(parser)
    add_reading(parser)
    add_settings(parser, LEVELLING)


def _match(typed: str) -> tuple[str, str]:
    name, _, student = map(str.strip, typed.partition("="))
    if not name or not student:
        raise ArgumentTypeError(f"“{typed}” is not two names with = between them")
    return name, student


def _options(args: Namespace) -> dict[str, Any]:
    settings = settings_from(args, saved_settings(args.known))
    return {
        "settings": settings,
        "exclude": args.exclude,
        "leave_out": kinds_left_out(args),
        "layout": layout_from(args),
    }


def _run_compare(args: Namespace) -> None:
    study = load_sides(args.known, args.questioned, reference=args.reference, **_options(args))
    result = questions.compare(study)
    deliver(
        args,
        result,
        terminal.comparison,
        csv=tables.comparison_csv,
        report=lambda _: questions.compare_report(study),
        methods=methods_of(study),
        figure=figure_of(args),
    )


def _run_check(args: Namespace) -> None:
    def report(_: object) -> str:
        return questions.check_report(study, student=args.student, excerpts=not args.no_excerpts)

    if args.student and not args.report:
        raise WhowroteError("no-report", "--student chooses whom the report is on. Add --report FILE.")
    study = load_class(args.known, args.questioned, dict(args.match), **_options(args))
    deliver(
        args,
        questions.check(study),
        terminal.class_check,
        report=report,
        csv=tables.class_csv,
        methods=methods_of(study),
    )


def _run_link(args: Namespace) -> None:
    study = load_accounts(args.known, **_options(args))
    result = questions.link(study)
    deliver(
        args,
        result,
        terminal.linkage,
        csv=tables.linkage_csv,
        report=lambda _: questions.link_report(study),
        methods=methods_of(study),
        figure=figure_of(args),
    )
