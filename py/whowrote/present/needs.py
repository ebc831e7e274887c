"""How many words an empty box asks for, by the role of its texts."""

from whowrote.decision.outcome import LEAST_WORDS
from whowrote.storage.project import Role
from whowrote.study.amounts import ACCOUNT, EARLIER, SIDE, SUBMISSION, Amount

_AUTHOR, _TEXT = Amount(LEAST_WORDS, 5000), Amount(LEAST_WORDS, 1000)
_AMOUNTS: dict[Role, Amount] = {
    "known": _AUTHOR,
    "comparison": _AUTHOR,
    "questioned": _TEXT,
    "first": SIDE,
    "second": SIDE,
    "cohort": SIDE,
    "earlier": EARLIER,
    "submitted": SUBMISSION,
    "accounts": ACCOUNT,
}


def _asked_for(amount: Amount) -> str:
    if amount is _AUTHOR:  # any amount is used, but little gives "can't tell"
        return f"Aim for {amount.advised:,} words or more"
    return f"At least {amount.least:,} words, and best {amount.advised:,} or more"


WORDS_NEEDED = {role: _asked_for(amount) for role, amount in _AMOUNTS.items()}
