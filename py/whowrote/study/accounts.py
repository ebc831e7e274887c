"""Accounts' texts, without what they quote of each other."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from whowrote.study.amounts import ACCOUNT
from whowrote.text.corpus import Corpus, Text
from whowrote.text.languages import foreign
from whowrote.text.overlap import without
from whowrote.text.recurring import Recurring


@dataclass(frozen=True, eq=False)
class Accounts:
    """The `corpus` lacks the accounts that are too `short`, that are so once `copied` words are cut, or `foreign`."""

    corpus: Corpus
    quoted_words: int
    short: tuple[str, ...]
    copied: tuple[str, ...]
    foreign: tuple[str, ...]

    @staticmethod
    def named(texts: Iterable[Text]) -> dict[str, list[Text]]:
        """A text with no author is an account of its own."""
        accounts = defaultdict(list)
        for text in sorted(texts, key=lambda text: text.document.author is None):
            name = text.document.author or text.document.name
            while text.document.author is None and name in accounts:
                name += "′"
            accounts[name].append(text.relabelled(author=name, title=text.document.title, name=text.document.name))
        return dict(accounts)

    @classmethod
    def of(cls, named: Mapping[str, Sequence[Text]]) -> Accounts:
        quoted = Recurring(list(named.values()), 2)
        own = {name: [without(text, quoted.passages(text)) for text in texts] for name, texts in named.items()}
        everyone = Corpus(text for texts in own.values() for text in texts if text.words)
        usable = {name: [t for t in texts if t.words and not foreign(t, everyone)] for name, texts in own.items()}
        short, copied, strangers = (
            {name for name in at if _words(at[name]) < ACCOUNT.least} for at in (named, own, usable)
        )
        return cls(
            Corpus(text for name in named if name not in strangers for text in usable[name]),
            sum(_words(named[name]) - _words(own[name]) for name in named),
            tuple(sorted(short)),
            tuple(sorted(copied - short)),
            tuple(sorted(strangers - copied)),
        )


def _words(texts: Iterable[Text]) -> int:
    return sum(text.words for text in texts)
