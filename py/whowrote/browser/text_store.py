"""The page's texts as the worker holds them, so that nothing is counted or fitted twice."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any

from whowrote.ingest.omissions import omitting
from whowrote.ingest.reading import read_text
from whowrote.results.documents import Omission
from whowrote.results.narrow import Characters, narrowed
from whowrote.settings import Settings
from whowrote.text.corpus import Corpus, Text

Labels = Mapping[str, Any]
"""A text as a request names it: its id, author, title, name and omissions."""

_NAMES = ("author", "title", "name")


@dataclass(eq=False)
class _Held:
    source: Characters
    by_cleaning: dict[bool, Text] = field(default_factory=dict)


def _omissions(labels: Labels) -> tuple[Omission, ...]:
    return tuple(Omission(one["kind"], tuple(one["lines"])) for one in labels.get("omissions", ()))


class TextStore:
    def __init__(self) -> None:
        self._held: dict[str, _Held] = {}
        self._corpus: Corpus | None = None
        self._members: set[tuple[object, ...]] = set()

    def put(self, identifier: str, source: str) -> None:
        self.drop([identifier])
        self._held[identifier] = _Held(narrowed(source))

    def adopt(self, identifier: str, text: Text, settings: Settings) -> None:
        """Hold a text that was read here."""
        self._held[identifier] = _Held(text.document.source_characters, {settings.cleans: text})

    def drop(self, identifiers: Iterable[str]) -> None:
        dropped = {self._held.pop(identifier) for identifier in identifiers if identifier in self._held}
        if dropped and any(member[0] in dropped for member in self._members):
            self.drop_corpus()

    def drop_corpus(self) -> None:
        self._corpus, self._members = None, set()

    def text(self, labels: Labels, settings: Settings) -> Text:
        held = self._held[labels["id"]]
        names = {key: labels[key] for key in _NAMES}
        text = held.by_cleaning.get(settings.cleans)
        if text is None or text.document.omissions != _omissions(labels):
            document = read_text(held.source[:], clean=settings.cleans, **names)
            text = Text(omitting(document, _omissions(labels), clean=settings.cleans))
        elif any(getattr(text.document, key) != value for key, value in names.items()):
            text = text.relabelled(**names)
        held.by_cleaning[settings.cleans] = text
        return text

    def corpus(self, texts: Iterable[Labels], comparison: Iterable[Labels], settings: Settings) -> Corpus:
        """The latest corpus, with all that was fitted on it, unless its texts or their names have changed."""
        sides = (list(texts), list(comparison))
        members: set[tuple[object, ...]] = {
            (self._held[labels["id"]], *map(labels.get, _NAMES), _omissions(labels), side, settings.cleans)
            for side, listed in enumerate(sides)
            for labels in listed
        }
        if self._corpus is None or members != self._members:
            self.drop_corpus()
            self._corpus = Corpus(*([self.text(labels, settings) for labels in listed] for listed in sides))
            self._members = members
        return self._corpus


TEXT_STORE = TextStore()
