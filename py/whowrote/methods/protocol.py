"""What every method offers."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Protocol

from whowrote.maths.arrays import Floats
from whowrote.results.attribution import MethodInfo
from whowrote.settings import Settings
from whowrote.text.corpus import Corpus, Text


class Model(Protocol):
    """A method fitted on known texts alone, so that a text gets the same answer alone or in a batch."""

    def scores(self, text: Text) -> Floats:
        """A finite score for each of the corpus's authors, in its order; higher is more alike.

        Raises WhowroteError("nothing-in-common", …) when the text offers nothing to score.
        """


@dataclass(frozen=True)
class Method:
    info: MethodInfo
    fit: Callable[[Corpus, Settings], Model]
