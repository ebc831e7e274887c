"""The settings as flags."""

from argparse import ArgumentParser, BooleanOptionalAction, Namespace
from collections.abc import Collection
from pathlib import Path
from typing import Any

from whowrote.api.files import read_word_list
from whowrote.methods import METHODS
from whowrote.settings import CHOICES, DEFAULT_METHOD, Settings

_NUMBER = {"type": int, "metavar": "N"}
_FILE = {"type": Path, "metavar": "FILE"}
_SWITCH = {"action": BooleanOptionalAction}
_FLAGS: dict[str, tuple[str, dict[str, Any]]] = {
    "method": (f"one of {', '.join(METHODS)} (default: {DEFAULT_METHOD})", {"metavar": "NAME"}),
    "preset": ("use stylo's tokens, 100 words, Burrows's Delta and the nearest text, with no clean-up", {}),
    "stylo_language": ("part words as this corpus.lang of stylo's does (the preset's default: English.all)", {}),
    "unit": ("what to count (default: words)", {}),
    "ngram": ("count runs of N words or characters (default: 1)", _NUMBER),
    "features": ("keep the N commonest", _NUMBER),
    "culling": ("keep only features that N percent of the texts have", _NUMBER),
    "word_list": ("count only the words in this file", _FILE),
    "exclude_words": ("leave out the words in this file", _FILE),
    "sample_words": ("cut texts into samples of N words", _NUMBER),
    "distance": ("how frequencies are compared", {}),
    "rule": ("compare with each author's mean (default) or nearest text", {}),
    "markov_order": ("characters of context in the Markov method, 1 to 4", _NUMBER),
    "ignore_case": ("put every text in lower case before any method sees it", _SWITCH),
    "ignore_punctuation": ("take the punctuation out of every text before any method sees it", _SWITCH),
}


def add_settings(parser: ArgumentParser, names: Collection[str] = _FLAGS.keys()) -> None:
    """Add a flag for each named setting."""
    group = parser.add_argument_group("settings")
    for name, (description, options) in _FLAGS.items():
        if name in names:
            choices: dict[str, Any] = {"choices": CHOICES[name]} if name in CHOICES else {}
            group.add_argument(f"--{name.replace('_', '-')}", help=description, **choices, **options)


def settings_from(args: Namespace, saved: Settings | None = None) -> Settings:
    """The flags that were given, on top of any saved settings, such as a project file's."""
    given = {name: value for name in _FLAGS if (value := getattr(args, name, None)) is not None}
    lists = {name: read_word_list(path) for name, path in given.items() if _FLAGS[name][1] is _FILE}
    return (saved or Settings()).with_changes(given | lists)
