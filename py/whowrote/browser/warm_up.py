"""Work that the page asks for while the user is still typing, so that the click finds it done."""

from importlib import import_module

from whowrote.methods import fitted
from whowrote.study.study import Study
from whowrote.tasks.levelling import levelled_study


def warm_up(module: str) -> None:
    import_module(module)


def get_ready(study: Study, fit: bool) -> None:
    if fit:
        fitted(levelled_study(study))
