"""A habit or a pair of characters in context, in every author."""

import re
from collections.abc import Sequence

import numpy as np

from whowrote.maths.arrays import Ints, spread
from whowrote.present.refusals import empty_query
from whowrote.results.evidence import Concordance, Line, Occurrences
from whowrote.study.study import Study
from whowrote.text.characters import FOLDED, code_points, text_of
from whowrote.text.corpus import Text
from whowrote.text.search import Lexicon, Pattern, known_lexicon, own_lexicon

MOST_LINES = 6
_ALL_LINES = 600
_REACH = 60
_WHITE_SPACE = re.compile(r"\s+")


def concordance(study: Study, text: Text | None, query: str, inside_words: bool = False) -> Concordance:
    """The query is a word, a phrase, "-ending" or "beginning-"; inside words, letters with a space for an edge."""
    corpus = study.corpus
    pattern = Pattern.of_letters(query) if inside_words else Pattern.of_words(query)
    if not pattern.parts:
        raise empty_query()
    found = _occurrences(own_lexicon(text), [text], {None: np.zeros(1, np.intp)}, pattern) if text else []
    if corpus.texts:
        works: dict[str | None, Ints] = {
            author: np.flatnonzero(corpus.labels == corpus.authors.index(author)) for author in sorted(corpus.authors)
        }
        found += _occurrences(known_lexicon(corpus), corpus.texts, works, pattern)
    return Concordance(query, tuple(found))


def _occurrences(
    lexicon: Lexicon, texts: Sequence[Text], works: dict[str | None, Ints], pattern: Pattern
) -> list[Occurrences]:
    totals = lexicon.totals(pattern)
    most = min(MOST_LINES, max(_ALL_LINES // len(works), 1))
    using = {author: own[totals.take(own) > 0] for author, own in works.items()}
    quoted = {author: own.take(spread(len(own), most)).tolist() for author, own in using.items()}
    numbers = [number for own in quoted.values() for number in own]
    places = dict(zip(numbers, lexicon.places(pattern, numbers), strict=True))
    return [
        Occurrences(
            author,
            int(totals.take(works[author]).sum()),
            tuple(
                _line(texts[number], int(places[number][at]), pattern)
                for number in own
                for at in spread(len(places[number]), most // len(own))
            ),
        )
        for author, own in quoted.items()
    ]


def _line(text: Text, token: int, pattern: Pattern) -> Line:
    tokens, last = text.tokens, token + len(pattern.parts) - 1
    start, end = tokens.start_of(token), tokens.start_of(last) + int(tokens.lengths[tokens.ids[last]])
    if len(pattern.parts) == 1:
        part = pattern.parts[0]
        at = f" {text_of(FOLDED.take(code_points(tokens.characters[start:end])))} ".find(part)
        if at >= 0:  # a quotation mark may be spelt otherwise, and is a whole token anyway
            start += at - 1 + part.startswith(" ")
            end = start + len(part.strip())
    pieces = (
        tokens.characters[max(start - _REACH, 0) : start],
        tokens.characters[start:end],
        tokens.characters[end : end + _REACH],
    )
    before, match, after = (_WHITE_SPACE.sub(" ", piece) for piece in pieces)
    if start > _REACH and " " in before[:-1]:
        before = before.partition(" ")[2]
    if end + _REACH < len(tokens.characters) and " " in after[1:]:
        after = after.rpartition(" ")[0]
    return Line(text.document.title, before.lstrip(), match, after.rstrip())
