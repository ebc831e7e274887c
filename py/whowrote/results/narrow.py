"""Long strings in half the memory. Python takes two bytes for every character of a book that has one dash."""

from dataclasses import dataclass
from typing import Any

_LONG = 50_000
_STAND_INS = "\x01\x02\x03\x04\x05\x06\x07\x08"


@dataclass(frozen=True, slots=True)
class Narrow:
    """A string that can be sliced and measured, in which control characters stand for the few `wide` ones."""

    stored: str
    wide: str

    def __len__(self) -> int:
        return len(self.stored)

    def __getitem__(self, part: int | slice) -> str:
        text = self.stored[part]
        for stand_in, character in zip(_STAND_INS, self.wide, strict=False):
            text = text.replace(stand_in, character)
        return text


type Characters = str | Narrow
"""`characters[:]` is the string."""


def narrowed(text: str) -> Characters:
    if len(text) < _LONG or text.isascii():
        return text
    stored, wide = text, ""
    for stand_in in _STAND_INS:
        if not (character := _first_wide(stored)) or stand_in in text:
            break
        stored, wide = stored.replace(character, stand_in), wide + character
    return Narrow(stored, wide) if wide and not _first_wide(stored) else text


def _first_wide(text: str) -> str | None:
    try:
        text.encode("latin-1")
    except UnicodeEncodeError as error:
        return text[error.start]
    return None


def keeping_narrow(name: str) -> Any:
    """A property that takes and gives a string, and keeps it narrowed under the same name."""
    return property(lambda owner: vars(owner)[name][:], lambda owner, text: vars(owner).update({name: narrowed(text)}))
