"""Long strings in half the memory. Python takes two bytes for every character of a book that has one dash."""

from dataclasses import MISSING, dataclass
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


class _NarrowField:
    def __init__(self, default: object) -> None:
        self._default = default

    def __set_name__(self, owner: type, name: str) -> None:
        self._name = name

    def __get__(self, instance: object, owner: type) -> object:
        return self._default if instance is None else vars(instance)[self._name][:]

    def __set__(self, instance: object, text: str) -> None:
        vars(instance)[self._name] = narrowed(text)


def narrow_field(default: object = MISSING) -> Any:
    """A dataclass's field that takes and gives a string, and keeps it narrowed in `vars` under the same name."""
    return _NarrowField(default)
