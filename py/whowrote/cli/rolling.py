"""whowrote rolling"""

from argparse import ArgumentParser, _SubParsersAction
from textwrap import fill

from whowrote.api.explaining import rolling
from whowrote.cli.options import add_texts, study_from
from whowrote.cli.settings import add_settings
from whowrote.cli.tables import add_file, deliver
from whowrote.present.tables import windows_csv
from whowrote.results.rolling import Rolling
from whowrote.settings import LEVELLING

_OPENING_CHARACTERS = 60


def add_commands(subparsers: "_SubParsersAction[ArgumentParser]") -> None:
    summary = "find where the hand changes along a text"
    parser = subparsers.add_parser("rolling", help=summary, description=summary)
    add_texts(parser, "one")
    add_settings(parser, LEVELLING)
    add_file(parser, "--csv", "each window's scores as CSV")
    parser.set_defaults(run=lambda args: deliver(args, rolling(study_from(args)), _segments, csv=windows_csv))


def _segments(result: Rolling) -> str:
    openings = {window.start: " ".join(window.text.split())[:_OPENING_CHARACTERS] for window in result.windows}
    authors = [segment.author or ("copied" if segment.copied else "unclear") for segment in result.segments]
    width = max(len("Most like"), *map(len, authors))
    rows = (
        f"{segment.start + 1:>9,} {segment.end:>9,}  {author:<{width}}  {openings[segment.start]}…"
        for segment, author in zip(result.segments, authors, strict=True)
    )
    header = f"{'From word':>9} {'To word':>9}  {'Most like':<{width}}  Begins"
    return "\n".join((fill(result.sentence, 100), "", header, *rows))
