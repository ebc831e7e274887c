"""All that a report is written from."""

from collections.abc import Sequence
from dataclasses import dataclass

from whowrote.results.attribution import Attribution, MethodInfo
from whowrote.results.evidence import Evidence
from whowrote.results.opinions import Opinions
from whowrote.results.transitions import Transitions
from whowrote.settings import Settings
from whowrote.text.corpus import Corpus, Text

MOST_IN_FULL = 20
WORDS_IN_FULL = 1_000_000
"""Fewer texts have their grounds if the first ones have this many words between them."""


@dataclass(frozen=True)
class Grounds:
    """What one answer rests on. A string says why a part could not be had; None is a part that does not apply."""

    evidence: Evidence | str | None
    transitions: Transitions | str
    opinions: Opinions | str | None


@dataclass(frozen=True)
class Dossier:
    """The first answers have `grounds`. Authors take their colours in the `colour_order`."""

    corpus: Corpus
    questioned: Sequence[Text]
    settings: Settings
    attribution: Attribution
    grounds: Sequence[Grounds]
    other_methods: Sequence[MethodInfo]
    colour_order: Sequence[str]
    excerpts: bool

    @property
    def is_single(self) -> bool:
        return len(self.questioned) == 1
