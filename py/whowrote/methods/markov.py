"""A smoothed Markov chain over characters, for any script."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from whowrote.cache import memoized
from whowrote.maths.arrays import Floats, Ints, Keys
from whowrote.maths.hashing import factorize
from whowrote.maths.tally import Counted, Tally, count_keys
from whowrote.methods.protocol import Method, Parameters
from whowrote.methods.refusals import nothing_in_common
from whowrote.progress import track
from whowrote.results.attribution import MethodInfo
from whowrote.study.study import Study
from whowrote.text.characters import SYLLABLE, classify
from whowrote.text.corpus import Corpus, Text
from whowrote.text.rounds import equal_samples, half_and_half
from whowrote.text.spelling import BLANK, stream
from whowrote.text.tokens import tokenize

DEFAULT_ORDER = 3
_BUDGET = 1_000_000
# A gram is its states packed into one key, the latest in the lowest bits.
_BITS = 10
_SPACE_STATE, _RARE_STATE = 0, 1
_MOST_CHARACTERS = (1 << _BITS) - 2


class Level(NamedTuple):
    """One order's counts: of grams, of their histories, and of the distinct states that follow each history."""

    grams: Tally
    histories: Tally
    followers: Tally


@dataclass(frozen=True, eq=False)
class MarkovModel:
    """`states` gives each code point's state. `levels` run from order 0 up, with a column per round and author."""

    authors: int
    states: Ints
    levels: tuple[Level, ...]

    @property
    def parameters(self) -> Parameters:
        return Parameters(order=len(self.levels) - 1)

    def scores(self, text: Text) -> Floats:
        points = stream(text.tokens)
        states = self.states.take(points, mode="clip")
        if not (classify(points[states > _RARE_STATE]) >= SYLLABLE).any():
            raise nothing_in_common(text, "shares no letter with the known texts")
        grams, counts = count_keys(_grams(states, len(self.levels) - 1))
        total: Floats = np.einsum("g,ga->a", counts / counts.sum(), self._log_probabilities(grams))
        return total

    def pair_log_probabilities(self, earlier: Ints, later: Ints) -> Floats:
        """Each author's log P(later | earlier) for pairs of code points, in a chain of order 1."""
        history, state = (self.states.take(points, mode="clip").astype(np.uint64) for points in (earlier, later))
        return self._log_probabilities(history << np.uint64(_BITS) | state)

    def _log_probabilities(self, grams: Keys) -> Floats:
        own = self._witten_bell(grams, len(self.levels) - 1).reshape(len(grams), -1, self.authors)
        mean: Floats = np.log(half_and_half(own)).mean(axis=1)
        return mean

    def _witten_bell(self, grams: Keys, order: int) -> Floats:
        """The more distinct states have followed a history, the more weight goes to the next lower order."""
        lower: Floats | float = 1 / (int(self.states.max()) + 1)
        if order:
            shorter = _latest(grams, order)
            examples, numbers = factorize(shorter)
            lower = self._witten_bell(shorter.take(examples), order - 1)[numbers]
        level, histories = self.levels[order], grams >> np.uint64(_BITS)
        examples, numbers = factorize(histories)
        followers = np.maximum(level.followers.rows(histories.take(examples)), 1)
        seen = level.histories.rows(histories.take(examples))
        probabilities: Floats = (level.grams.rows(grams) + followers[numbers] * lower) / (seen + followers)[numbers]
        return probabilities


@memoized
def chain(corpus: Corpus, order: int) -> MarkovModel:
    states, samples = _sampled_states(corpus)
    columns = [count_keys(_grams(sample, order)) for sample in samples]
    levels = [_level(columns)]
    for length in range(order, 0, -1):
        columns = [count_keys(_latest(grams, length), counts) for grams, counts in columns]
        levels.append(_level(columns))
    return MarkovModel(len(corpus.authors), states, tuple(reversed(levels)))


@memoized
def _sampled_states(corpus: Corpus) -> tuple[Ints, list[Ints]]:
    """The state of each code point, and every sample as states. The last entry stands for all higher code points."""
    samples = [
        stream(tokenize(" ".join([tokens.excerpt(first, stop) for tokens, first, stop in spans])))
        for spans in track(equal_samples(corpus, _BUDGET), "Counting transitions")
    ]
    frequencies = np.bincount(np.concatenate(samples).astype(np.intp))
    frequencies[BLANK] = 0
    present = np.flatnonzero(frequencies)
    commonest = present[np.argsort(-frequencies[present], kind="stable")[:_MOST_CHARACTERS]]
    states = np.full(len(frequencies) + 1, _RARE_STATE, np.uint16)
    states[BLANK] = _SPACE_STATE
    states[commonest] = np.arange(len(commonest), dtype=np.uint16) + _RARE_STATE + 1
    return states, [states.take(points) for points in samples]


def _grams(states: Ints, order: int) -> Keys:
    """Each state after the opening space with the `order` before it, as if only spaces came before the text."""
    grams = states[1:].astype(np.uint64)
    for back in range(1, order + 1):
        grams[back - 1 :] |= states[:-back].astype(np.uint64) << np.uint64(_BITS * back)
    return grams


def _latest(grams: Keys, length: int) -> Keys:
    return grams & np.uint64((1 << _BITS * length) - 1)


def _level(columns: list[Counted]) -> Level:
    histories = [(grams >> np.uint64(_BITS), counts) for grams, counts in columns]
    return Level(
        Tally.of(columns),
        Tally.of([count_keys(keys, counts) for keys, counts in histories]),
        Tally.of([count_keys(keys) for keys, _ in histories]),
    )


def _fit(study: Study) -> MarkovModel:
    return chain(study.corpus, study.settings.markov_order or DEFAULT_ORDER)


MARKOV = Method(
    MethodInfo("markov", "Markov chain", "Log-likelihood per character, from equal samples", reads=("markov_order",)),
    _fit,
)
