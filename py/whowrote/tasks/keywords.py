"""Which words does one author, or group, prefer and avoid beside another? Craig's Zeta."""

from collections.abc import Sequence

import numpy as np

from whowrote.maths.arrays import Floats, Ints
from whowrote.maths.hashing import factorize
from whowrote.present import refusals
from whowrote.present.keywords import KEYWORDS, few_slices
from whowrote.progress import track
from whowrote.results.attribution import Finding
from whowrote.results.exploration import Keyword, Keywords
from whowrote.settings import Settings
from whowrote.study.study import Study
from whowrote.text.corpus import Corpus
from whowrote.text.grams import about_word_lists, allowed_types, spelling, tokens_of, word_ids
from whowrote.text.tokens import Tokens

SLICE_WORDS = 3000
THRESHOLD = 0.1

_ENOUGH_SLICES = 10
_SHORTEST_SLICE = 50
KEYWORD_SETTINGS = ("word_list", "exclude_words", "sample_words", "stylo_language")


def keywords(study: Study, first: Sequence[str] = (), second: Sequence[str] = ()) -> Keywords:
    """Unless named, the first side is the first author by name, and the second is all the others."""
    corpus, settings = study.corpus, study.settings
    first, second = _sides(corpus, first, second)
    sides = [
        [tokens_of(text, settings) for text in corpus.texts if text.document.author in side] for side in (first, second)
    ]
    size = _slice_size(sides, (first, second), settings)
    texts = [*sides[0], *sides[1]]
    starts = np.cumsum([0, *(len(tokens.keys) for tokens in texts)], dtype=np.intp)
    examples, numbers = factorize(np.concatenate([tokens.keys for tokens in texts]))
    streams = [numbers[starts[at] :].take(word_ids(texts[at])) for at in track(range(len(texts)), "Slicing texts")]
    first_shares, first_slices = _shares(streams[: len(sides[0])], size, len(examples))
    second_shares, second_slices = _shares(streams[len(sides[0]) :], size, len(examples))

    zetas = (first_shares - second_shares).round(12)
    allowed = np.concatenate([allowed_types(tokens, settings) for tokens in texts])[examples]
    telling = np.flatnonzero(allowed & (np.abs(zetas) > THRESHOLD))
    homes = np.searchsorted(starts, examples[telling], side="right") - 1
    found = [
        Keyword(
            spelling(texts[home], int(examples[word] - starts[home])),
            float(zetas[word]),
            float(first_shares[word]),
            float(second_shares[word]),
        )
        for word, home in zip(telling.tolist(), homes.tolist(), strict=True)
    ]
    found.sort(key=lambda keyword: (-abs(keyword.zeta), keyword.word))
    return Keywords(
        first,
        second,
        size,
        first_slices,
        second_slices,
        tuple(keyword for keyword in found if keyword.zeta > 0),
        tuple(keyword for keyword in found if keyword.zeta < 0),
        (
            *_few_slices(min(first_slices, second_slices), size),
            *settings.ignored(KEYWORD_SETTINGS, KEYWORDS),
            *about_word_lists(settings),
        ),
    )


def _sides(corpus: Corpus, first: Sequence[str], second: Sequence[str]) -> tuple[tuple[str, ...], tuple[str, ...]]:
    authors = sorted(corpus.authors, key=str.casefold)
    for name in (*first, *second):
        if name not in authors:
            raise refusals.unknown_author(name, authors)
        if name in first and name in second:
            raise refusals.same_author(name)
    first = tuple(dict.fromkeys(first or [name for name in authors if name not in second][:1]))
    second = tuple(dict.fromkeys(second or [name for name in authors if name not in first]))
    if not first or not second:
        raise refusals.empty_side()
    return first, second


def _slice_size(sides: Sequence[Sequence[Tokens]], names: Sequence[Sequence[str]], settings: Settings) -> int:
    """Slices are shorter than usual where a side would otherwise have few."""
    totals = [sum(int(tokens.counts[tokens.is_word].sum()) for tokens in side) for side in sides]
    least = min(totals)
    fitting = min(max(least // _ENOUGH_SLICES // 2 // _SHORTEST_SLICE, 1) * _SHORTEST_SLICE, SLICE_WORDS)
    usual = settings.preset or least >= _ENOUGH_SLICES * SLICE_WORDS
    size = settings.sample_words or (SLICE_WORDS if usual else fitting)
    if least < size:
        raise refusals.less_than_a_slice(names[totals.index(least)], least, size, could_shrink=size > _SHORTEST_SLICE)
    return size


def _shares(streams: Sequence[Ints], size: int, vocabulary: int) -> tuple[Floats, int]:
    """The share of slices that have each word, and the number of slices. Texts too short for one are joined."""
    short = [stream for stream in streams if len(stream) < size]
    whole = [stream for stream in streams if len(stream) >= size] + ([np.concatenate(short)] if short else [])
    slices = [stream[end - size : end] for stream in whole for end in range(size, len(stream) + 1, size)]
    having = np.zeros(vocabulary, np.int32)
    for words in slices:
        having[words] += 1  # counts a repeated word once
    return having / len(slices), len(slices)


def _few_slices(slices: int, size: int) -> tuple[Finding, ...]:
    if slices >= _ENOUGH_SLICES:
        return ()
    return (few_slices(slices, _ENOUGH_SLICES, size),)
