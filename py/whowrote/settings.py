"""The choices that the page, the command line and the library share."""

import re
from collections.abc import Collection, Mapping
from dataclasses import dataclass, fields
from typing import Any, Literal, NoReturn, get_args

from whowrote.errors import WhowroteError
from whowrote.results.attribution import Finding

DEFAULT_METHOD = "habits"
STYLO_METHOD = "delta"

Unit = Literal["words", "characters"]
Distance = Literal["burrows", "cosine", "eder", "argamon", "minmax", "simple"]
Rule = Literal["mean", "nearest"]
Preset = Literal["stylo"]
StyloLanguage = Literal["English.all", "English.contr", "English"]

CHOICES: dict[str, tuple[str, ...]] = {
    "unit": get_args(Unit),
    "distance": get_args(Distance),
    "rule": get_args(Rule),
    "preset": get_args(Preset),
    "stylo_language": get_args(StyloLanguage),
}
RANGES = {
    "ngram": (1, 8),
    "features": (2, 50_000),
    "culling": (0, 100),
    "sample_words": (50, 1_000_000),
    "markov_order": (1, 4),
}
COUNTING = ("unit", "ngram", "features", "culling", "word_list", "exclude_words", "sample_words", "stylo_language")
"""The settings that shape a table of frequencies."""
LEVELLING = ("ignore_case", "ignore_punctuation")
"""The settings that take something out of every text, before any method sees it."""

_LISTS = ("word_list", "exclude_words")


@dataclass(frozen=True)
class Settings:
    """None leaves the choice to the method or the preset. The default method has no knobs.

    `features` is how many of the commonest n-grams are kept, and `culling` the percentage of texts that must have one.
    `sample_words` cuts texts into samples of that length. `rule` compares a text with each author's mean or with
    their nearest text. A word list may be one string, in which # starts a comment.
    If no method is named, it is the default one, or Burrows's Delta with the stylo preset.
    """

    method: str = ""
    unit: Unit = "words"
    ngram: int = 1
    features: int | None = None
    culling: int = 0
    word_list: tuple[str, ...] = ()
    exclude_words: tuple[str, ...] = ()
    sample_words: int | None = None
    distance: Distance | None = None
    rule: Rule | None = None
    markov_order: int | None = None
    preset: Preset | None = None
    stylo_language: StyloLanguage | None = None
    ignore_case: bool = False
    ignore_punctuation: bool = False

    def __post_init__(self) -> None:
        for field in fields(self):
            value = getattr(self, field.name)
            if value is not None or field.default is not None:
                object.__setattr__(self, field.name, _checked(field.name, value))
        if self.unit != "words" and (self.word_list or self.exclude_words):
            _refuse("A word list has no meaning for character n-grams. Count words, or empty the list.")
        object.__setattr__(self, "method", self.method or self._usual_method)

    @classmethod
    def from_dict(cls, values: Mapping[str, Any]) -> Settings:
        """The reverse of `to_dict`, also after a trip through JSON. Missing names take their defaults."""
        if not isinstance(values, Mapping):
            _refuse("The settings are not a set of names and values. Set them again.")
        names = [field.name for field in fields(cls)]
        for name in values:
            if name not in names:
                _refuse(f"There is no setting called {name!r}. Choose from {', '.join(names)}.")
        return cls(**values)

    def with_changes(self, changes: Mapping[str, Any]) -> Settings:
        """Another preset brings its own method, unless one was chosen."""
        method = "" if self.method == self._usual_method else self.method
        return Settings.from_dict(self.to_dict() | {"method": method} | dict(changes))

    def only(self, names: Collection[str]) -> Settings:
        """With defaults for all but these, the method and the preset."""
        return Settings(**{name: getattr(self, name) for name in (*names, "method", "preset")})

    def to_dict(self) -> dict[str, Any]:
        return {field.name: getattr(self, field.name) for field in fields(self)}

    def changed(self) -> dict[str, Any]:
        """The settings that differ from their defaults."""
        defaults = Settings().to_dict()
        return {name: value for name, value in self.to_dict().items() if value != defaults[name]}

    @property
    def _usual_method(self) -> str:
        return STYLO_METHOD if self.preset else DEFAULT_METHOD

    @property
    def cleans(self) -> bool:
        """Whether texts are cleaned up before they are counted."""
        return self.preset != "stylo"

    @property
    def stylo_tokens(self) -> StyloLanguage | None:
        """Which of stylo's ways to part words is used, if any."""
        return self.stylo_language or ("English.all" if self.preset else None)

    def ignored(self, reads: Collection[str], reader: str) -> tuple[Finding, ...]:
        """A finding if any changed setting is not among those that `reader`, such as a method's title, reads."""
        names = [name.replace("_", " ") for name in self.changed() if name not in (*reads, "method", "preset")]
        if not names:
            return ()
        message = (
            f"These settings have no effect on {reader}: {', '.join(names)}. "
            "Reset them, or choose an analysis that uses them."
        )
        return (Finding("ignored-settings", message),)


def _checked(name: str, value: object) -> object:
    spoken = name.replace("_", " ")
    if name in _LISTS:
        entries = [value] if isinstance(value, str) else value
        if not isinstance(entries, list | tuple | set | frozenset) or not all(isinstance(e, str) for e in entries):
            _refuse(f"The setting “{spoken}” is not a list of words. Give it one.")
        in_order = sorted(entries) if isinstance(entries, set | frozenset) else entries
        uncommented = re.sub(r"#[^\r\n]*", "", "\n".join(in_order))
        return tuple(dict.fromkeys(uncommented.replace(",", " ").split()))
    if name in RANGES:
        low, high = RANGES[name]
        if isinstance(value, bool) or not hasattr(value, "__index__") or not low <= value.__index__() <= high:
            _refuse(f"The setting “{spoken}” cannot be {value!r}. Give a whole number from {low:,} to {high:,}.")
        return value.__index__()
    if name in LEVELLING:
        if not isinstance(value, bool):
            _refuse(f"The setting “{spoken}” cannot be {value!r}. Give True or False.")
        return value
    if name in CHOICES and value not in CHOICES[name]:
        _refuse(f"The setting “{spoken}” cannot be {value!r}. Choose from {', '.join(CHOICES[name])}.")
    if not isinstance(value, str):
        _refuse(f"The setting “{spoken}” cannot be {value!r}. Give a name.")
    return value


def _refuse(message: str) -> NoReturn:
    raise WhowroteError("bad-setting", message)
