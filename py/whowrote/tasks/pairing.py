"""The two authors that a picture compares."""

from collections.abc import Sequence

from whowrote.errors import WhowroteError


def chosen_pair(authors: Sequence[str], first: str | None, second: str | None) -> list[str]:
    """The two authors to compare. Either one left out is the earliest other of `authors`, if there is one."""
    for name in (first, second):
        if name is not None and name not in authors:
            choices = ", ".join(sorted(authors))
            raise WhowroteError("unknown-author", f"There is no author called {name!r}. Choose from {choices}.")
    if first is not None and first == second:
        raise WhowroteError("same-author", f"{first} is on both sides of the comparison. Choose two different authors.")
    others = (author for author in authors if author not in (first, second))
    pair = [next(others, None) if name is None else name for name in (first, second)]
    return [name for name in pair if name is not None]
