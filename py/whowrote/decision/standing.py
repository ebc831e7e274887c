"""Where a pair's ratio falls among those of test pairs, which `python -m training.pairs` measures."""

import json
import math
from functools import cache
from importlib.resources import files

import numpy as np

from whowrote.decision.pairs import MOST_RATIO
from whowrote.results.comparison import PairStanding

STANDING_FILE = "standing.json"
PER_DECADE = 20
"""The file has each test pair's ratio as a whole number: its decimal logarithm, times this."""
_BINS = 18


def standing(ratio: float, words: int) -> PairStanding:
    """Among the pairs of the nearest length."""
    length = min(_measured(), key=lambda length: abs(math.log(length / words)))
    same, different = (np.array(_measured()[length][kind]) for kind in ("same", "different"))
    own, end = round(PER_DECADE * math.log10(ratio)), PER_DECADE * math.log10(MOST_RATIO)
    edges = np.linspace(-end, end, _BINS + 1)
    same_shares, different_shares = (
        tuple((np.histogram(logs.clip(-end, end), edges)[0] / len(logs)).tolist()) for logs in (same, different)
    )
    return PairStanding(
        length,
        len(same) + len(different),
        tuple((10 ** (edges / PER_DECADE)).tolist()),
        same_shares,
        different_shares,
        float((same <= own).mean()),
        float((different >= own).mean()),
    )


@cache
def _measured() -> dict[int, dict[str, list[int]]]:
    stored = json.loads(files(__package__).joinpath(STANDING_FILE).read_text("utf-8"))
    return {int(length): pairs for length, pairs in stored.items()}
