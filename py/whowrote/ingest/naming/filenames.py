"""Authors in the names of files: `Author_Title`, `Author - Year - Title`, `author_-_title`."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from whowrote.ingest.naming import vocabulary as words
from whowrote.ingest.naming.vocabulary import most

_SUFFIX = re.compile(r"(?<=.)\.[A-Za-z][A-Za-z0-9]{0,7}$")
_SLUG_DASH = "_-_"
_DIVIDER = re.compile(r"(\s[-–—]\s|_+)")
# These divide a name only for a user who asks for one of its parts, since they also join words.
_WEAK_DIVIDERS = (re.compile("(-+)"), re.compile(r"(\s+)"))


def stem(name: str) -> str:
    return _SUFFIX.sub("", name)


def _split(name: str, *, at_all_costs: bool = False) -> list[str]:
    """The parts of a name, with what divides them in between."""
    if _SLUG_DASH in name:
        name = name.replace(_SLUG_DASH, " - ").replace("_", " ")
    splits = (divider.split(name.strip("_ ")) for divider in (_DIVIDER, *_WEAK_DIVIDERS * at_all_costs))
    return next((split for split in splits if len(split) > 1), [name])


def parts_of(name: str, *, at_all_costs: bool = False) -> list[str]:
    return [part.strip() for part in _split(name, at_all_costs=at_all_costs)[::2]]


@dataclass(frozen=True)
class Span:
    """Which parts of a name are the author, counted from 0, or from -1 at the end."""

    first: int
    last: int

    def divide(self, name: str) -> tuple[str, str] | None:
        """The author, and the title that is left."""
        split = _split(name, at_all_costs=True)
        count = len(split) // 2 + 1
        if self.last >= count:
            return None
        start, stop = 2 * (self.first % count), 2 * (self.last % count) + 1
        before, after = split[: max(start - 1, 0)], split[stop + 1 :]
        if len(after) > 2 and words.is_year(after[0]) and "_" not in after[1]:
            after = after[2:]
        title = " ".join(filter(None, ("".join(before), "".join(after)))).strip()
        return " ".join(part.strip() for part in split[start:stop:2]), title or name


@dataclass(frozen=True)
class Pattern:
    """`is_clear` if no other reading of the names is likely, so that nothing need be said."""

    span: Span
    is_clear: bool

    def divide(self, name: str) -> tuple[str, str] | None:
        divided = self.span.divide(name) if len(parts_of(name)) > 1 else None
        return divided if divided and words.could_be_author(divided[0]) else None


def guess(names: Sequence[str], folder: str | None = None) -> Pattern | None:
    """How these names give their authors, unless they are rather the titles of `folder`'s works."""
    divided = [parts for name in names if len(parts := parts_of(name)) > 1]
    if 2 * len(divided) <= len(names) or not (span := _likeliest(divided)):
        return None
    pairs = [pair for name in names if (pair := Pattern(span, False).divide(name))]
    if 2 * len(pairs) <= len(names):
        return None
    authors, titles = zip(*pairs, strict=True)
    works = Counter(map(str.casefold, authors))
    are_titles = _are_titles(divided, span) or most(map(words.is_version, titles))
    are_people = most(map(words.is_work, titles)) or most(map(words.is_full_name, authors))
    is_rivalled = folder is not None and folder.casefold() not in works
    if is_rivalled and (are_titles or not (are_people or 1 < len(works) < len(pairs) or _are_alike(pairs))):
        return None
    recur = sum(count > 1 for count in works.values()) > 1
    is_sure = recur or (are_people if folder is None else not is_rivalled)
    return Pattern(span, is_sure and span == Span(0, 0) and not are_titles and not _may_be_full_names(divided))


def _likeliest(divided: list[list[str]]) -> Span | None:
    firsts, lasts = [parts[0] for parts in divided], [parts[-1] for parts in divided]
    # “Tides - Ann Lee”, unless it is the first parts that recur, as in “Austen - Lady Susan”.
    are_titled_first = len(set(lasts)) < len(set(firsts)) or most(map(words.is_work, firsts))
    if are_titled_first and most(map(words.is_full_name, lasts)) and not most(map(words.is_full_name, firsts)):
        return Span(-1, -1)
    for place in range(3):
        rests = [parts[place:] or [""] for parts in divided]
        if _start_with_a_code(rests) or not most(words.could_be_author(rest[0]) for rest in rests):
            continue
        if place and not most(words.is_proper_name(rest[0]) for rest in rests):
            return None
        is_class = _may_be_full_names(rests) and most(words.is_coursework(" ".join(rest[2:])) for rest in rests)
        return Span(place, place + is_class)
    return None


def _start_with_a_code(divided: list[list[str]]) -> bool:
    """“ENG101_Lee_essay”."""
    (code, *others), seconds = {parts[0] for parts in divided}, {parts[1] for parts in divided if len(parts) > 2}
    return not others and any(map(str.isdigit, code)) and len(seconds) > 1 and most(map(words.is_proper_name, seconds))


def _may_be_full_names(divided: list[list[str]]) -> bool:
    """“Ann_Lee_Essay”, which “Austen_Emma_1” cannot be told from."""
    starts = (parts[:2] for parts in divided if len(parts) > 2)
    alike = sum(all(" " not in part and words.is_proper_name(part.title()) for part in start) for start in starts)
    return 4 * alike > 3 * len(divided)


def _are_titles(divided: list[list[str]], span: Span) -> bool:
    """“On_Rain”, “Salt_and_Sand”, and “01_Tides”, whose author would have to be all that follows a number."""
    if span.first > 0:
        return all(len(parts) <= span.first + 1 and not words.is_coursework(parts[0]) for parts in divided)
    if span.first < 0:
        return False
    return most(words.has_grammar(one) or (two.islower() and words.is_grammar(two)) for one, two, *_ in divided)


def _are_alike(pairs: list[tuple[str, str]]) -> bool:
    """In Austen's folder, “Emma_158” and “letter_book” are titles throughout."""
    are_alike = all(title[0].isalpha() and title[0].isupper() == author[0].isupper() for author, title in pairs)
    return are_alike and (len(dict(pairs)) > 1 or not pairs[0][0].islower())
