"""whowrote opinions, whowrote transitions and whowrote hapaxes"""

from argparse import ArgumentParser, Namespace, _SubParsersAction
from collections.abc import Callable, Iterator

from whowrote.api.reporting import hapaxes, opinions, transitions
from whowrote.cli.options import add_pair, add_texts, study_from
from whowrote.cli.settings import add_settings
from whowrote.cli.tables import Result, deliver
from whowrote.errors import WhowroteError
from whowrote.results.hapaxes import Hapaxes
from whowrote.results.opinions import Opinions
from whowrote.results.transitions import Transitions

_PULLS_EACH_WAY = 8
_WORDS_SHOWN = 25
_SCORES_SHOWN = 3


def add_commands(subparsers: "_SubParsersAction[ArgumentParser]") -> None:
    summary = "show how each method ranks the authors for one text"
    parser = subparsers.add_parser("opinions", help=summary, description=summary)
    add_texts(parser, "one")
    add_settings(parser)
    parser.set_defaults(run=lambda args: _show(args, opinions(study_from(args)), _opinions))

    summary = "show which pairs of characters pull a text towards which of two authors"
    parser = subparsers.add_parser("transitions", help=summary, description=summary)
    add_texts(parser, "one")
    add_pair(parser)
    parser.add_argument("--pair", metavar="XY", help="show only how often Y follows X, for each author")
    parser.set_defaults(run=_run_transitions)

    summary = "list the words that the hapax method scores, with each author's probability"
    parser = subparsers.add_parser("hapaxes", help=summary, description=summary)
    add_texts(parser, "one")
    parser.set_defaults(run=lambda args: _show(args, hapaxes(study_from(args)), _hapaxes))


def _run_transitions(args: Namespace) -> None:
    result = transitions(study_from(args), None, args.first, args.second)
    _show(args, result, _pulls if args.pair is None else lambda found: _pair(found, args.pair))


def _show(args: Namespace, result: Result, lines: Callable[[Result], Iterator[str]]) -> None:
    deliver(args, result, lambda found: "\n".join(lines(found)))


def _opinions(result: Opinions) -> Iterator[str]:
    for opinion in result.opinions:
        scores = ", ".join(f"{one.author} {one.score:.10g}" for one in opinion.candidates[:_SCORES_SHOWN])
        yield f"{opinion.method.name:<16}{opinion.summary}" + (f" ({scores})" if scores else "")
    yield f"\n{result.sentence}"


def _pulls(result: Transitions) -> Iterator[str]:
    pull, own = result.pull, result.questioned
    if pull is None:
        raise WhowroteError("one-author", "Pulls need two known authors. Add another, or use --pair or --json.")
    yield f"{pull.sentence}\nA positive pull favours {pull.first}. ␣ is the edge of a word; ∗ is any rare character.\n"
    yield f"pair {'count':>9} {pull.first:>14} {pull.second:>14} {'pull':>10}  as in"
    for cell in pull.strongest(_PULLS_EACH_WAY):
        yield (
            f"{''.join(result.labels(cell)):<4} {own.counts[cell]:>9,} {pull.first_probabilities[cell]:>14.4f} "
            f"{pull.second_probabilities[cell]:>14.4f} {pull.pulls[cell]:>+10.1f}  {own.words[cell]}"
        )


def _pair(result: Transitions, pair: str) -> Iterator[str]:
    characters = [state.characters for state in result.states]
    wanted = pair.lower().replace("␣", " ")
    if len(wanted) != 2 or not set(wanted) <= set(characters):
        labels = "".join(state.label for state in result.states if state.characters)
        raise WhowroteError("unknown-pair", f"“{pair}” is not a cell of the heatmaps. Give two of {labels}.")
    cell = characters.index(wanted[0]) * len(characters) + characters.index(wanted[1])
    yield f"{'probability':>11} {'count':>9}"
    for heatmap in (*result.known, result.questioned):
        words = heatmap.words[cell] and f" ({heatmap.words[cell]})"
        yield f"{heatmap.probabilities[cell]:>11.6f} {heatmap.counts[cell]:>9,}  {heatmap.author or result.name}{words}"


def _hapaxes(result: Hapaxes) -> Iterator[str]:
    yield result.sentence
    if result.words:
        yield f"\n{'per million words':<20}" + "".join(f" {author:>14}" for author in result.authors)
    for word in result.words[:_WORDS_SHOWN]:
        yield f"{word.word:<20}" + "".join(f" {probability * 1e6:>14,.0f}" for probability in word.probabilities)
