"""whowrote cluster, whowrote map and whowrote keywords"""

from argparse import ArgumentParser, Namespace, _SubParsersAction

from whowrote.api.exploration import cluster, keywords, text_map
from whowrote.cli.options import add_texts, study_from
from whowrote.cli.publishing import add_figure, add_methods, figure_of, methods_of
from whowrote.cli.settings import add_settings
from whowrote.cli.tables import add_file, add_table_flag, deliver, texts_or_table
from whowrote.errors import WhowroteError
from whowrote.present import terminal
from whowrote.present.newick import newick
from whowrote.present.spreadsheets import clusters_csv, components_csv, distances_csv, keywords_csv
from whowrote.settings import COUNTING
from whowrote.storage.stylo import gephi_edges
from whowrote.study.study import Study
from whowrote.tasks.keywords import KEYWORD_SETTINGS

_MAP_SETTINGS = ("preset", *COUNTING, "distance")


def add_commands(subparsers: _SubParsersAction[ArgumentParser]) -> None:
    summary = "sort texts into groups by style; they need no authors"
    parser = subparsers.add_parser("cluster", help=summary, description=summary)
    add_texts(parser)
    parser.add_argument("--groups", metavar="N", type=int, required=True, help="how many groups to make")
    add_table_flag(parser)
    add_file(parser, "--csv", "the groups as CSV")
    add_settings(parser, _MAP_SETTINGS)
    parser.set_defaults(run=_run_cluster)

    summary = "show how texts lie among each other, as principal components and a tree"
    parser = subparsers.add_parser("map", help=summary, description=summary)
    add_texts(parser, "many")
    add_table_flag(parser)
    parser.add_argument("--consensus", action="store_true", help="print the consensus tree in place of the Ward tree")
    add_file(parser, "--components", "each text's place on the map as CSV")
    add_file(parser, "--distances", "all distances as CSV")
    add_file(parser, "--gephi", "an edge list for Gephi")
    add_file(parser, "--newick", "the tree, or with --consensus that tree, in the Newick format")
    add_figure(parser, "a picture", ("map", "tree", "consensus", "distances"))
    add_methods(parser)
    add_settings(parser, _MAP_SETTINGS)
    parser.set_defaults(run=_run_map)

    summary = "list the words that one author or group prefers and avoids, by Craig's Zeta"
    parser = subparsers.add_parser("keywords", help=summary, description=summary)
    add_texts(parser)
    for flag, usual in ("--first", "the first by name"), ("--second", "all the others"):
        description = f"an author on the {flag[2:]} side; may be repeated (default: {usual})"
        parser.add_argument(flag, metavar="AUTHOR", action="append", default=[], help=description)
    add_file(parser, "--csv", "all the keywords as CSV")
    add_figure(parser, "the keywords")
    add_methods(parser)
    add_settings(parser, ("preset", *KEYWORD_SETTINGS))
    parser.set_defaults(run=_run_keywords)


def _run_cluster(args: Namespace) -> None:
    material, settings = texts_or_table(args)
    result = cluster(material, args.groups, settings=settings)
    deliver(args, result, terminal.clusters, csv=clusters_csv)


def _run_map(args: Namespace) -> None:
    material, settings = texts_or_table(args)
    if args.methods and not isinstance(material, Study):
        raise WhowroteError("table-and-texts", "A table does not say how its texts were counted. Leave out --methods.")
    result = text_map(material, settings=settings)
    tree = result.consensus if args.consensus else result.tree
    deliver(
        args,
        result,
        lambda found: terminal.text_map(found, tree),
        components=components_csv,
        distances=distances_csv,
        gephi=lambda found: gephi_edges(found.edges),
        newick=lambda found: newick(found, consensus=args.consensus),
        figure=figure_of(args, "consensus" if args.consensus else None),
        **({"methods": methods_of(material)} if isinstance(material, Study) else {}),
    )


def _run_keywords(args: Namespace) -> None:
    study = study_from(args)
    result = keywords(study, args.first, args.second)
    deliver(args, result, terminal.keywords, csv=keywords_csv, figure=figure_of(args), methods=methods_of(study))
