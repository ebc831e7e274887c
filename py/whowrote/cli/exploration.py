"""whowrote cluster, whowrote map and whowrote keywords"""

from argparse import ArgumentParser, Namespace, _SubParsersAction
from collections import defaultdict
from collections.abc import Iterator

from whowrote.api.exploration import cluster, keywords, text_map
from whowrote.cli.options import add_texts, study_from
from whowrote.cli.settings import add_settings
from whowrote.cli.tables import add_file, add_table_flag, deliver, texts_or_table
from whowrote.present.tables import clusters_csv, components_csv, distances_csv, keywords_csv
from whowrote.results.exploration import Clusters, Keywords, TextMap, Tree
from whowrote.settings import COUNTING
from whowrote.storage.stylo import gephi_edges
from whowrote.tasks.keywords import KEYWORD_SETTINGS

_MAP_SETTINGS = ("preset", *COUNTING, "distance")
_KEYWORDS_SHOWN = 20


def add_commands(subparsers: "_SubParsersAction[ArgumentParser]") -> None:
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
    add_settings(parser, _MAP_SETTINGS)
    parser.set_defaults(run=_run_map)

    summary = "list the words that one author or group prefers and avoids, by Craig's Zeta"
    parser = subparsers.add_parser("keywords", help=summary, description=summary)
    add_texts(parser)
    for flag, usual in ("--first", "the first by name"), ("--second", "all the others"):
        description = f"an author on the {flag[2:]} side; may be repeated (default: {usual})"
        parser.add_argument(flag, metavar="AUTHOR", action="append", default=[], help=description)
    add_file(parser, "--csv", "all the keywords as CSV")
    add_settings(parser, ("preset", *KEYWORD_SETTINGS))
    parser.set_defaults(run=_run_keywords)


def _run_cluster(args: Namespace) -> None:
    material, settings = texts_or_table(args)
    result = cluster(material, args.groups, settings=settings)
    deliver(args, result, _groups, csv=clusters_csv)


def _run_map(args: Namespace) -> None:
    material, settings = texts_or_table(args)
    result = text_map(material, settings=settings)
    tree = result.consensus if args.consensus else result.tree
    deliver(
        args,
        result,
        lambda found: "\n".join((f"{found.basis}.", *_components(found), "", *_outline(found, tree))),
        components=components_csv,
        distances=distances_csv,
        gephi=lambda found: gephi_edges(found.edges),
    )


def _run_keywords(args: Namespace) -> None:
    result = keywords(study_from(args), args.first, args.second)
    deliver(args, result, _keyword_lists, csv=keywords_csv)


def _groups(result: Clusters) -> str:
    lines = [f"{result.basis}, with Ward’s linkage."]
    if result.agreement is not None:
        lines.append(
            f"Agreement with the authors (adjusted Rand index; 1 is full, 0 is chance): {result.agreement:.3f}"
        )
    for number, group in enumerate(result.groups, 1):
        lines += ["", f"Group {number}", *(f"  {item.label}" for item in group)]
    return "\n".join(lines)


def _components(result: TextMap) -> Iterator[str]:
    for number, component in enumerate((result.x, result.y), 1):
        yield f"Component {number} has {component.share:.1%} of the variance."
        for verb, sign in ("rises", 1), ("falls", -1):
            if features := [f"“{one.feature}”" for one in component.loadings[::sign] if one.weight * sign > 0]:
                yield f"  It {verb} with {', '.join(features)}."


def _outline(result: TextMap, tree: Tree) -> Iterator[str]:
    """A line for each fork, with its height or its support, and for each text."""
    children = defaultdict(list)
    for number in sorted(range(len(tree.nodes)), key=lambda number: -tree.nodes[number].row):
        children[tree.nodes[number].parent].append(number)
    waiting = [(children[None][0], "", "")]
    while waiting:
        number, joint, indent = waiting.pop()
        node = tree.nodes[number]
        measure = f"{node.height:.3g}" if node.support is None else f"{node.support:.0%}"
        yield joint + (f"┐ {measure}" if node.item is None else f"─ {result.items[node.item].label}")
        for place, child in enumerate(children[number]):
            waiting.append((child, indent + ("├" if place else "└"), indent + ("│" if place else " ")))


def _keyword_lists(result: Keywords) -> str:
    lines = [f"{result.first_slices:,} and {result.second_slices:,} slices of {result.slice_words:,} words."]
    for side, words in (result.first, result.preferred), (result.second, result.avoided):
        lines += ["", f"Preferred by {', '.join(side)}", "   Zeta  First Second  Word"]
        lines += [
            f"{one.zeta:7.2f}{one.first_share:7.0%}{one.second_share:7.0%}  {one.word}"
            for one in words[:_KEYWORDS_SHOWN]
        ]
    return "\n".join(lines)
