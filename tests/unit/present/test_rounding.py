import pytest
from hypothesis import given, strategies as st

from whowrote.maths.rates import rate
from whowrote.present import rounding
from whowrote.present.ratio import odds, ratio_scale, strength, support


def test_a_doubt_is_never_rounded_away():
    shares = (0, 0.001, 0.5, 0.999, 1)
    assert [rounding.percent(share) for share in shares] == ["0%", "under 1%", "50%", "over 99%", "100%"]
    assert [rounding.chance(share) for share in (0, 1)] == ["under 1%", "over 99%"]


@given(st.integers(1, 500))
def test_an_interval_reaches_certainty_when_every_trial_agrees(total):
    assert (rounding.percent(rate(0, total).low), rounding.percent(rate(total, total).high)) == ("0%", "100%")


def test_no_figure_is_a_negative_zero():
    assert [rounding.decimals(-1e-17, 1), rounding.figure(-0.0), rounding.percent(-1e-17)] == ["0.0", "0", "0%"]


def test_figures_keep_their_digits_without_an_exponent():
    assert [rounding.figure(value) for value in (0.012345, -12.345, 999.6, 123456)] == [
        "0.0123",
        "−12.3",
        "1,000",
        "123,456",
    ]
    assert [rounding.roughly(value) for value in (2.96, 9.96, 99.6, 1234, 1_234_567)] == [
        "3",
        "10",
        "100",
        "1,200",
        "1,200,000",
    ]


def test_close_scores_get_the_digits_that_part_them():
    assert rounding.scores([-1.23812, -1.23841, -2]) == ["−1.2381", "−1.2384", "−2.0000"]


@pytest.mark.parametrize(
    ("ratio", "figure", "words"),
    [
        (1, "1 to 1", "hardly any support for Ann"),
        (9.4, "9.4 to 1", "weak support for Ann"),
        (9.97, "10 to 1", "moderate support for Ann"),
        (11, "11 to 1", "moderate support for Ann"),
        (1 / 264, "1 to 260", "fairly strong support for someone else"),
    ],
)
def test_a_ratio_in_figures_and_words(ratio, figure, words):
    assert (odds(ratio), support(ratio, "Ann", "someone else")) == (figure, words)


@given(st.floats(-4, 4))
def test_a_ratios_mark_stands_in_the_band_that_has_its_words(power):
    ratio = float(f"{10 ** abs(power):.2g}") ** (1 if power > 0 else -1)
    scale = ratio_scale(ratio, "Ann", "Ben")
    assert strength(ratio) in [
        band.label for band in scale.bands if band.start - 1e-9 <= scale.place <= band.end + 1e-9
    ]
    assert (scale.place > 0.5) == (ratio > 1)
    assert [tick.label for tick in scale.ticks] == ["1,000", "100", "10", "3", "3", "10", "100", "1,000"]
