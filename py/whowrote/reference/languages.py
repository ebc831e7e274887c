"""Which language the texts are in, judged by their commonest words."""

import json
from collections import Counter
from collections.abc import Iterable
from functools import cache
from importlib.resources import files

import numpy as np

from whowrote.features.corpus import Text, remembered
from whowrote.features.tokens import tokenize
from whowrote.maths.arrays import Floats, Keys

NAMES = {"en": "English", "de": "German", "fr": "French", "es": "Spanish", "it": "Italian", "pt": "Portuguese"}
_LEAST_LIKENESS = 0.6
_LEAST_SHARE = 0.7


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


def likeness(text: Text) -> Floats:
    """For each language, how closely the text's use of its common words matches: 1 at best, 0 with none of them."""
    keys, frequencies = _profiles()
    places = np.searchsorted(keys, text.tokens.keys).clip(max=len(keys) - 1)
    found = keys[places] == text.tokens.keys
    observed = np.zeros(len(keys))
    observed[places[found]] = text.tokens.counts[found] / max(text.words, 1)
    # A short text cannot show the rarer words, so it is held to what one of its length would score.
    attainable = frequencies * -np.expm1(-1.5 * frequencies * max(text.words, 1))
    scores: Floats = np.sqrt(frequencies * observed).sum(axis=1) / np.sqrt(attainable.sum(1) * frequencies.sum(1))
    return scores


@remembered
def language_of(text: Text) -> str | None:
    scores = likeness(text)
    return list(NAMES)[int(scores.argmax())] if scores.max() >= _LEAST_LIKENESS else None


def recognise(texts: Iterable[Text]) -> str | None:
    """The language of most of the texts' words, if it is one with reference statistics."""
    words: Counter[str | None] = Counter()
    for text in texts:
        words[language_of(text)] += text.words
    language, count = words.most_common(1)[0] if words else (None, 0)
    return language if count >= _LEAST_SHARE * words.total() else None
