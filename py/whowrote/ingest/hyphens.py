"""Words that were broken at the ends of lines."""

import re
import unicodedata
from collections import Counter
from itertools import batched, pairwise

_WORD = re.compile(r"[^\W\d_]+")
_COMPOUND = re.compile(r"(?<![^\W\d_])[^\W\d_]++(?:-[^\W\d_]+)+")
_BROKEN = re.compile(r"(?<![^\W\d_])([^\W\d_]++) ?[-‐⸗]\n([^\W\d_]+)")
_LINE_END = re.compile(r"-\n(?<=[^\W\d_]-\n)(?=[^\W\d_])(?!(?:and|or|und|oder)\s)")
_FEWEST_BREAKS = 10
_LINES_A_BREAK = 40


def unwrapped(text: str) -> str:
    """An editor wraps lines only at hyphens that were typed. Text copied from print has many more."""
    closed, breaks = _LINE_END.subn("-", text)
    return mended(text) if breaks >= _FEWEST_BREAKS and _LINES_A_BREAK * breaks > text.count("\n") else closed


def mended(text: str) -> str:
    """A hyphen at a line's end stays if the text itself suggests a compound."""
    matches = list(_BROKEN.finditer(text))
    edges = [0, *(edge for match in matches for edge in match.span()), len(text)]
    between = [text[start:end] for start, end in batched(edges, 2, strict=True)]
    unbroken = unicodedata.normalize("NFKC", " ".join(between)).lower()
    words = Counter(_WORD.findall(unbroken))
    compounds = Counter(pair for found in _COMPOUND.findall(unbroken) for pair in pairwise(found.split("-")))
    # A word processor breaks lines only at hyphens that were typed, and a typesetter mostly elsewhere.
    breaks = [(_key(head), _key(tail)) for head, tail in map(re.Match.groups, matches)]
    is_typeset = 5 * sum(words[head + tail] > compounds[head, tail] for head, tail in breaks) > len(breaks)
    # Typed hyphens would mostly fall inside lines.
    is_typeset |= 2 * len(breaks) > compounds.total()

    def mend(match: re.Match[str]) -> str:
        head, tail = _key(match[1]), _key(match[2])
        if compounds[head, tail] or words[head + tail]:
            is_compound = compounds[head, tail] > words[head + tail]
        elif match[2][0].isupper() and not match[1].isupper():
            is_compound = True
        else:
            is_compound = bool(words[head] and words[tail]) and min(len(head), len(tail)) > 2
            is_compound |= len(breaks) >= _FEWEST_BREAKS and not is_typeset
        if match[0][len(match[1])] == " " and not words[head + tail] and (words[head] and words[tail]):
            return match[0]  # a dash
        return match[1] + "-" * is_compound + match[2]

    return between[0] + "".join(mend(match) + after for match, after in zip(matches, between[1:], strict=True))


def _key(word: str) -> str:
    return unicodedata.normalize("NFKC", word).lower()
