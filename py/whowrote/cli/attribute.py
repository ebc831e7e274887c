"""whowrote attribute and whowrote validate"""

from argparse import ArgumentParser, Namespace, _SubParsersAction

from whowrote.api.attribution import attribute, validate
from whowrote.cli.options import add_pair, add_texts, study_from
from whowrote.cli.publishing import add_figure, add_methods, figure_of, methods_of
from whowrote.cli.settings import add_settings
from whowrote.cli.tables import add_file, deliver
from whowrote.present import terminal
from whowrote.present.spreadsheets import attribution_csv
from whowrote.results.attribution import Attribution
from whowrote.settings import DEFAULT_METHOD
from whowrote.study.study import Study


def add_commands(subparsers: _SubParsersAction[ArgumentParser]) -> None:
    summary = "say who wrote each questioned text"
    parser = subparsers.add_parser("attribute", help=summary, description=summary)
    add_texts(parser, "many")
    add_file(parser, "--report", "a report as one HTML file")
    parser.add_argument("--no-excerpts", action="store_true", help="quote no passage in the report")
    add_pair(parser, "in the report ")
    add_file(parser, "--csv", "the table of results")
    add_figure(parser, "the ranking")
    add_methods(parser)
    add_settings(parser)
    parser.set_defaults(run=_run_attribute)

    summary = "measure how often the known texts go to their own authors, holding out whole works"
    parser = subparsers.add_parser("validate", help=summary, description=summary)
    add_texts(parser)
    parser.add_argument("--words", metavar="N", type=int, default=1000, help="the passages' length (default: 1000)")
    parser.add_argument("--compare", action="store_true", help="test every method")
    add_methods(parser)
    add_settings(parser)
    parser.set_defaults(run=_run_validate)


def _run_attribute(args: Namespace) -> None:
    def report(result: Attribution) -> str:
        from whowrote.tasks.report import report  # only when asked for, to keep start-up short

        excerpts = not args.no_excerpts
        return report(study, excerpts, result, args.first, args.second)

    study = study_from(args)
    if not args.report and study.settings.method == DEFAULT_METHOD:
        _drop_sources(study)
    deliver(
        args,
        attribute(study),
        terminal.attribution,
        csv=attribution_csv,
        report=report,
        figure=figure_of(args),
        methods=methods_of(study),
    )


def _drop_sources(study: Study) -> None:
    """The texts as they were read take as much memory as the cleaned ones, which are all that the answer needs."""
    for text in (*study.corpus.texts, *study.corpus.comparison, *study.questioned):
        text.document = text.document.labelled(source="")


def _run_validate(args: Namespace) -> None:
    study = study_from(args)
    result = validate(study, words=args.words, compare=args.compare)
    deliver(args, result, terminal.validation, methods=methods_of(study))
