"""The character chain of “Authorship Attribution through Markov Chain”, as published."""

from dataclasses import dataclass

import numpy as np

from whowrote.maths.arrays import Floats
from whowrote.methods.protocol import Method
from whowrote.methods.refusals import nothing_in_common
from whowrote.progress import track
from whowrote.results.attribution import MethodInfo
from whowrote.study.study import Study
from whowrote.text.corpus import Text
from whowrote.text.published import letter_pairs


@dataclass(frozen=True, eq=False)
class ClassicMarkovModel:
    """P(next | current), by author, current state and next state."""

    probabilities: Floats

    def scores(self, text: Text) -> Floats:
        usable = (self.probabilities > 0).all(axis=0)
        counts = letter_pairs(text)[usable]
        if not counts.any():
            raise nothing_in_common(text, "has no pair of the letters a to z that every author writes")
        log_likelihoods: Floats = (np.log(self.probabilities[:, usable]) * counts).sum(axis=1)
        return log_likelihoods


def _fit(study: Study) -> ClassicMarkovModel:
    works = track(study.corpus.by_author.values(), "Counting letter pairs")
    counts = np.array([np.sum([letter_pairs(text) for text in texts], axis=0, dtype=np.float64) for texts in works])
    return ClassicMarkovModel(counts / np.maximum(counts.sum(axis=2, keepdims=True), 1))


MARKOV_CLASSIC = Method(
    MethodInfo(
        "markov-classic",
        "Markov chain, as published",
        "Log-likelihood",
        "The published Markov chain reads only a to z in the uncleaned text, skips every pair that one author never "
        "writes, and leans towards the author with the most text. Use it to learn from, not to decide.",
    ),
    _fit,
)
