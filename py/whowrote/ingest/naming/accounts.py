"""One name for each account, and no two accounts under one name."""

from collections import Counter, defaultdict
from collections.abc import Iterable


def names_of(signatures: Iterable[tuple[str, str]]) -> dict[str, str]:
    """From (account, name) pairs, each account's most usual name. Namesakes get their ids after it."""
    counts = Counter(signatures)
    usual = {account: account for account, _ in counts}
    usual |= {account: name for (account, name), _ in reversed(counts.most_common()) if name}
    sharing = defaultdict(list)
    for account, name in usual.items():
        sharing[name.casefold()].append(account)
    return {
        account: told_apart(name, account) if len(sharing[name.casefold()]) > 1 else name
        for account, name in usual.items()
    }


def told_apart(name: str, account: str) -> str:
    return f"{name} ({account})"
