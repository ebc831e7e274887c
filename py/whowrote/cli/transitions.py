"""whowrote opinions, whowrote transitions and whowrote hapaxes"""

from argparse import ArgumentParser, Namespace, _SubParsersAction

from whowrote.api.reporting import hapaxes, opinions, transitions
from whowrote.cli.options import add_pair, add_texts, study_from
from whowrote.cli.publishing import add_figure, figure_of
from whowrote.cli.settings import add_settings
from whowrote.cli.tables import deliver
from whowrote.present import terminal
from whowrote.present.refusals import unknown_pair
from whowrote.results.transitions import Transitions


def add_commands(subparsers: _SubParsersAction[ArgumentParser]) -> None:
    summary = "show how each method ranks the authors for one text"
    parser = subparsers.add_parser("opinions", help=summary, description=summary)
    add_texts(parser, "one")
    add_settings(parser)
    parser.set_defaults(run=lambda args: deliver(args, opinions(study_from(args)), terminal.opinions))

    summary = "show which pairs of characters pull a text towards which of two authors"
    parser = subparsers.add_parser("transitions", help=summary, description=summary)
    add_texts(parser, "one")
    add_pair(parser)
    parser.add_argument("--pair", metavar="XY", help="show only how often Y follows X, for each author")
    add_figure(parser, "the heatmaps", ("differences", "probabilities"))
    parser.set_defaults(run=_run_transitions)

    summary = "list the words that the hapax method scores, with each author's probability"
    parser = subparsers.add_parser("hapaxes", help=summary, description=summary)
    add_texts(parser, "one")
    parser.set_defaults(run=lambda args: deliver(args, hapaxes(study_from(args)), terminal.hapaxes))


def _run_transitions(args: Namespace) -> None:
    result = transitions(study_from(args), None, args.first, args.second)
    pair = args.pair
    deliver(
        args,
        result,
        terminal.pulls if pair is None else lambda _: terminal.transition(result, _cell(result, pair)),
        figure=figure_of(args),
    )


def _cell(result: Transitions, pair: str) -> int:
    characters = [state.characters for state in result.states]
    wanted = pair.lower().replace("␣", " ")
    if len(wanted) != 2 or not set(wanted) <= set(characters):
        raise unknown_pair(pair, (state.label for state in result.states if state.characters))
    return characters.index(wanted[0]) * len(characters) + characters.index(wanted[1])
