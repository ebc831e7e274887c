"""Work that the page asks for while the user is still typing, so that the click finds it done."""

from importlib import import_module

from whowrote.methods import fitted
from whowrote.settings import Settings
from whowrote.text.corpus import Corpus


def warm_up(module: str) -> None:
    import_module(module)


def get_ready(corpus: Corpus, fit: bool, settings: Settings) -> None:
    if fit:
        fitted(corpus, settings)
