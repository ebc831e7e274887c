"""What users are told when a mark of a source splits the texts."""

from collections.abc import Iterable, Iterator
from typing import get_args

from whowrote.present.wording import counted, listed
from whowrote.results.attribution import Finding
from whowrote.text.levelling import Levelling, Mark, Split

_DESCRIBED: dict[Mark, str] = {
    "capitals": "in capitals",
    "lower case": "in lower case throughout",
    "verse": "capitalised in mid-sentence, as verse is",
    "no punctuation": "without punctuation",
    "no commas": "without commas",
    "no apostrophes": "without apostrophes, or cut at them",
    "no quotes": "without quotation marks",
    "broken words": "full of words broken by hyphens",
    "spacing": "spaced oddly round the punctuation",
    "spelling": "spelt otherwise than the rest, as old prints and scans are",
}

Splits = Iterable[tuple[str, Iterable[Split]]]
"""Questioned texts' names, each with what splits it and the known texts."""


def levelled_findings(splits: Splits) -> Iterator[Finding]:
    for mark, difference in _differences(splits):
        yield Finding(
            "levelled",
            f"{difference} That may come from the source and not the writer, so all were compared "
            f"{how_levelled(Levelling.of([mark]))}. Texts from like sources would give a surer answer.",
        )


def unlevelled_findings(splits: Splits, ignored: Levelling, method: str) -> Iterator[Finding]:
    """For a method that does not level texts by itself. `ignored` is what the settings take out."""
    for mark, difference in _differences(splits):
        needed = Levelling.of([mark])
        if needed | ignored != ignored:
            setting = "case" if needed.case else "punctuation"
            remedy = "" if needed.spelling else f", or set “ignore {setting}”"
            yield Finding(
                "mixed-sources",
                f"{difference} {method} does not level texts, so it may match the source and not the writer. "
                f"Use the default method{remedy}.",
            )


def levelled_among(levelling: Levelling, count: int, noun: str) -> Iterator[Finding]:
    """For those of a group, such as submissions, whose texts have marks that the others' lack."""
    if levelling:
        yield Finding(
            "levelled",
            f"Case, punctuation or spelling differ between texts, and may come from the source and not the writer. "
            f"So {counted(count, noun)} {'was' if count == 1 else 'were'} compared {how_levelled(levelling)}. "
            "Texts from like sources would give a surer answer.",
        )


def levelled_pair(levelling: Levelling) -> Iterator[Finding]:
    if levelling:
        message = f"These were compared {how_levelled(levelling)}, since such things may come from a text’s source."
        yield Finding("levelled", message)


def how_levelled(levelling: Levelling) -> str:
    steps = ["in lower case"] * levelling.case
    steps += {
        "kept": [],
        "unquoted": ["without quotation marks"],
        "pauses": ["with one mark for every pause"],
        "none": ["without punctuation"],
    }[levelling.punctuation]
    return listed(steps + ["in one spelling, with rare words blanked"] * levelling.spelling)


def _differences(splits: Splits) -> Iterator[tuple[Mark, str]]:
    found = [(name, split) for name, own in splits for split in own]
    for mark in get_args(Mark):
        if own := [(name, split) for name, split in found if split.mark == mark]:
            writers, questioned = own[0][1].writers, sorted(name for name, split in own if split.questioned)
            names = [f"texts by {listed(writers)}"] if writers else []
            names += [listed(questioned)] if questioned else []
            yield mark, f"Only some of the texts are {_DESCRIBED[mark]}: {', and '.join(names)}."
