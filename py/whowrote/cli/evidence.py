"""whowrote evidence and whowrote concordance"""

from argparse import ArgumentParser, Namespace, _SubParsersAction
from collections.abc import Iterator
from textwrap import shorten

from whowrote.api.explaining import concordance, evidence
from whowrote.cli.options import add_pair, add_texts, study_from
from whowrote.cli.settings import add_settings
from whowrote.cli.tables import add_file, deliver
from whowrote.present.tables import habits_csv
from whowrote.present.wording import counted
from whowrote.results.evidence import Concordance, Evidence, Usage
from whowrote.settings import LEVELLING

_STRETCHES_EACH_WAY = 3
_WIDTH = 100


def add_commands(subparsers: "_SubParsersAction[ArgumentParser]") -> None:
    summary = "show which habits and stretches of a text favour which of two authors"
    parser = subparsers.add_parser("evidence", help=summary, description=summary)
    add_texts(parser, "one")
    add_settings(parser, LEVELLING)
    add_pair(parser)
    add_file(parser, "--csv", "the habits, with every author's rates, as CSV")
    parser.set_defaults(run=_run_evidence)

    summary = "show a word, a phrase or an ending in context, in a text and in every author"
    parser = subparsers.add_parser("concordance", help=summary, description=summary)
    add_texts(parser, "one")
    parser.add_argument("--find", metavar="QUERY", required=True, help="such as upon, '; and' or un-; or --find=-ly")
    parser.add_argument("--inside-words", action="store_true", help="QUERY is letters, with a space for a word's edge")
    parser.set_defaults(run=_run_concordance)


def _run_evidence(args: Namespace) -> None:
    result = evidence(study_from(args), None, args.first, args.second)
    deliver(args, result, lambda found: "\n".join((*_habits(found), *_stretches(found))), csv=habits_csv)


def _run_concordance(args: Namespace) -> None:
    result = concordance(study_from(args), query=args.find, inside_words=args.inside_words)
    deliver(args, result, lambda found: "\n".join(_lines(found)).lstrip())


def _habits(result: Evidence) -> Iterator[str]:
    pair = (result.first, result.second)
    yield f"{result.first}’s score less {result.second}’s is {result.difference:+.4f} for {result.name}."
    if not result.habits:
        return
    yield "Rates are per 1,000 words, with their range over each author’s works.\n"
    rows = [("Habit", "Favours", "Weight", "This text", *(f"{author:>6}" for author in pair))]
    for habit in result.habits:
        usage = {one.author: _rates(one) for one in habit.usage}
        figures = (f"{abs(habit.pull):.4f}", f"{habit.questioned_rate:>9.2f}", *(usage[author] for author in pair))
        rows.append((habit.label, pair[habit.pull < 0], *figures))
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    yield from ("  ".join(map(str.ljust, row, widths)).rstrip() for row in rows)


def _rates(usage: Usage) -> str:
    return f"{usage.rate:>6.2f}" + f" ({usage.lowest:.1f}–{usage.highest:.1f})" * (usage.works > 1)


def _stretches(result: Evidence) -> Iterator[str]:
    for author, sign in (result.first, 1), (result.second, -1):
        if strongest := result.strongest(sign, _STRETCHES_EACH_WAY):
            yield f"\nThe stretches most like {author}"
            yield from (f"  {one.pull:+.4f}  {shorten(one.text, _WIDTH, placeholder='…')}" for one in strongest)


def _lines(result: Concordance) -> Iterator[str]:
    for found in result.occurrences:
        yield f"\n{found.author or 'The questioned text'}: {counted(found.count, 'time') if found.count else 'never'}"
        yield from (f"  {line.before:>60}[{line.match}]{line.after}  ({line.title})" for line in found.lines)
