"""whowrote frequencies and whowrote classify, and what the commands that take or give tables share."""

from argparse import ArgumentParser, Namespace, _SubParsersAction
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Protocol

from whowrote.api.exploration import classify, frequencies
from whowrote.api.files import read_frequencies
from whowrote.cli.options import add_texts, print_findings, study_from
from whowrote.cli.outputs import OutputFile
from whowrote.cli.settings import add_settings, settings_from
from whowrote.errors import WhowroteError
from whowrote.present import terminal
from whowrote.present.spreadsheets import classification_csv, frequencies_csv
from whowrote.results import to_json
from whowrote.results.attribution import Finding
from whowrote.results.exploration import FrequencyTable
from whowrote.settings import COUNTING, Settings
from whowrote.storage.stylo import stylo_table
from whowrote.study.study import Study
from whowrote.tasks.survey import COLUMN_SETTINGS


class _HasFindings(Protocol):
    @property
    def findings(self) -> tuple[Finding, ...]: ...


def add_commands(subparsers: _SubParsersAction[ArgumentParser]) -> None:
    summary = "print the frequencies of the commonest words, as stylo's table_with_frequencies.txt"
    parser = subparsers.add_parser("frequencies", help=summary, description=summary)
    add_texts(parser, "many")
    add_file(parser, "--stylo", "the table in stylo's format")
    add_file(parser, "--csv", "the table as CSV")
    add_settings(parser, ("preset", *COUNTING))
    parser.set_defaults(run=_run_frequencies)

    summary = "name the nearest author for the questioned texts in a table of frequencies"
    parser = subparsers.add_parser("classify", help=summary, description=summary)
    parser.add_argument("known", metavar="TABLE", type=Path, help="stylo's table of frequencies, or the same as CSV")
    questioned = parser.add_mutually_exclusive_group(required=True)
    questioned.add_argument("second", metavar="QUESTIONED", type=Path, nargs="?", help="the questioned texts' table")
    questioned.add_argument("--questioned", metavar="NAME", help="question the texts in TABLE that are named NAME_…")
    parser.add_argument("--json", action="store_true", help="print the result as JSON")
    add_file(parser, "--csv", "the rankings as CSV")
    add_settings(parser, ("preset", *COLUMN_SETTINGS, "distance", "rule"))
    parser.set_defaults(run=_run_classify)


def add_file(parser: ArgumentParser, flag: str, content: str) -> None:
    parser.add_argument(flag, metavar="FILE", type=partial(OutputFile, flag), help=f"write {content}")


def add_table_flag(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--table", action="store_true", help="KNOWN is stylo's table of frequencies, or the same as CSV"
    )


def texts_or_table(args: Namespace) -> tuple[Study | FrequencyTable, Settings]:
    if not args.table and args.known.name != "table_with_frequencies.txt":
        study = study_from(args, labelled=False)
        return study, study.settings
    if getattr(args, "questioned", None) or args.reference or args.exclude or args.leave_out:
        raise WhowroteError(
            "table-and-texts", f"{args.known} is a table, so texts cannot be added or left out. Edit it instead."
        )
    return read_frequencies(args.known), settings_from(args)


def deliver[Result: _HasFindings](
    args: Namespace, result: Result, readable: Callable[[Result], str], **files: Callable[[Result], str | bytes]
) -> None:
    """Write each of the files whose flag was given, and print the result."""
    print_findings(result.findings)
    for flag, content in files.items():
        if output := getattr(args, flag):
            output.write(content(result))
    print(to_json(result) if args.json else readable(result))


def _run_frequencies(args: Namespace) -> None:
    def readable(table: FrequencyTable) -> str:
        if args.stylo or args.csv:
            return terminal.frequencies_written(table)
        return stylo_table(table).rstrip()

    table = frequencies(study_from(args, labelled=False))
    deliver(args, table, readable, stylo=stylo_table, csv=frequencies_csv)


def _run_classify(args: Namespace) -> None:
    questioned = read_frequencies(args.second) if args.second else args.questioned
    result = classify(read_frequencies(args.known), questioned, settings=settings_from(args))
    deliver(args, result, terminal.classification, csv=classification_csv)
