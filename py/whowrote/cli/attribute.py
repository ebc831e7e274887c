"""whowrote attribute and whowrote validate"""

from argparse import ArgumentParser, Namespace, _SubParsersAction
from collections.abc import Iterator
from textwrap import fill

from whowrote.api.attribution import attribute, validate
from whowrote.cli.options import add_pair, add_texts, study_from
from whowrote.cli.settings import add_settings
from whowrote.cli.tables import add_file, deliver
from whowrote.present.tables import attribution_csv
from whowrote.present.wording import chance, counted
from whowrote.results.attribution import Answer, Attribution, Rate
from whowrote.results.validation import Validation

_CANDIDATES_SHOWN = 5
_MISTAKES_SHOWN = 8
_WIDTH = 100
_CAUTION = "Style is evidence, not proof. It must not be the only ground for accusing anyone."


def add_commands(subparsers: "_SubParsersAction[ArgumentParser]") -> None:
    summary = "say who wrote each questioned text"
    parser = subparsers.add_parser("attribute", help=summary, description=summary)
    add_texts(parser, "many")
    add_file(parser, "--report", "a report as one HTML file")
    parser.add_argument("--no-excerpts", action="store_true", help="quote no passage in the report")
    add_pair(parser, "in the report ")
    add_file(parser, "--csv", "the table of results")
    add_settings(parser)
    parser.set_defaults(run=_run_attribute)

    summary = "measure how often the known texts go to their own authors, holding out whole works"
    parser = subparsers.add_parser("validate", help=summary, description=summary)
    add_texts(parser)
    parser.add_argument("--words", metavar="N", type=int, default=1000, help="the passages' length (default: 1000)")
    parser.add_argument("--compare", action="store_true", help="test every method")
    add_settings(parser)
    parser.set_defaults(run=_run_validate)


def _run_attribute(args: Namespace) -> None:
    def report(result: Attribution) -> str:
        from whowrote.present.report import report  # only when asked for, to keep start-up short

        excerpts = not args.no_excerpts
        return report(study, excerpts, result, args.first, args.second)

    study = study_from(args)
    deliver(args, attribute(study), _answers, csv=attribution_csv, report=report)


def _run_validate(args: Namespace) -> None:
    result = validate(study_from(args), words=args.words, compare=args.compare)
    deliver(args, result, lambda result: "\n".join(_validation(result)))


def _answers(result: Attribution) -> str:
    return "\n\n".join((*("\n".join(_answer(answer)) for answer in result.results), _CAUTION))


def _answer(answer: Answer) -> Iterator[str]:
    yield f"{answer.name} ({counted(answer.words, 'word')}): {answer.headline}"
    shared = (f"{counted(one.words, 'word')} also stand in {one.title}: “{one.excerpt}”" for one in answer.overlaps)
    for paragraph in (answer.sentence, *answer.advice, *shared):
        yield fill(paragraph, _WIDTH, initial_indent="  ", subsequent_indent="  ")
    shown = answer.candidates[:_CANDIDATES_SHOWN]
    if len(shown) > 1:
        width = max(len("Author"), *(len(candidate.author) for candidate in shown))
        yield f"\n    {'Author':<{width}} {'Score':>13}" + "  Probability" * (shown[0].probability is not None)
        for one in shown:
            probability = "" if one.probability is None else f"{chance(one.probability):>13}"
            yield f"    {one.author:<{width}} {one.score:>13.7g}{probability}"


def _validation(result: Validation) -> Iterator[str]:
    yield fill(result.sentence, _WIDTH)
    mistakes = sorted((cell for cell in result.confusion if cell.author != cell.given), key=lambda cell: -cell.count)
    sections = {
        "By length": [f"{row.words:>7,} words  {_share(row.right)}" for row in result.by_length],
        "By method": [f"{row.method.name:<15} {_share(row.right)}" for row in result.by_method],
        "Commonest mistakes": [
            f"{cell.author} taken for {cell.given}: {counted(cell.count, 'passage')}"
            for cell in mistakes[:_MISTAKES_SHOWN]
        ],
        "Check who wrote these": [f"{one.title} by {one.author} reads like {one.resembles}" for one in result.misfits],
    }
    for title, lines in sections.items():
        if lines:
            yield "\n  ".join((f"\n{title}", *lines))


def _share(rate: Rate) -> str:
    return f"{rate.share:>4.0%} ({rate.low:.0%} to {rate.high:.0%}) of {rate.total:,}"
