"""Telling names from other words, by their capitals."""

import re
from collections.abc import Iterable

from whowrote.text.corpus import Text

_SHORTEST = 3  # "I", "Oh" and "Mr" are habits, though they always have a capital


def is_proper_name(word: str, texts: Iterable[Text]) -> bool:
    """Whether these texts, which have the word, never write it in lower case. A text all in one case has no say."""
    if len(word.partition("'")[0]) < _SHORTEST or word.upper() == word:
        return False
    lower, capital = (_whole_word(form) for form in (word, word.capitalize()))
    sources = []
    for source in filter(_has_both_cases, (text.document.text for text in texts)):
        if lower.search(source):
            return False
        sources.append(source)
    return any(capital.search(source) or word.upper() in source for source in sources)


def _has_both_cases(source: str) -> bool:
    return not (source.isupper() or source.islower())


def _whole_word(word: str) -> re.Pattern[str]:
    # The look-behind follows the word, since a pattern that starts with letters is found many times faster.
    spelt = re.escape(word).replace("'", "['’]")
    return re.compile(rf"{spelt}(?<!\w{'.' * len(word)})(?!\w)")
