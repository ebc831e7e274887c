"""Finds the students of one download in another, where their names may be written otherwise."""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable
from difflib import SequenceMatcher

_LEAST_LIKENESS = 0.6


def matches(claimed: Iterable[str], students: Collection[str]) -> dict[str, str]:
    """For each claimed name that can only be one student's, that student.

    Case, accents, punctuation and which name comes first play no part: "Ann Lee", "LEE, Ann" and "leeann" are one.
    A wrong match would flag an honest student, so a name that could be two students' is left to the user.
    """
    claimed = list(dict.fromkeys(claimed))
    found = {name: name for name in claimed if name in students}
    by_spelling = defaultdict(set)
    for student in students:
        for spelling in _spellings(student):
            by_spelling[spelling].add(student)
    loose = {}
    for name in (name for name in claimed if name not in found):
        fitting = {student for spelling in _spellings(name) for student in by_spelling.get(spelling, ())}
        if len(fitting) == 1:
            loose[name] = fitting.pop()
    claims = Counter([*found.values(), *loose.values()])
    return found | {name: student for name, student in loose.items() if claims[student] == 1}


def likeliest(name: str, students: Iterable[str]) -> str | None:
    """The student whose name is spelt most like this one, if any is near."""
    matcher, best = SequenceMatcher(b="".join(_parts(name))), (_LEAST_LIKENESS, "")
    for student in students:
        for spelling in _spellings(student):
            matcher.set_seq1(spelling)
            if matcher.quick_ratio() >= best[0]:
                best = max(best, (matcher.ratio(), student))
    return best[1] or None


def _parts(name: str) -> list[str]:
    letters = unicodedata.normalize("NFKD", name.casefold())
    return [part for part in re.split(r"[\s,._()'’-]+", re.sub("[\u0300-\u036f]", "", letters)) if part]


def _spellings(name: str) -> set[str]:
    """Numbers keep their places, or "Group 1, seat 12" would be "Group 12, seat 1"."""
    parts = _parts(name)
    if sum(part.isdigit() for part in parts) > 1:
        return {" ".join(parts)}
    return {"".join(parts[first:] + parts[:first]) for first in range(len(parts))}
