"""whowrote text"""

from argparse import ArgumentParser, Namespace, _SubParsersAction
from pathlib import Path

from whowrote.api.reading import text
from whowrote.cli.options import add_account, add_reading, kinds_left_out, layout_from, print_findings
from whowrote.results import to_json
from whowrote.results.documents import Preview


def add_commands(subparsers: "_SubParsersAction[ArgumentParser]") -> None:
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
        print(_heading(document) if args.list else f"{_heading(document)}\n\n{document.text}\n")


def _heading(document: Preview) -> str:
    removed = "; ".join(removal.message for removal in document.removed)
    words = f"{document.words:,} word{'s' * (document.words != 1)}"
    return f"== {document.title}, by {document.author or 'an unknown author'} ({words})" + (
        f". Left out: {removed}" if removed else ""
    )
