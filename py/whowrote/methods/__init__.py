"""Every method, by name. Adding one takes a module and a line here."""

from whowrote.errors import WhowroteError
from whowrote.methods.delta import COSINE_DELTA, DELTA
from whowrote.methods.habits import HABITS
from whowrote.methods.hapax import HAPAX
from whowrote.methods.hapax_classic import HAPAX_CLASSIC
from whowrote.methods.imposters import IMPOSTERS
from whowrote.methods.markov import MARKOV
from whowrote.methods.markov_classic import MARKOV_CLASSIC
from whowrote.methods.protocol import Method, Model
from whowrote.study.study import Study
from whowrote.text.corpus import size_of

_TOKENS_OF_A_KEPT_FIT = 500_000

PUBLISHED = (MARKOV_CLASSIC, HAPAX_CLASSIC)
"""Kept as published, biases and all, to learn from. They have no say in any other method's verdict."""

_ALL: tuple[Method, ...] = (HABITS, MARKOV, HAPAX, DELTA, COSINE_DELTA, IMPOSTERS, *PUBLISHED)
METHODS = {method.info.name: method for method in _ALL}


def method_named(name: str) -> Method:
    if name not in METHODS:
        raise WhowroteError("unknown-method", f"There is no method called {name!r}. Choose from {', '.join(METHODS)}.")
    return METHODS[name]


def fitted(study: Study) -> Model:
    """The study's method, fitted once. A setting that the method does not read causes no new fit."""
    method = method_named(study.settings.method)
    known = Study(study.corpus, settings=study.settings.only(method.info.reads), assets=study.assets)
    return study.cache.recall(method, known.cache_key, lambda: method.fit(known), most=1)


def drop_large_fit(study: Study) -> None:
    """To make room for another. Whatever needs it next fits it again."""
    if size_of(study.corpus.texts) > _TOKENS_OF_A_KEPT_FIT:
        study.cache.forget(method_named(study.settings.method))
