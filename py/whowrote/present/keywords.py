"""What is said and shown of keywords."""

from collections.abc import Sequence
from dataclasses import dataclass

from whowrote.present.display import Table, names, numbers
from whowrote.present.rounding import decimals, percent
from whowrote.present.wording import counted
from whowrote.results.attribution import Finding
from whowrote.results.exploration import Keyword, Keywords

KEYWORDS = "the keywords"
_WORDS_EACH_WAY = 15


@dataclass(frozen=True)
class KeywordsView:
    """`strongest` runs from the first side's strongest word to the second's. `first` and `second` name the sides."""

    first: str
    second: str
    caption: str
    strongest: Table
    every: Table


def keywords_view(result: Keywords) -> KeywordsView:
    first, second = _side(result.first), _side(result.second)

    def table(title: str, words: Sequence[Keyword]) -> Table:
        columns = (
            names("Word", (one.word for one in words), "query"),
            numbers("Zeta", (one.zeta for one in words), lambda zeta: decimals(zeta, 3)),
            numbers(f"Slices of {first}", (one.first_share for one in words), percent),
            numbers(f"Slices of {second}", (one.second_share for one in words), percent),
        )
        return Table(f"{title} of {first} against {second}", columns, "No word sets these texts apart." * (not words))

    caption = (
        f"The texts are cut into {result.first_slices:,} and {result.second_slices:,} slices of "
        f"{result.slice_words:,} words. Zeta is the share of the first side’s slices that have a word, less that of "
        "the second’s."
    )
    strongest = (*result.preferred[:_WORDS_EACH_WAY], *reversed(result.avoided[:_WORDS_EACH_WAY]))
    every = sorted(result.preferred + result.avoided, key=lambda word: -abs(word.zeta))
    return KeywordsView(first, second, caption, table("Keywords", strongest), table("All keywords", every))


def few_slices(slices: int, enough: int, size: int) -> Finding:
    message = (
        f"One side fills only {slices} of the {enough} slices of {size:,} words that keywords need, "
        "so many are there by chance. Add more text."
    )
    return Finding("few-slices", message)


def _side(authors: Sequence[str]) -> str:
    return counted(len(authors), "author") if len(authors) > 2 else " and ".join(authors)
