"""Words in the names of files and folders that are not an author's."""

import re
from collections.abc import Iterable


def _any_of(words: str) -> re.Pattern[str]:
    return re.compile(f"(?:{'|'.join(words.split())})s?")


_COURSEWORK = "assignment coursework essay exam homework hw lab paper quiz reflection response submission task week"
_VERSION = "chapter ch copy draft final part revised v version vol volume"
_WORK = "article blog book doc document e?mail file img letter message my note novel page poem post report sample scan"
_COLLECTION = (
    "all archive authors chat class corpus course data dataset desktop download earlier export folder gradebook inbox "
    "known library new old one period play raw section sent set stories students term test three train training two "
    "txt unit writers writing year"
)
_WORKS = f"{_COURSEWORK} {_VERSION} {_WORK} speech speeche story text the work"
_IS_COURSEWORK, _IS_VERSION, _IS_WORK = _any_of(_COURSEWORK), _any_of(_VERSION), _any_of(_WORKS)
_IS_COLLECTION = _any_of(f"{_WORKS} {_COLLECTION}")
_IS_GRAMMAR = re.compile("a|an|and|at|by|for|from|how|in|of|on|or|our|the|to|what|when|why|with")
_WORD = re.compile(r"[^\W\d_]+")
_YEAR = re.compile(r"(?:1[4-9]|20)\d\ds?(?:-\d\d){0,2}")


def _words(name: str) -> list[str]:
    return _WORD.findall(name.casefold())


def _only(pattern: re.Pattern[str], name: str) -> bool:
    words = _words(name)
    return bool(words) and all(map(pattern.fullmatch, words))


def most(signs: Iterable[object]) -> bool:
    every = list(map(bool, signs))
    return 2 * sum(every) > len(every)


def is_work(name: str) -> bool:
    """“essay 2”, “Final draft”."""
    return _only(_IS_WORK, name)


def is_coursework(name: str) -> bool:
    return is_work(name) and any(map(_IS_COURSEWORK.fullmatch, _words(name)))


def is_version(name: str) -> bool:
    return _only(_IS_VERSION, name)


def is_year(name: str) -> bool:
    return _YEAR.fullmatch(name) is not None


def is_collection(folder: str) -> bool:
    """“Essay 1”, “known_texts”, “2019”."""
    return is_year(folder) or _only(_IS_COLLECTION, folder)


def could_be_author(part: str) -> bool:
    return bool(_words(part)) and not is_work(part)


def is_grammar(word: str) -> bool:
    """A word such as “of”, which titles have and names do not."""
    return _IS_GRAMMAR.fullmatch(word) is not None


def has_grammar(name: str) -> bool:
    return any(map(is_grammar, _words(name)))


def is_proper_name(name: str) -> bool:
    """“Lee”, “Ann Lee”, “Lee, Ann”, “老舍”."""
    is_plain = could_be_author(name) and not any(map(str.isdigit, name)) and not has_grammar(name)
    return is_plain and len(name.split()) < 5 and not (name[0].islower() or name.split()[-1][0].islower())


def is_full_name(name: str) -> bool:
    return is_proper_name(name) and " " in name
