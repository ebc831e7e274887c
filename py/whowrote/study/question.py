"""A questioned text with its copied passages marked. Every task weighs only what is left."""

from dataclasses import dataclass

from whowrote.cache import Memoizing
from whowrote.errors import WhowroteError
from whowrote.maths.arrays import Flags
from whowrote.text.corpus import Corpus, Text
from whowrote.text.overlap import Shared, shared_with_known, unshared, without


@dataclass(frozen=True, eq=False)
class Question(Memoizing):
    """`copied` is what the text shares with each known text, most first.

    `original` is the text without that, and `kept` says which of the whole text's tokens it has.
    """

    text: Text
    copied: tuple[Shared, ...]
    kept: Flags
    original: Text

    @classmethod
    def of(cls, corpus: Corpus, text: Text) -> Question:
        require_words(text)
        copied = shared_with_known(corpus, text)
        return cls(text, tuple(copied), unshared(text, copied), without(text, copied))

    @property
    def name(self) -> str:
        return self.text.document.name

    @property
    def copied_words(self) -> int:
        return self.text.words - self.original.words

    @property
    def is_copied(self) -> bool:
        """Whether too little is original to judge."""
        left, words = self.original.words, self.text.words
        return left < words / 2 and (left < 200 or left < words / 10)

    @property
    def weighed(self) -> Text:
        """A copied text is scored whole, as too little is left."""
        return self.text if self.is_copied else self.original


def require_words(text: Text) -> None:
    if not text.words:
        raise WhowroteError("empty", f"{text.document.name} has no words. Add its text, or remove it.")
