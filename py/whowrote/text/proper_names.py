"""Telling names from other words, by their capitals."""

import re
from collections.abc import Iterable

from whowrote.text.corpus import Text

_SHORTEST = 3  # "I", "Oh" and "Mr" are habits, though they always have a capital
_OPENING = 2000


def is_proper_name(word: str, texts: Iterable[Text]) -> bool:
    """Whether these texts, which have the word, never write it in lower case. A text all in capitals has no say."""
    if len(word.partition("'")[0]) < _SHORTEST or word.upper() == word:
        return False
    sources = [text.document.text for text in texts if not text.document.text[:_OPENING].isupper()]
    lower, capital = (_whole_word(form) for form in (word, word.capitalize()))
    if any(map(lower.search, sources)):
        return False
    return any(capital.search(source) or word.upper() in source for source in sources)


def _whole_word(word: str) -> re.Pattern[str]:
    # The look-behind follows the word, since a pattern that starts with letters is found many times faster.
    spelt = re.escape(word).replace("'", "['’]")
    return re.compile(rf"{spelt}(?<!\w{'.' * len(word)})(?!\w)")
