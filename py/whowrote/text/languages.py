"""Which language the texts are in, judged by their commonest words."""

import json
from collections import Counter
from collections.abc import Iterable
from functools import cache, lru_cache
from importlib.resources import files

import numpy as np

from whowrote.cache import memoized
from whowrote.maths.arrays import Floats, Keys, spread
from whowrote.maths.tally import add_up
from whowrote.text.corpus import Corpus, Text
from whowrote.text.tokens import tokenize

NAMES = {
    "en": "English",
    "de": "German",
    "fr": "French",
    "es": "Spanish",
    "it": "Italian",
    "pt": "Portuguese",
    "ru": "Russian",
    "pl": "Polish",
    "zh": "Chinese",
    "ja": "Japanese",
}
_LEAST_LIKENESS = 0.45
_LEAST_SHARE = 0.7
_MARKERS = 20
_LEAST_EXPECTED = 12
_LEAST_SEEN = 0.25


@cache
def _profiles() -> tuple[Keys, Floats]:
    """The keys of all the languages' commonest words, in order, and each language's frequencies of them."""
    listed = json.loads(files(__package__).joinpath("common_words.json").read_text("utf-8"))
    own_keys = [tokenize(" ".join(listed[code])).sequence() for code in NAMES]
    keys = np.array(sorted({key for own in own_keys for key in own.tolist()}), np.uint64)
    frequencies = np.zeros((len(NAMES), len(keys)))
    for row, own, code in zip(frequencies, own_keys, NAMES, strict=True):
        row[np.searchsorted(keys, own)] = list(listed[code].values())
    return keys, frequencies / 10_000


def usual_rates(language: str) -> tuple[Keys, Floats]:
    """The keys of the language's commonest words, with their shares of all words."""
    keys, frequencies = _profiles()
    own = frequencies[list(NAMES).index(language)]
    return keys[own > 0], own[own > 0]


def counts_of(text: Text, keys: Keys) -> Floats:
    """How often the text has each of these keys, which are in order."""
    places = np.searchsorted(keys, text.tokens.keys).clip(max=len(keys) - 1)
    found = keys[places] == text.tokens.keys
    counts = np.zeros(len(keys))
    counts[places[found]] = text.tokens.counts[found]
    return counts


def likeness(text: Text) -> Floats:
    """For each language, how closely the text's use of its common words matches: 1 at best, 0 with none of them."""
    keys, frequencies = _profiles()
    words, counts = max(text.words, 1), counts_of(text, keys)
    used = np.flatnonzero(counts)
    scores: Floats = np.sqrt(frequencies[:, used] * (counts[used] / words)).sum(axis=1) / _attainable(words)
    return scores


@lru_cache(maxsize=2048)
def _attainable(words: int) -> Floats:
    """A short text cannot show the rarer words, so it is held to what one of its length would score."""
    frequencies = _profiles()[1]
    seen = frequencies * -np.expm1(-1.5 * frequencies * words)
    best: Floats = np.sqrt(seen.sum(axis=1) * frequencies.sum(axis=1))
    return best


@memoized
def language_of(text: Text) -> str | None:
    scores = likeness(text)
    return list(NAMES)[int(scores.argmax())] if scores.max() >= _LEAST_LIKENESS else None


def recognise(texts: Iterable[Text]) -> str | None:
    """The language of most of the texts' words, if it is one with a background."""
    words: Counter[str | None] = Counter()
    for text in texts:
        words[language_of(text)] += text.words
    language, count = words.most_common(1)[0] if words else (None, 0)
    return language if count >= _LEAST_SHARE * words.total() else None


def foreign(text: Text, corpus: Corpus) -> bool:
    """Whether the text is recognised as another language than the known texts, or lacks their commonest words."""
    if (usual := _usual_language(corpus)) and (own := language_of(text)) and text.words >= 30:
        return own != usual
    keys, shares = _commonest(corpus)
    expected = shares * text.words
    # One word that two languages share, such as "a", must not make up for all the others.
    seen = np.minimum(counts_of(text, keys), 2 * expected + 1).sum()
    return bool(expected.sum() >= _LEAST_EXPECTED and seen < _LEAST_SEEN * expected.sum())


@memoized
def _usual_language(corpus: Corpus) -> str | None:
    return Counter(map(language_of, corpus.texts)).most_common(1)[0][0]


@memoized
def _commonest(corpus: Corpus) -> tuple[Keys, Floats]:
    """In the order of their keys, with the share of all words that each has."""
    tokens = [corpus.texts[at].tokens for at in spread(len(corpus.texts), 200)]
    keys, counts = add_up([(own.keys[own.is_word], own.counts[own.is_word] / own.words) for own in tokens])
    top = np.lexsort((keys, -counts.round(9)))[:_MARKERS]
    top = top[np.argsort(keys[top])]
    return keys[top], counts[top] / len(tokens)
