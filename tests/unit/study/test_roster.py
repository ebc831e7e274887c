import pytest

from whowrote.study.roster import likeliest, matches


@pytest.mark.parametrize("claimed", ["ann lee", "Lee, Ann", "leeann", "Ann_Lee", "Ánn Lée", "ann.lee"])
def test_one_name_in_the_forms_of_different_systems(claimed):
    assert matches([claimed], {"Ann Lee", "Ben Roy"}) == {claimed: "Ann Lee"}


@pytest.mark.parametrize(
    ("claimed", "students"),
    [
        (["leeann"], {"Ann Lee", "Lee Ann"}),
        (["Ann Lee"], {"Ann Lee (12)", "Ann Lee (13)"}),
        (["leeann", "ann lee"], {"Ann Lee"}),
        (["Anne Lee"], {"Ann Lee"}),
        (["Group 1 seat 12"], {"Group 11 seat 2"}),
    ],
)
def test_a_name_that_could_be_anothers_is_left_to_the_user(claimed, students):
    assert matches(claimed, students) == {}


def test_a_suggestion_must_be_near():
    assert likeliest("alee", ["Ann Lee", "Ben Roy"]) == "Ann Lee"
    assert likeliest("Zed Fuji", ["Ann Lee", "Ben Roy"]) is None
