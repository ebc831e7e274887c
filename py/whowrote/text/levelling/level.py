"""Texts with the marks of their sources taken out."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple, get_args

import numpy as np

from whowrote.cache import memoized
from whowrote.maths.arrays import Ints, gather
from whowrote.progress import track
from whowrote.text.corpus import Corpus, Text
from whowrote.text.levelling.punctuation import stripped
from whowrote.text.levelling.quotation import unquoted
from whowrote.text.levelling.respelling import respelling
from whowrote.text.levelling.surface import Mark

Punctuation = Literal["kept", "unquoted", "pauses", "none"]
_PUNCTUATION_LEFT: dict[Mark, Punctuation] = {
    "no quotes": "unquoted",
    "spacing": "pauses",
    "broken words": "pauses",
    "no apostrophes": "pauses",
    "no commas": "none",
    "no punctuation": "none",
    "spelling": "none",
}
_severity = get_args(Punctuation).index


@dataclass(frozen=True)
class Levelling:
    """What is taken out of every text. There are few of these, so many questioned texts share one fit."""

    case: bool = False
    punctuation: Punctuation = "kept"
    spelling: bool = False

    @classmethod
    def of(cls, marks: Collection[Mark]) -> Levelling:
        """A printer or a scanner that changes the spelling has a hand in capitals and punctuation too."""
        spelling = "spelling" in marks
        return cls(
            spelling or any(mark in marks for mark in ("capitals", "lower case", "verse")),
            max((_PUNCTUATION_LEFT.get(mark, "kept") for mark in marks), key=_severity, default="kept"),
            spelling,
        )

    def __or__(self, other: Levelling) -> Levelling:
        punctuation = max(self.punctuation, other.punctuation, key=_severity)
        return Levelling(self.case or other.case, punctuation, self.spelling or other.spelling)

    def __bool__(self) -> bool:
        return self != Levelling()


class Levelled(NamedTuple):
    """`origins` has, for each of the text's tokens, the token of the original at which it starts. They never fall."""

    text: Text
    origins: Ints


def levelled(corpus: Corpus, text: Text, levelling: Levelling) -> Levelled:
    """Any text, levelled as the corpus's own are."""
    if levelling.spelling:
        rest = replace(levelling, spelling=False)
        plain, origins = levelled(corpus, text, rest)
        return Levelled(respelling(levelled_corpus(corpus, rest)).respelt(plain), origins)
    origins = np.arange(len(text.tokens), dtype=np.intp)
    if levelling.punctuation != "kept":
        if levelling.punctuation == "unquoted":
            words, offsets = unquoted(text.tokens)
        else:
            words, offsets = stripped(corpus, text.document.text, keep_pauses=levelling.punctuation == "pauses")
        starts, text = text.tokens.starts(), text.with_text(words)
        origins = np.searchsorted(starts, gather(offsets, text.tokens.starts()), side="right") - 1
    if levelling.case:
        # By way of capitals, which have lost the difference between ß and ss, or i and ı.
        text = text.with_text(text.document.text.upper().lower())
        origins = gather(origins, np.arange(len(text.tokens), dtype=np.intp))
    return Levelled(text, origins)


def levelled_corpus(corpus: Corpus, levelling: Levelling) -> Corpus:
    """With its texts and authors in the same order."""
    return _levelled_corpus(corpus, levelling) if levelling else corpus


@memoized
def _levelled_corpus(corpus: Corpus, levelling: Levelling) -> Corpus:
    if levelling.spelling:
        plain = levelled_corpus(corpus, replace(levelling, spelling=False))
        texts = track((*plain.texts, *plain.comparison), "Levelling the spelling")
        return corpus.with_texts([respelling(plain).respelt(text) for text in texts])
    texts = track((*corpus.texts, *corpus.comparison), "Levelling")
    return corpus.with_texts([levelled(corpus, text, levelling).text for text in texts])
