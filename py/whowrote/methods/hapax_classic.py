"""The hapax method of “NLTK in Action: Authorship Attribution”, as its prose describes it."""

from dataclasses import dataclass

import numpy as np

from whowrote.maths.arrays import Floats
from whowrote.maths.tally import Tally, add_up
from whowrote.methods.protocol import Method
from whowrote.methods.refusals import nothing_in_common
from whowrote.progress import track
from whowrote.results.attribution import MethodInfo
from whowrote.study.study import Study
from whowrote.text.corpus import Text
from whowrote.text.published import piece_counts


@dataclass(frozen=True, eq=False)
class ClassicHapaxModel:
    authors: Tally

    def shared_frequencies(self, text: Text) -> Floats:
        """Each author's relative frequency of each of the text's hapaxes that all of them use."""
        keys, counts = piece_counts(text)
        rows = self.authors.rows(keys[counts == 1])
        frequencies: Floats = rows[rows.all(axis=1)] / self.authors.totals
        return frequencies

    def scores(self, text: Text) -> Floats:
        frequencies = self.shared_frequencies(text)
        if not len(frequencies):
            raise nothing_in_common(text, "has no once-used word that every author uses")
        geometric_means: Floats = np.exp(np.log(frequencies).mean(axis=0))
        return geometric_means


def _fit(study: Study) -> ClassicHapaxModel:
    works = track(study.corpus.by_author.values(), "Counting words")
    return ClassicHapaxModel(Tally.of([add_up([piece_counts(text) for text in texts]) for texts in works]))


HAPAX_CLASSIC = Method(
    MethodInfo(
        "hapax-classic",
        "Hapax words, as published",
        "Geometric mean of relative frequencies",
        "The published hapax method reads the uncleaned text, and on long texts names the author with the least text, "
        "whoever wrote them. Use it to learn from, not to decide.",
    ),
    _fit,
)
