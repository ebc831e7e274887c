import json

import numpy as np
import pytest

from whowrote.errors import WhowroteError
from whowrote.maths.distances import DELTAS
from whowrote.results import to_json
from whowrote.settings import CHOICES, Settings


def test_settings_survive_json_and_stay_hashable():
    settings = Settings("delta", ngram=2, features=300, word_list=["of", "the"], distance="eder", rule="nearest")
    again = Settings.from_dict(json.loads(to_json(settings)))
    assert again == settings
    assert hash(again) == hash(settings)


@pytest.mark.parametrize(
    "values",
    [
        {"features": 0},
        {"features": "100"},
        {"features": 10.5},
        {"ngram": None},
        {"ngram": True},
        {"culling": 101},
        {"markov_order": 5},
        {"distance": "taxi"},
        {"unit": ["words"]},
        {"method": 3},
        {"word_list": [1]},
        {"word_list": "the", "unit": "characters"},
        {"colour": "red"},
        ["method"],
    ],
)
def test_a_bad_setting_is_refused(values):
    with pytest.raises(WhowroteError) as refusal:
        Settings.from_dict(values)
    assert refusal.value.code == "bad-setting"


def test_a_numpy_integer_becomes_a_plain_one():
    assert type(Settings(features=np.int64(200)).features) is int


def test_a_word_list_may_be_typed_or_be_stylos_file():
    assert Settings(word_list="# made by stylo\r\nthe\r\n#he\r\nof, and the").word_list == ("the", "of", "and")


def test_the_preset_brings_its_own_default_method():
    assert Settings(preset="stylo").method == "delta"
    assert Settings("cosine-delta", preset="stylo").method == "cosine-delta"


def test_settings_that_nothing_reads_are_named():
    (finding,) = Settings(features=50, markov_order=2).ignored(["features"], "Delta")
    assert "markov order" in finding.message
    assert "features" not in finding.message
    assert Settings("markov").ignored([], "Markov") == ()


def test_every_distance_can_be_chosen():
    assert set(CHOICES["distance"]) == set(DELTAS)


def test_a_method_that_was_named_stays_under_the_preset():
    assert Settings("habits", preset="stylo").method == "habits"
    assert Settings().with_changes({"preset": "stylo"}).method == "delta"
    assert Settings().with_changes({"preset": "stylo", "method": "habits"}).method == "habits"
    assert Settings("markov").with_changes({"preset": "stylo"}).method == "markov"
    assert Settings("habits", preset="stylo").with_changes({"features": 50}).method == "habits"
