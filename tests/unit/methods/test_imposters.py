from itertools import combinations

import numpy as np
import pytest
from scipy.spatial.distance import cdist

from exploring import by, prose, shelf, text
from whowrote.errors import WhowroteError
from whowrote.methods import fitted
from whowrote.settings import Settings
from whowrote.study.study import Study
from whowrote.text.corpus import Corpus

IMPOSTERS = Settings("imposters")


def test_the_share_is_the_mean_over_every_half_of_the_impostors():
    corpus, questioned = Corpus(shelf(4, 2, words=80)), text(prose(7, 0, 80))
    model = fitted(Study(corpus, settings=Settings("imposters", rule="nearest")))
    known, row = model.delta.profiles, model.delta.profiles.scale(model.delta.row_for(questioned))
    rounds = [cdist(row[:, half], known.rows[:, half], "cosine")[0] for half in model.columns]
    expected = [
        np.mean([d[own].min() < min(drawn) for d in rounds for drawn in combinations(d[~own], 3)])
        for own in (known.labels == author for author in range(4))
    ]
    assert model.scores(questioned) == pytest.approx(expected)
    assert len({tuple(half) for half in model.columns}) == 100


def test_one_candidate_is_verified_against_comparison_texts():
    texts = shelf(8)
    own = by(texts, "Author 0")
    model = fitted(Study(Corpus(own, [one for one in texts if one not in own]), settings=IMPOSTERS))
    assert model.scores(text(prose(0, 9)))[0] > 0.95
    assert model.scores(text(prose(3, 9)))[0] < 0.5
    with pytest.raises(WhowroteError, match="nobody to compare with"):
        fitted(Study(Corpus(own), settings=IMPOSTERS))


def test_the_answer_does_not_depend_on_order_or_earlier_questions():
    model, questioned = fitted(Study(Corpus(shelf()), settings=IMPOSTERS)), text(prose(7, 0, 200))
    model.scores(text(prose(1, 9)))
    assert (
        model.scores(questioned).tolist()
        == fitted(Study(Corpus(shelf()[::-1]), settings=IMPOSTERS)).scores(questioned).tolist()
    )
