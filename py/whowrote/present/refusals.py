"""Why a task cannot be done, and what to do about it."""

from collections.abc import Iterable, Sequence

from whowrote.errors import WhowroteError


def one_author() -> WhowroteError:
    return WhowroteError("one-author", "This compares known authors, so it needs two or more. Add another.")


def unknown_author(name: str, authors: Iterable[str]) -> WhowroteError:
    choices = ", ".join(sorted(authors, key=str.casefold))
    return WhowroteError("unknown-author", f"There is no author called {name!r}. Choose from {choices}.")


def same_author(name: str) -> WhowroteError:
    return WhowroteError("same-author", f"{name} is on both sides of the comparison. Take the name off one of them.")


def empty_side() -> WhowroteError:
    return WhowroteError("too-few-authors", "Keywords need an author on each side. Add or free another author.")


def less_than_a_slice(authors: Sequence[str], words: int, size: int, *, could_shrink: bool) -> WhowroteError:
    return WhowroteError(
        "too-little-text",
        f"The texts of {', '.join(authors)} have {words:,} words, less than one slice of {size:,}. "
        f"Add more text{', or set a smaller sample size' * could_shrink}.",
    )


def empty_query() -> WhowroteError:
    return WhowroteError("empty-query", "There is nothing to look for. Give a word, a phrase or an ending like -ly.")


def unknown_pair(pair: str, labels: Iterable[str]) -> WhowroteError:
    return WhowroteError("unknown-pair", f"“{pair}” is not a cell of the heatmaps. Give two of {''.join(labels)}.")


def no_pulls() -> WhowroteError:
    message = "Pulls need two known authors, and a text that is not copied. Use --pair or --json for the heatmaps."
    return WhowroteError("one-author", message)


def bad_length(words: object, shortest: int, longest: int) -> WhowroteError:
    message = f"Passages cannot have {words!r} words. Give a whole number from {shortest} to {longest:,}."
    return WhowroteError("bad-setting", message)


def bad_aside(kind: str, kinds: Iterable[str]) -> WhowroteError:
    return WhowroteError("bad-setting", f"“{kind}” cannot be left out. Choose from {', '.join(kinds)}.")


def bad_groups(texts: int, groups: int) -> WhowroteError:
    return WhowroteError("bad-groups", f"{texts:,} texts cannot make {groups:,} groups. Ask for 1 to {texts:,}.")


def no_texts() -> WhowroteError:
    return WhowroteError("too-few-texts", "There are no texts to compare. Add at least two.")


def all_alike() -> WhowroteError:
    return WhowroteError("too-few-texts", "This needs at least two texts that differ. Add another text.")


def too_many_texts(count: int, most: int) -> WhowroteError:
    return WhowroteError(
        "too-many-texts",
        f"{count:,} texts or samples are more than the {most:,} that can be compared at once. "
        "Leave some authors out, or use longer samples.",
    )


def row_without_author(label: str) -> WhowroteError:
    return WhowroteError("no-author", f"The known text {label} has no author. Name it Author_Title.")


def badly_filed(name: str, *, has_none: bool) -> WhowroteError:
    return WhowroteError(
        "unknown-author",
        f"{'None' if has_none else 'All'} of the table’s texts are filed under {name!r}. "
        "Give what stands before the underscore in the questioned texts’ names, or a second table.",
    )


def unlike_tables(feature: str) -> WhowroteError:
    message = f"The questioned table lacks the feature “{feature}”. Count both tables with the same word list."
    return WhowroteError("unlike-tables", message)


def unknown_part(kind: str, name: str, choices: Iterable[str]) -> WhowroteError:
    return WhowroteError("bad-setting", f"This result has no {kind} {name!r}. Choose from {', '.join(choices)}.")
