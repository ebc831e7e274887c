"""whowrote rolling"""

from argparse import ArgumentParser, _SubParsersAction

from whowrote.api.explaining import rolling
from whowrote.cli.options import add_texts, study_from
from whowrote.cli.settings import add_settings
from whowrote.cli.tables import add_file, deliver
from whowrote.present import terminal
from whowrote.present.spreadsheets import windows_csv
from whowrote.settings import LEVELLING


def add_commands(subparsers: "_SubParsersAction[ArgumentParser]") -> None:
    summary = "find where the hand changes along a text"
    parser = subparsers.add_parser("rolling", help=summary, description=summary)
    add_texts(parser, "one")
    add_settings(parser, LEVELLING)
    add_file(parser, "--csv", "each window's scores as CSV")
    parser.set_defaults(run=lambda args: deliver(args, rolling(study_from(args)), terminal.rolling, csv=windows_csv))
