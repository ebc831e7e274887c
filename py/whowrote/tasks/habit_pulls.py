"""What each word, phrase and ending adds to a score difference. A novel has too many of them to spell them all."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial

import numpy as np

from whowrote.maths.arrays import Floats, Ints, Keys
from whowrote.maths.hashing import factorize, gram_keys, span_keys
from whowrote.methods.protocol import Contributions
from whowrote.text.tokens import Tokens


@dataclass(frozen=True, eq=False)
class Pulls:
    """A habit has the same key in every text, and `spell` gives the label of the one at a place."""

    keys: Keys
    amounts: Floats
    spell: Callable[[int], str]

    def times(self, factor: float) -> Pulls:
        return replace(self, amounts=self.amounts * factor)

    def strongest_first(self) -> Iterator[tuple[str, float]]:
        for place in np.lexsort((self.keys, -np.abs(self.amounts))).tolist():
            yield self.spell(place).replace("’", "'"), float(self.amounts[place])


def added(parts: Sequence[Pulls]) -> Pulls:
    """With one entry for each habit."""
    keys, starts = np.concatenate([part.keys for part in parts]), np.cumsum([0, *(len(part.keys) for part in parts)])
    examples, numbers = factorize(keys)

    def spell(place: int) -> str:
        owner = int(starts.searchsorted(examples[place], side="right")) - 1
        return parts[owner].spell(int(examples[place] - starts[owner]))

    amounts = np.bincount(numbers, np.concatenate([part.amounts for part in parts])).astype(np.float64)
    return Pulls(keys.take(examples), amounts, spell)


def pulls_by_kind(found: Contributions) -> dict[str, Pulls]:
    tokens = found.tokens
    return {
        "word": Pulls(tokens.keys, _by_type(tokens, found.shares), tokens.spell),
        "phrase": added(list(_phrases(found))),
        "ending": added(list(_endings(found))),
    }


def _phrases(found: Contributions) -> Iterator[Pulls]:
    tokens = found.tokens
    sequence, rare_before = tokens.sequence(), np.cumsum(np.r_[0, ~found.is_common.take(tokens.ids)])

    def spell(starts: Ints, size: int, place: int) -> str:
        return " ".join(map(tokens.spell, tokens.ids[starts[place] :][:size].tolist()))

    for size, amounts in found.phrases.items():
        # The method sees only the common words of a phrase.
        starts = np.flatnonzero(rare_before[size:] == rare_before[:-size])
        yield Pulls(gram_keys(sequence, size).take(starts), amounts.take(starts), partial(spell, starts, size))


def _endings(found: Contributions) -> Iterator[Pulls]:
    tokens = found.tokens
    letters, spaces = tokens.at(tokens.example_starts, np.arange(len(tokens.keys))).letters()
    alphabet = [point for point in np.flatnonzero(np.bincount(letters.astype(np.intp))) if chr(point).isalpha()]

    def spell(types: Ints, size: int, place: int) -> str:
        return "-" + tokens.spell(int(types[place]))[-size:]

    for size, amounts in found.endings.items():
        types = np.flatnonzero(~found.is_common & (tokens.lengths > size + 1))
        types = types[np.isin(letters.take(spaces.take(types + 1) - size), alphabet)]
        ends = spaces.take(types + 1)
        keys = span_keys(letters, ends - size, ends)
        yield Pulls(keys, _by_type(tokens, amounts).take(types), partial(spell, types, size))


def _by_type(tokens: Tokens, amounts: Floats) -> Floats:
    return np.bincount(tokens.ids.astype(np.intp), amounts, len(tokens.keys)).astype(np.float64)
