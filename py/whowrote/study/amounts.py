"""How many words each side of a comparison, a class or a set of accounts needs."""

from typing import NamedTuple


class Amount(NamedTuple):
    least: int
    advised: int


SIDE = Amount(100, 1000)
EARLIER = Amount(500, 2000)
SUBMISSION = Amount(150, 600)
ACCOUNT = Amount(100, 800)
