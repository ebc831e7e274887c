"""Which accounts are one person?"""

from dataclasses import dataclass

from whowrote.results.attribution import Finding
from whowrote.results.notebook import Drawn


@dataclass(frozen=True)
class AccountPair:
    """`is_linked`: the two are in one group. The ratio of a pair that `shares_subject` has been lowered for that."""

    first: str
    second: str
    likelihood_ratio: float
    is_linked: bool
    shares_subject: bool


@dataclass(frozen=True)
class Linkage(Drawn):
    """`pairs` has the strongest, strongest first. A link takes a ratio of `threshold`, which grows with the `accounts`.

    Those `left_out` have too few words of their own, or are in another language.
    """

    headline: str
    sentence: str
    accounts: int
    threshold: float
    pairs: tuple[AccountPair, ...]
    groups: tuple[tuple[str, ...], ...]
    left_out: tuple[str, ...] = ()
    findings: tuple[Finding, ...] = ()
