"""The imposters method: does an author stay nearest while features and rivals are drawn at random?"""

from dataclasses import dataclass, replace

import numpy as np

from whowrote.errors import WhowroteError
from whowrote.maths.arrays import Floats, Ints
from whowrote.maths.distances import DELTAS
from whowrote.maths.hashing import scramble
from whowrote.maths.products import inner
from whowrote.methods.delta import COSINE_FEATURES, DELTA_SETTINGS, DeltaModel, chosen_delta, fit_delta
from whowrote.methods.protocol import Method, Parameters
from whowrote.results.attribution import MethodInfo
from whowrote.study.study import Study
from whowrote.text.corpus import Corpus, Text

ROUNDS = 100


@dataclass(frozen=True, eq=False)
class _Rounds:
    """`columns` has each round's half of the features."""

    delta: DeltaModel
    columns: Ints

    @property
    def parameters(self) -> Parameters:
        return replace(self.delta.parameters, rounds=len(self.columns))


@dataclass(frozen=True, eq=False)
class ImpostersModel(_Rounds):
    """The half of the impostors is not drawn.

    Its effect is known exactly: `odds[candidate][k]` is the chance that a random half leaves out all k impostors that
    are nearer than the candidate.
    """

    odds: list[Floats]

    def scores(self, text: Text) -> Floats:
        known = self.delta.profiles
        row = known.scale(self.delta.row_for(text))
        rounds = np.concatenate([known.metric(row.take(some, 1), known.rows.take(some, 1)) for some in self.columns])
        rounds = rounds.round(12)
        own = known.nearest(rounds)
        shares = np.empty(len(self.odds))
        for candidate, odds in enumerate(self.odds):
            lead = rounds[:, known.labels != candidate] - own[:, candidate, None]
            # A tie is half a win.
            shares[candidate] = (odds[(lead < 0).sum(axis=1)] + odds[(lead <= 0).sum(axis=1)]).mean() / 2
        return shares


@dataclass(frozen=True, eq=False)
class StyloImpostersModel(_Rounds):
    """As stylo does it: each round draws its impostors, and takes z-scores from them, the candidate and the text.

    `orders` has each round's shuffle of the known rows. A candidate's impostors are the first half of the others' rows.
    """

    candidates: int
    orders: Ints

    def scores(self, text: Text) -> Floats:
        known = self.delta.profiles
        offsets = known.rows - known.scale(self.delta.row_for(text))
        is_own = known.labels == np.arange(self.candidates)[:, None]
        wanted = np.maximum(np.rint((~is_own).sum(axis=1, keepdims=True) / 2), 1)
        wins = np.zeros(self.candidates)
        for columns, order in zip(self.columns, self.orders, strict=True):
            own, rows = is_own.take(order, axis=1), offsets.take(order, axis=0).take(columns, axis=1)
            drawn = ~own & (np.cumsum(~own, axis=1) <= wanted)
            # The text is one more row, of zeros. A factor common to all features cannot change who is nearest.
            present = (own | drawn).astype(np.float64)
            sums = inner(present, rows.T)
            squares = inner(present, (rows * rows).T) - sums * sums / (present.sum(axis=1, keepdims=True) + 1)
            distances = inner(1 / np.sqrt(np.where(squares > 1e-12, squares, np.inf)), np.abs(rows)).round(9)
            nearest, rival = (np.where(side, distances, np.inf).min(axis=1) for side in (own, drawn))
            wins += (np.sign(rival - nearest) + 1) / 2
        return wins / ROUNDS


def _fit(study: Study) -> ImpostersModel | StyloImpostersModel:
    corpus, settings = study.corpus, study.settings
    candidates = len(corpus.authors)
    if candidates < 2 and not corpus.comparison:
        raise WhowroteError(
            "nothing-in-common", "The imposters method has nobody to compare with. Add candidates or comparison texts."
        )
    labels = np.concatenate((corpus.labels, candidates + _outsiders(corpus)))
    delta = fit_delta((*corpus.texts, *corpus.comparison), labels, settings, chosen_delta(settings), COSINE_FEATURES)
    known = delta.profiles
    if settings.preset and chosen_delta(settings) is DELTAS["burrows"]:
        orders = _shuffles(len(known.labels), salt=1 << 40)
        return StyloImpostersModel(delta, _halves(known.rows.shape[1]), candidates, orders)
    impostors = len(known.labels) - np.bincount(known.labels)[:candidates]
    odds = {count: _odds_of_missing(count) for count in set(impostors.tolist())}
    return ImpostersModel(delta, _halves(known.rows.shape[1]), [odds[count] for count in impostors.tolist()])


def _outsiders(corpus: Corpus) -> Ints:
    """Numbers for the comparison texts' authors. A text without one stands alone."""
    numbers: dict[object, int] = {}
    return np.array([numbers.setdefault(t.document.author or t, len(numbers)) for t in corpus.comparison], np.intp)


def _odds_of_missing(impostors: int) -> Floats:
    remaining = impostors - np.arange(impostors, dtype=np.float64)
    return np.cumprod(np.append(1.0, np.maximum(remaining - (impostors + 1) // 2, 0) / remaining))


def _halves(count: int) -> Ints:
    return np.sort(_shuffles(count)[:, : (count + 1) // 2], axis=1)


def _shuffles(count: int, salt: int = 0) -> Ints:
    """One for each round. Drawn by a hash, which unlike NumPy's generators cannot change between releases."""
    keys = scramble(scramble(np.arange(salt, salt + ROUNDS * count, dtype=np.uint64))).reshape(ROUNDS, count)
    return np.argsort(keys, axis=1, kind="stable")


IMPOSTERS = Method(
    MethodInfo(
        "imposters",
        "Imposters",
        "Share of rounds won",
        "A high share rules out only the other authors given here, so it needs many of them.",
        reads=DELTA_SETTINGS,
    ),
    _fit,
)
