"""Known texts that are parts of one work, such as chapters saved as files."""

import re
from collections.abc import Iterator, Sequence

import numpy as np

from whowrote.cache import memoized
from whowrote.maths.arrays import Floats, Ints, Keys, components
from whowrote.maths.hashing import factorize
from whowrote.maths.products import inner
from whowrote.text.corpus import Corpus, Text

_PART_WORDS = "ch|chap|chapter|part|excerpt|act|scene|vol|volume|kapitel|teil|chapitre|cap[ií]tulo|capitolo|глава"
_PART_TITLE = re.compile(rf"(.*?\w)[\W_]+(?:{_PART_WORDS})(?:[\W_]*\d+|[\W_]+[ivxl]+\b)")
# Shorter texts that share names are mostly news or letters, and longer ones are the books of a series.
_SHORTEST, _LONGEST = 1200, 15_000
_MOST_COMPARED = 300
_NAMES_OF_A_TEXT = 12
_TIMES_RARER_ELSEWHERE = 40
_LEAST_USES, _LEAST_RATE, _LEAST_COSINE = 12, 0.003, 0.25


@memoized
def parts_of_works(corpus: Corpus) -> tuple[tuple[int, ...], ...]:
    """The texts, by number, of each work that comes in parts: their titles say so, or they share their names."""
    parts: dict[int, list[int]] = {}
    for number, work in enumerate(components(len(corpus.texts), _pairs(corpus)).tolist()):
        parts.setdefault(work, []).append(number)
    return tuple(tuple(own) for own in parts.values() if len({corpus.texts[at].fingerprint for at in own}) > 1)


def _pairs(corpus: Corpus) -> Iterator[tuple[int, int]]:
    titled: dict[tuple[int, str], int] = {}
    compared: dict[int, list[int]] = {}
    for number, (text, label) in enumerate(zip(corpus.texts, corpus.labels.tolist(), strict=True)):
        match = _PART_TITLE.match(text.document.title.casefold())
        if match and match[1] != corpus.authors[label].casefold():
            yield titled.setdefault((label, match[1]), number), number
        if _SHORTEST <= text.words <= _LONGEST:
            compared.setdefault(label, []).append(number)
    names = {
        number: _capitalised(corpus.texts[number])
        for numbers in compared.values()
        if 1 < len(numbers) <= _MOST_COMPARED
        for number in numbers
    }
    if names:
        yield from _sharing_names(corpus, names)


def _capitalised(text: Text) -> tuple[Keys, Ints]:
    """The text's commonest words that have a capital and seem never to lack it, with their counts."""
    tokens = text.tokens
    types = np.flatnonzero(tokens.is_word & (tokens.counts >= 2) & (tokens.lengths > 2))
    starts = tokens.example_starts.take(types).tolist()
    types = types[np.array([tokens.characters[start : start + 2].istitle() for start in starts], np.bool_)]
    by_count = types[np.argsort(-tokens.counts.take(types), kind="stable")].tolist()
    whole = tokens.text()
    names = [one for one in by_count[: 3 * _NAMES_OF_A_TEXT] if f" {tokens.spell(one)} " not in whole]
    return tokens.keys.take(names[:_NAMES_OF_A_TEXT]), tokens.counts.take(names[:_NAMES_OF_A_TEXT])


def _sharing_names(corpus: Corpus, names: dict[int, tuple[Keys, Ints]]) -> Iterator[tuple[int, int]]:
    keys = np.concatenate([own for own, _ in names.values()])
    keys = np.sort(keys.take(factorize(keys)[0]))
    if not len(keys):
        return
    uses = np.array([_uses(texts, keys) for texts in corpus.by_author.values()])
    words = np.bincount(corpus.labels, [text.words for text in corpus.texts])
    for label in sorted({int(corpus.labels[number]) for number in names}):
        numbers = [number for number in names if corpus.labels[number] == label]
        counts = np.zeros((len(numbers), len(keys)))
        for row, number in zip(counts, numbers, strict=True):
            row[keys.searchsorted(names[number][0])] = names[number][1]
        lengths = np.array([corpus.texts[number].words for number in numbers], np.float64)
        elsewhere = (uses.sum(axis=0) - uses[label]) / max(words.sum() - words[label], 1)
        counts *= counts / lengths[:, None] > _TIMES_RARER_ELSEWHERE * elsewhere
        for first, second in _alike(counts[:, counts.any(axis=0)], lengths):
            yield numbers[first], numbers[second]


def _uses(texts: Sequence[Text], keys: Keys) -> Floats:
    uses = np.zeros(len(keys))
    for tokens in (text.tokens for text in texts):
        places = keys.searchsorted(tokens.keys).clip(max=len(keys) - 1)
        found = keys.take(places) == tokens.keys
        uses[places[found]] += tokens.counts[found]
    return uses


def _alike(counts: Floats, lengths: Floats) -> Iterator[tuple[int, int]]:
    if not counts.size:
        return
    units = counts / np.sqrt((counts**2).sum(axis=1, keepdims=True)).clip(1)
    for pair in np.argwhere(np.triu(inner(units, units) >= _LEAST_COSINE, 1)).tolist():
        both = counts[pair]
        if both.min(axis=0).sum() >= _LEAST_USES and (both / lengths[pair, None]).min(axis=0).sum() >= _LEAST_RATE:
            yield pair[0], pair[1]
