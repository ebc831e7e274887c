"""whowrote text"""

from argparse import ArgumentParser, Namespace, _SubParsersAction
from pathlib import Path

from whowrote.api.reading import text
from whowrote.cli.options import add_account, add_reading, kinds_left_out, layout_from, print_findings
from whowrote.present.terminal import preview_heading
from whowrote.results import to_json


def add_commands(subparsers: _SubParsersAction[ArgumentParser]) -> None:
    summary = "show what will be analysed, after reading and clean-up"
    parser = subparsers.add_parser("text", help=summary, description=summary)
    parser.add_argument("paths", metavar="PATH", type=Path, nargs="+", help="files, folders or zips")
    parser.add_argument("--list", action="store_true", help="print each text's heading without the text")
    add_account(parser)
    add_reading(parser)
    parser.set_defaults(run=_run)


def _run(args: Namespace) -> None:
    paths = args.paths if len(args.paths) > 1 else args.paths[0]
    result = text(
        paths, exclude=args.exclude, leave_out=kinds_left_out(args), layout=layout_from(args), account=args.account
    )
    print_findings(result.findings)
    if args.json:
        print(to_json(result))
        return
    for document in result.documents:
        heading = preview_heading(document)
        print(heading if args.list else f"{heading}\n\n{document.text}\n")
