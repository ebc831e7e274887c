"""Where a pair's ratio falls among those of test pairs, which `python -m training.pairs` measures."""

from whowrote.results.comparison import PairStanding


def standing(ratio: float, words: int) -> PairStanding | None:
    return None
