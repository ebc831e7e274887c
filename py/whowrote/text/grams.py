"""A text's words or n-grams, counted as the settings say."""

import unicodedata
from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from whowrote.cache import memoized
from whowrote.maths.arrays import Flags, Ints, Keys, gather
from whowrote.maths.hashing import factorize, gram_keys
from whowrote.results.attribution import Finding
from whowrote.settings import Settings, StyloLanguage
from whowrote.text import characters
from whowrote.text.corpus import Text
from whowrote.text.stylo_words import AS_STYLO_SPELLS, stylo_words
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
        return _character_grams(tokens, settings.ngram, " " if settings.preset else "")
    allowed = allowed_types(tokens, settings)
    if settings.ngram > 1:
        return _word_grams(tokens, allowed, settings.ngram)
    types = np.flatnonzero(allowed)
    total = int(tokens.counts[tokens.is_word].sum())
    return Grams(tokens.keys[types], tokens.counts[types], total, lambda gram: spelling(tokens, int(types[gram])))


def tokens_of(text: Text, settings: Settings) -> Tokens:
    return _stylo_tokens(text, settings.stylo_tokens) if settings.stylo_tokens else text.tokens


def allowed_types(tokens: Tokens, settings: Settings) -> Flags:
    """For each type, whether it is a word that the word lists let through."""
    allowed = tokens.is_word
    if settings.word_list:
        allowed = allowed & np.isin(tokens.keys, listed_keys(settings.word_list, settings.stylo_tokens))
    if settings.exclude_words:
        allowed = allowed & ~np.isin(tokens.keys, listed_keys(settings.exclude_words, settings.stylo_tokens))
    return allowed


def listed_keys(words: tuple[str, ...], language: StyloLanguage | None) -> Keys:
    """The keys of a list's words, in its order, less those that the texts' words cannot be."""
    return _listed(words, language)[0]


def about_word_lists(settings: Settings) -> tuple[Finding, ...]:
    entries = _listed(settings.word_list + settings.exclude_words, settings.stylo_tokens)[1]
    if not entries:
        return ()
    examples = ", ".join(f"“{entry}”" for entry in entries[:3])
    message = (
        f"The word lists have {len(entries):,} entries that are not counted as one word here, such as {examples}. "
        "They were passed over. List their parts, or set the stylo language to English.all, which keeps hyphens."
    )
    return (Finding("split-words", message),)


@lru_cache(maxsize=4)
def _listed(words: tuple[str, ...], language: StyloLanguage | None) -> tuple[Keys, list[str]]:
    """And the entries that come apart. In a script without spaces, an entry stands for each of its characters."""
    typed = unicodedata.normalize("NFC", " ".join(words)).replace("’", "'")
    entries = [stylo_words(word, language) if language else word.replace("^", "'") for word in typed.split(" ")]
    tokens = tokenize(" ".join(entries))
    owners = np.searchsorted(np.cumsum([len(entry) + 1 for entry in entries]), tokens.starts(), side="right")
    is_split = np.bincount(owners, tokens.word_shares.take(tokens.ids) == 1, len(entries)) > 1
    return tokens.sequence()[~is_split[owners]], [words[at] for at in np.flatnonzero(is_split).tolist()]


def spelling(tokens: Tokens, type_id: int) -> str:
    return tokens.spell(type_id).replace("’", "'").translate(AS_STYLO_SPELLS)


def word_ids(tokens: Tokens) -> Ints:
    """The text's words in order, without its punctuation."""
    return tokens.ids.compress(gather(tokens.is_word, tokens.ids))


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
def _stylo_tokens(text: Text, language: StyloLanguage) -> Tokens:
    return tokenize(stylo_words(text.document.text, language))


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


def _character_grams(tokens: Tokens, size: int, separator: str) -> Grams:
    """stylo names "the" as "t h e"."""
    points = tokens.letters()[0][1:-1]
    keys = gram_keys(points.astype(np.uint64), size)
    examples, numbers = factorize(keys)
    spellings = points.take(examples[:, None] + np.arange(size))
    counts = np.bincount(numbers).astype(np.int32)

    def spell(gram: int) -> str:
        return separator.join(characters.text_of(spellings[gram])).translate(AS_STYLO_SPELLS)

    return Grams(keys.take(examples), counts, len(keys), spell)
