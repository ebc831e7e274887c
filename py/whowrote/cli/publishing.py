"""whowrote cite, and the flags that write a figure or a methods paragraph."""

from argparse import ArgumentParser, ArgumentTypeError, Namespace, _SubParsersAction
from collections.abc import Callable, Sequence
from typing import Any

from whowrote.cli.outputs import OutputFile
from whowrote.cli.tables import add_file
from whowrote.errors import WhowroteError
from whowrote.present.citation import citation
from whowrote.present.extras import require
from whowrote.results.notebook import Drawn
from whowrote.study.study import Study

_FORMATS = (".svg", ".pdf", ".png")


def add_commands(subparsers: _SubParsersAction[ArgumentParser]) -> None:
    summary = "print how to cite whowrote"
    parser = subparsers.add_parser("cite", help=summary, description=summary)
    parser.add_argument("--bibtex", action="store_true", help="as an entry for BibTeX")
    parser.set_defaults(run=lambda args: print(citation("bibtex" if args.bibtex else "text")))


def add_figure(parser: ArgumentParser, content: str, pictures: Sequence[str] = ()) -> None:
    parser.add_argument("--figure", metavar="FILE", type=_figure_file, help=f"draw {content} as SVG, PDF or PNG")
    if pictures:
        parser.add_argument("--picture", choices=pictures, help=f"what --figure draws (default: {pictures[0]})")


def add_methods(parser: ArgumentParser) -> None:
    add_file(parser, "--methods", "a methods paragraph with this study's parameters")


def figure_of(args: Namespace, usual: str | None = None) -> Callable[[Drawn], bytes]:
    def content(result: Drawn) -> bytes:
        from whowrote.present.figures.canvas import saved  # matplotlib is optional, and slow to load

        return saved(result.figure(getattr(args, "picture", None) or usual), args.figure.path.suffix[1:].lower())

    return content


def methods_of(study: Study) -> Callable[[Any], str]:
    def content(result: Any) -> str:
        from whowrote.tasks.paragraph import methods_paragraph  # only when asked for, to keep start-up short

        return methods_paragraph(study, result) + "\n"

    return content


def _figure_file(typed: str) -> OutputFile:
    """Checked before the analysis, which may take minutes."""
    output = OutputFile("--figure", typed)
    if output.path.suffix.lower() not in _FORMATS:
        raise ArgumentTypeError(f"{typed} must end in one of {', '.join(_FORMATS)}")
    try:
        require("matplotlib", "plots")
    except WhowroteError as error:
        raise ArgumentTypeError(error.message.rstrip(".")) from None
    return output
