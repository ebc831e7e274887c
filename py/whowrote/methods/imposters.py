"""The imposters method: does an author stay nearest while features and rivals are drawn at random?"""

from dataclasses import dataclass

import numpy as np

from whowrote.errors import WhowroteError
from whowrote.maths.arrays import Floats, Ints
from whowrote.maths.hashing import scramble
from whowrote.methods.delta import COSINE_FEATURES, DELTA_SETTINGS, DeltaModel, chosen_delta, fit_delta
from whowrote.methods.protocol import Method
from whowrote.results.attribution import MethodInfo
from whowrote.study.study import Study
from whowrote.text.corpus import Corpus, Text

ROUNDS = 100


@dataclass(frozen=True, eq=False)
class ImpostersModel:
    """`columns` has each round's half of the features.

    The half of the impostors is not drawn. Its effect is known exactly: `odds[candidate][k]` is the chance that a
    random half leaves out all k impostors that are nearer than the candidate.
    """

    delta: DeltaModel
    columns: Ints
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


def _fit(study: Study) -> ImpostersModel:
    corpus, settings = study.corpus, study.settings
    candidates = len(corpus.authors)
    if candidates < 2 and not corpus.comparison:
        raise WhowroteError(
            "nothing-in-common", "The imposters method has nobody to compare with. Add candidates or comparison texts."
        )
    labels = np.concatenate((corpus.labels, candidates + _outsiders(corpus)))
    delta = fit_delta((*corpus.texts, *corpus.comparison), labels, settings, chosen_delta(settings), COSINE_FEATURES)
    known = delta.profiles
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
    """Drawn by a hash, which unlike NumPy's generators cannot change between releases."""
    keys = scramble(scramble(np.arange(ROUNDS * count, dtype=np.uint64))).reshape(ROUNDS, count)
    return np.sort(np.argsort(keys, axis=1, kind="stable")[:, : (count + 1) // 2], axis=1)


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
