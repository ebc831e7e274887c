"""The arguments that most commands share, and what they load."""

import sys
from argparse import ArgumentParser, BooleanOptionalAction, Namespace
from collections.abc import Iterable
from dataclasses import fields
from pathlib import Path
from typing import Literal

from whowrote.api.study import load, saved_settings
from whowrote.cli.settings import settings_from
from whowrote.results.attribution import Finding
from whowrote.results.documents import AsideKind
from whowrote.results.layout import Layout
from whowrote.study.study import Study
from whowrote.tasks.asides import KINDS


def add_texts(parser: ArgumentParser, questioned: Literal["many", "one"] | None = None) -> None:
    """Add KNOWN, QUESTIONED if the command takes any, and the flags that choose among the texts."""
    parser.add_argument(
        "known",
        metavar="KNOWN",
        type=Path,
        help="a folder or zip of Author/work.ext or Author_Title.ext, a table, a chat, a mailbox or a project file",
    )
    optional = "; not needed if KNOWN is a project file or has a secondary_set"
    if questioned == "many":
        parser.add_argument(
            "questioned", metavar="QUESTIONED", type=Path, nargs="*", help="files, folders or zips" + optional
        )
    elif questioned == "one":
        parser.add_argument("questioned", metavar="FILE", type=Path, nargs="?", help="the questioned text" + optional)
    if questioned:
        add_account(parser)
    parser.add_argument(
        "--reference", metavar="PATH", type=Path, help="other authors to compare with, laid out like KNOWN"
    )
    add_reading(parser)


def add_account(parser: ArgumentParser) -> None:
    parser.add_argument("--account", metavar="NAME", help="take all of this author's texts as the one questioned text")


def add_pair(parser: ArgumentParser, where: str = "") -> None:
    for flag in "--first", "--second":
        parser.add_argument(flag, metavar="AUTHOR", help=f"an author to compare {where}(default: the nearest)")


def add_reading(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--exclude",
        metavar="NAME",
        action="append",
        default=[],
        help="leave out this known author, folder or file; may be repeated, and may hold * and ?",
    )
    parser.add_argument(
        "--leave-out",
        metavar="KIND",
        choices=[*KINDS, "all"],
        action="append",
        default=[],
        help=f"cut these from every text: {', '.join(KINDS)} or all; may be repeated",
    )
    parser.add_argument("--json", action="store_true", help="print the result as JSON")
    layout = parser.add_argument_group("who wrote which file", "Each of these is guessed unless it is given.")
    layout.add_argument(
        "--author-from",
        metavar="PLACE",
        help="name (a file's whole name), name:2, name:1-2, name:last, folder:1 (its folder) or folder:2",
    )
    layout.add_argument("--author-column", metavar="HEADING", help="a table's column of authors, or two as First+Last")
    for part in "text", "title", "time":
        layout.add_argument(f"--{part}-column", metavar="HEADING", help=f"a table's column of {part}s")
    layout.add_argument("--pool", action=BooleanOptionalAction, help="join each sender's rows or mails into works")


def layout_from(args: Namespace) -> Layout:
    return Layout(**{field.name: getattr(args, field.name) for field in fields(Layout)})


def kinds_left_out(args: Namespace) -> list[AsideKind]:
    return [kind for kind in KINDS if kind in args.leave_out or "all" in args.leave_out]


def study_from(args: Namespace, *, labelled: bool = True) -> Study:
    return load(
        args.known,
        getattr(args, "questioned", None) or None,
        settings=settings_from(args, saved_settings(args.known)),
        exclude=args.exclude,
        reference=args.reference,
        leave_out=kinds_left_out(args),
        layout=layout_from(args),
        account=getattr(args, "account", None),
        labelled=labelled,
    )


def print_findings(findings: Iterable[Finding]) -> None:
    for finding in findings:
        print(f"Note: {finding.message}", file=sys.stderr)
