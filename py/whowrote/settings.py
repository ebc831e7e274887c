"""The choices that the page, the command line and the library share."""

from dataclasses import dataclass
from typing import Literal

DEFAULT_METHOD = "habits"


@dataclass(frozen=True)
class Settings:
    """Every field but `method` tunes the classic methods; the default method has no knobs."""

    method: str = DEFAULT_METHOD
    unit: Literal["words", "characters"] = "words"
    ngram: int = 1
    features: int | None = None
    markov_order: int | None = None
    preset: Literal["stylo"] | None = None

    @property
    def cleans(self) -> bool:
        """Whether texts are cleaned up before they are counted."""
        return self.preset != "stylo"
