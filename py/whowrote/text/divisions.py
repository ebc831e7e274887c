"""A text's own acts, scenes or chapters: those that its file marks, or else those that its headings start."""

import re

import numpy as np

from whowrote.cache import memoized
from whowrote.ingest.cleanup import divisions_of
from whowrote.ingest.divisions import Division
from whowrote.ingest.omissions import kept_source
from whowrote.text.corpus import Text

_LEAST_WORDS = 50  # anything shorter is a title, or a line of the contents
_LONGEST_LABEL = 60
_NUMERAL = r"(?:\d{1,3}|[IVXLC]{1,8})\b"
_ACT = "act|actus|acte|acto|akt|aufzug|atto|ato|действие|book|part|volume|buch|teil|livre|partie|libro|parte|часть"
_SCENE = (
    "scene|scena|scaena|scène|szene|auftritt|escena|cena|сцена|явление|chapter|chap\\.|letter|canto|stave|kapitel|"
    "chapitre|capítulo|capitolo|hoofdstuk|rozdział|kapitola|глава|розділ"
)
_NAME = f"(?i:{_ACT}|{_SCENE})"
_HEADING = re.compile(
    rf"^[ \t]*(?=\S)(?![a-z])(?:{_NAME} +{_NUMERAL}(?![ ,]+[a-z]+ [a-z]).{{0,120}}"
    rf"|{_NAME} (?:(?i:the) )?[\w-]+(?:[.:].{{0,60}})?|(?:\w+(?:e[rs]|ier|ière)|\d+\.) {_NAME}\.?|{_NUMERAL}\.?"
    r"|(?i:prologue|epilogue)\.?|第.{1,6}[章回幕場场](?:\s.{0,40})?)[ \t]*$",
    re.MULTILINE,
)
_IS_ACT = re.compile(rf"(?:\w+ )?(?:{_ACT})\b(?!.*(?:{_SCENE}))", re.IGNORECASE)


@memoized
def divisions_in(text: Text, clean: bool) -> tuple[tuple[str, int], ...]:
    """Each one's label and first token. There are none, or two or more that cover the text."""
    document, tokens = text.document, text.tokens
    found = list(divisions_of(kept_source(document), clean=clean)) or _headed(document.text)
    firsts = np.searchsorted(tokens.starts(), [0, *(one.start for one in found), len(document.characters)])
    lengths = np.diff(tokens.words_before().take(firsts))
    labels = ["Opening", *(one.label or f"Part {number}" for number, one in enumerate(found, 1))]
    long = np.flatnonzero(lengths >= _LEAST_WORDS).tolist()
    if long and long[0] < long[-1] and labels[long[0]].split(".")[0] == labels[long[-1]].split(".")[0]:
        labels[long[0]] = labels[0]  # the last line of the contents, which a preface follows
    # What is too short goes with the next division.
    starts = [0, *(int(firsts[at + 1]) for at in long[:-1])]
    return tuple(zip((labels[at] for at in long), starts, strict=True)) if len(long) > 1 else ()


def _headed(text: str) -> list[Division]:
    """A scene is named with its act, and a chapter with its book."""
    found, act = [], ""
    for heading in _HEADING.finditer(text):
        label = heading[0].strip()[:_LONGEST_LABEL].rstrip(" .:")
        if _IS_ACT.match(label):
            act = label
        elif act and not re.match(rf"(?i:{_ACT}|epilogue)\b", label):
            label = f"{act}, {label}"
        found.append(Division(label, heading.start()))
    return found if len(found) > 1 else []
