"""whowrote rolling"""

from argparse import ArgumentParser, Namespace, _SubParsersAction

from whowrote.api.explaining import rolling
from whowrote.cli.options import add_texts, study_from
from whowrote.cli.publishing import add_figure, add_methods, figure_of, methods_of
from whowrote.cli.settings import add_settings
from whowrote.cli.tables import add_file, deliver
from whowrote.present import terminal
from whowrote.present.spreadsheets import windows_csv


def add_commands(subparsers: _SubParsersAction[ArgumentParser]) -> None:
    summary = "find where the hand changes along a text"
    parser = subparsers.add_parser("rolling", help=summary, description=summary)
    add_texts(parser, "one")
    cutting = parser.add_mutually_exclusive_group()
    cutting.add_argument("--window", metavar="N", type=int, help="score windows of N words (default: the method's own)")
    cutting.add_argument("--divisions", action="store_true", help="score the text's own scenes or chapters")
    add_file(parser, "--csv", "each window's scores as CSV")
    add_figure(parser, "the scores")
    add_methods(parser)
    add_settings(parser)
    parser.set_defaults(run=_run_rolling)


def _run_rolling(args: Namespace) -> None:
    study = study_from(args)
    result = rolling(study, window=args.window, divisions=args.divisions)
    deliver(args, result, terminal.rolling, csv=windows_csv, figure=figure_of(args), methods=methods_of(study))
