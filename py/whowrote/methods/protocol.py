"""What every method offers, and what only some do. Tasks ask for a protocol, never for a method."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple, Protocol, runtime_checkable

from whowrote.decision.case import CaseStatistics, Readings
from whowrote.maths.arrays import Flags, Floats, Ints
from whowrote.results.attribution import MethodInfo
from whowrote.settings import Rule
from whowrote.study.study import Study
from whowrote.text.corpus import Text
from whowrote.text.tokens import Tokens


@runtime_checkable
class Model(Protocol):
    """A method fitted on known texts alone, so that a text gets the same answer alone or in a batch."""

    def scores(self, text: Text) -> Floats:
        """A finite score for each of the corpus's authors, in its order; higher is more alike.

        Raises WhowroteError("nothing-in-common", …) when the text offers nothing to score.
        """


@dataclass(frozen=True)
class Method:
    """`fit` gets a study without questioned texts, and with only the settings that `info.reads` names.

    A method that `levels` is given texts without the marks of a source that would split them.
    """

    info: MethodInfo
    fit: Callable[[Study], Model]
    levels: bool = False


class Trial(NamedTuple):
    """Passages to score, and which known texts the fit must do without."""

    passages: Sequence[Text]
    held: Flags


@runtime_checkable
class HoldsOut(Protocol):
    """A model that cross-validation need not fit again for each fold."""

    def held_out_scores(self, trials: Sequence[Trial]) -> list[Floats]:
        """For each trial, a row of scores for each passage."""


@runtime_checkable
class ScoresWindows(Protocol):
    def window_scores(self, text: Text, edges: Ints) -> Floats:
        """A row of scores for each window, from one edge, a token's number, to the next."""


@dataclass(frozen=True, eq=False)
class Contributions:
    """Each array but `is_common` has an entry per token. `shares` sums to the difference between two authors' scores.

    The others look at parts of that sum again: the features that span just the `phrases` of each size starting at a
    token, and those that lie within its `endings` of each length. `is_common` tells which types phrases are made of.
    """

    tokens: Tokens
    shares: Floats
    phrases: dict[int, Floats]
    endings: dict[int, Floats]
    is_common: Flags


@runtime_checkable
class Explains(Protocol):
    def explain(self, tokens: Tokens, edges: Ints, first: int, second: int) -> Contributions:
        """For the mean of the samples between these edges."""


@runtime_checkable
class Calibrated(Protocol):
    """A model whose scores the decision layer can turn into probabilities."""

    @property
    def case_statistics(self) -> CaseStatistics: ...

    def read(self, texts: Sequence[Text]) -> Readings:
        """Its classes are the candidates, and then the user's reference authors."""

    def lacks_rivals(self, author: int) -> bool:
        """Whether there are other classes, and all write another kind of text than this one."""

    def of_another_genre(self, texts: Sequence[Text], authors: Sequence[int]) -> list[bool]:
        """Whether each text is of another kind than its author's known texts."""


@dataclass(frozen=True)
class Coverage:
    """What a fit drew on and what it passed over, which users are told. The default is that of a plain method.

    `language` has the background that was used, and `kinds` the built-in writers who were nearest.
    `lacks_downloads` if it had to do without a file that could not be fetched.
    `sampled_words` is set if authors had more text than that, and `questioned_words` is the most that is scored.
    """

    language: str | None = None
    kinds: tuple[str, ...] = ()
    lacks_downloads: bool = False
    sampled_words: int | None = None
    questioned_words: int | None = None


@runtime_checkable
class StatesCoverage(Protocol):
    @property
    def coverage(self) -> Coverage: ...


def coverage_of(model: object) -> Coverage:
    return model.coverage if isinstance(model, StatesCoverage) else Coverage()


@dataclass(frozen=True)
class Parameters:
    """What a fit came to use, where the settings left it the choice. `distance` is a title."""

    features: int = 0
    distance: str | None = None
    rule: Rule | None = None
    rounds: int | None = None
    order: int | None = None


@runtime_checkable
class StatesParameters(Protocol):
    @property
    def parameters(self) -> Parameters: ...


def parameters_of(model: object) -> Parameters:
    return model.parameters if isinstance(model, StatesParameters) else Parameters()
