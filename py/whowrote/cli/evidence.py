"""whowrote evidence and whowrote concordance"""

from argparse import ArgumentParser, Namespace, _SubParsersAction

from whowrote.api.explaining import concordance, evidence
from whowrote.cli.options import add_pair, add_texts, study_from
from whowrote.cli.settings import add_settings
from whowrote.cli.tables import add_file, deliver
from whowrote.present import terminal
from whowrote.present.spreadsheets import habits_csv
from whowrote.settings import LEVELLING


def add_commands(subparsers: _SubParsersAction[ArgumentParser]) -> None:
    summary = "show which habits and stretches of a text favour which of two authors"
    parser = subparsers.add_parser("evidence", help=summary, description=summary)
    add_texts(parser, "one")
    add_settings(parser, LEVELLING)
    add_pair(parser)
    add_file(parser, "--csv", "the habits, with every author's rates, as CSV")
    parser.set_defaults(run=_run_evidence)

    summary = "show a word, a phrase or an ending in context, in every author and in a text, if one is given"
    parser = subparsers.add_parser("concordance", help=summary, description=summary)
    add_texts(parser, "one")
    parser.add_argument("--find", metavar="QUERY", required=True, help="such as upon, '; and' or un-; or --find=-ly")
    parser.add_argument("--inside-words", action="store_true", help="QUERY is letters, with a space for a word's edge")
    parser.set_defaults(run=_run_concordance)


def _run_evidence(args: Namespace) -> None:
    result = evidence(study_from(args), None, args.first, args.second)
    deliver(args, result, terminal.evidence, csv=habits_csv)


def _run_concordance(args: Namespace) -> None:
    result = concordance(study_from(args), query=args.find, inside_words=args.inside_words)
    deliver(args, result, terminal.concordance)
