"""A text's words or n-grams, counted as the settings say."""

import unicodedata
from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from whowrote.cache import memoized
from whowrote.maths.arrays import Flags, Ints, Keys
from whowrote.maths.hashing import factorize, gram_keys
from whowrote.settings import Settings
from whowrote.text import characters
from whowrote.text.corpus import Text
from whowrote.text.tokens import Tokens, tokenize


@dataclass(frozen=True, eq=False)
class Grams:
    """Distinct n-grams with their counts. `total` also counts those that a word list has left out."""

    keys: Keys
    counts: Ints
    total: int
    spell: Callable[[int], str]


def count_grams(text: Text, settings: Settings) -> Grams:
    tokens = tokens_of(text, settings)
    if settings.unit == "characters":
        return _character_grams(tokens, settings.ngram)
    allowed = allowed_types(tokens, settings)
    if settings.ngram > 1:
        return _word_grams(tokens, allowed, settings.ngram)
    types = np.flatnonzero(allowed)
    total = int(tokens.counts[tokens.is_word].sum())
    return Grams(tokens.keys[types], tokens.counts[types], total, lambda gram: spelling(tokens, int(types[gram])))


def tokens_of(text: Text, settings: Settings) -> Tokens:
    return _stylo_tokens(text) if settings.preset else text.tokens


def allowed_types(tokens: Tokens, settings: Settings) -> Flags:
    """For each type, whether it is a word that the word lists let through."""
    allowed = tokens.is_word
    if settings.word_list:
        allowed = allowed & np.isin(tokens.keys, listed_keys(settings.word_list, bool(settings.preset)))
    if settings.exclude_words:
        allowed = allowed & ~np.isin(tokens.keys, listed_keys(settings.exclude_words, bool(settings.preset)))
    return allowed


@lru_cache(maxsize=4)
def listed_keys(words: tuple[str, ...], as_stylo: bool) -> Keys:
    """The keys of a list's words, in its order, split as the texts are."""
    typed = unicodedata.normalize("NFC", " ".join(words))
    return tokenize(_letters_only(typed) if as_stylo else typed).sequence()


def spelling(tokens: Tokens, type_id: int) -> str:
    return tokens.spell(type_id).replace("’", "'")


def word_ids(tokens: Tokens) -> Ints:
    """The text's words in order, without its punctuation."""
    return tokens.ids[tokens.is_word.take(tokens.ids)]


def samples_of(text: Text, settings: Settings) -> list[Text]:
    """Consecutive samples without the remainder. A text too short for one stays whole."""
    size = settings.sample_words
    if size is None:
        return [text]
    tokens = tokens_of(text, settings)
    before = tokens.words_before()
    cuts = (np.searchsorted(before, np.arange(0, before[-1] + 0.5, size), side="right") - 1).tolist()
    return [text.with_text(tokens.excerpt(cuts[at], cuts[at + 1])) for at in range(len(cuts) - 1)] or [text]


@memoized
def _stylo_tokens(text: Text) -> Tokens:
    return tokenize(_letters_only(text.document.text))


def _letters_only(text: str) -> str:
    """stylo's words are runs of letters, so digits and apostrophes part them."""
    points = characters.code_points(text)
    is_letter = np.bincount(points.astype(np.intp)) > 0
    for point in np.flatnonzero(is_letter).tolist():
        is_letter[point] = unicodedata.category(chr(point))[0] in "LM"
    return characters.text_of(np.where(is_letter.take(points), points, ord(" ")))


def _word_grams(tokens: Tokens, allowed: Flags, size: int) -> Grams:
    ids = word_ids(tokens)
    keys = gram_keys(tokens.keys.take(ids), size)
    barred_before = np.concatenate(([0], np.cumsum(~allowed.take(ids), dtype=np.int32)))
    starts = np.flatnonzero(barred_before[size:] == barred_before[: len(keys)])
    examples, numbers = factorize(keys.take(starts))
    starts = starts.take(examples).astype(np.int32)

    def spell(gram: int) -> str:
        return " ".join(spelling(tokens, word) for word in ids[starts[gram] :][:size].tolist())

    return Grams(keys.take(starts), np.bincount(numbers).astype(np.int32), len(keys), spell)


def _character_grams(tokens: Tokens, size: int) -> Grams:
    points = tokens.letters()[0][1:-1]
    keys = gram_keys(points.astype(np.uint64), size)
    examples, numbers = factorize(keys)
    spellings = points.take(examples[:, None] + np.arange(size))
    counts = np.bincount(numbers).astype(np.int32)
    return Grams(keys.take(examples), counts, len(keys), lambda gram: characters.text_of(spellings[gram]))
