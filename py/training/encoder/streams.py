"""Every writer's works as one stream of pieces, with the places where writers and works begin."""

from collections import Counter
from dataclasses import dataclass
from functools import partial
from multiprocessing import Pool
from pathlib import Path

import numpy as np

from training.subjects import by_subject, word_counts
from training.writers import NOVELS, Source, Work, read_source, source_names
from whowrote.encoders.pieces import pieces, word_keys
from whowrote.ingest.cleanup import clean
from whowrote.maths.arrays import Ints
from whowrote.maths.keyset import KeySet
from whowrote.text.tokens import Tokens, tokenize

_WORDS = {"en": 6000, "de": 1500, "es": 1500, "zh": 1200, "ja": 700, "ru": 1000}
_WORDS_ELSEWHERE = 600
_LEAST_WRITERS = 10  # of a word in the vocabulary, which must not point to anyone
_NOVEL_PARTS = 4


@dataclass(frozen=True, eq=False)
class Stream:
    """One source. `works` has a row for each work, with those on one subject side by side.

    A row holds where the work starts and ends, and where its writer's works do.
    """

    name: str
    pieces: Ints
    works: Ints


def read_streams(corpora: Path) -> tuple[Ints, list[Stream]]:
    """The vocabulary's keys, and a stream for each source."""
    names = source_names(corpora)
    with Pool() as pool:
        shares: dict[str, Counter[int]] = {}
        for name, own in zip(names, pool.map(partial(_word_shares, corpora), names, 1), strict=True):
            shares.setdefault(name[:2], Counter()).update(own)
        chosen = {key for code, own in shares.items() for key, _ in own.most_common(_WORDS.get(code, _WORDS_ELSEWHERE))}
        keys = np.array(sorted(chosen), np.uint32)
        return keys, pool.map(partial(_stream, corpora, keys), names, 1)


def _tokens(work: Work) -> Tokens:
    return tokenize(clean(work.text)[0])


def _word_shares(corpora: Path, name: str) -> dict[int, float]:
    """By the root of the share of writers who use it, so that a word of many kinds of text comes first."""
    writers = read_source(corpora, name).writers
    users = Counter(key for works in writers for key in word_keys(_tokens(Work("", _joined(works)))).tolist())
    return {key: (count / len(writers)) ** 0.5 for key, count in users.items() if count >= _LEAST_WRITERS}


def _joined(works: list[Work]) -> str:
    return "\n\n".join(work.text for work in works)


def _stream(corpora: Path, keys: Ints, name: str) -> Stream:
    source, vocabulary = read_source(corpora, name), KeySet(keys)
    parts, places, words, subjects, end = [], [], [], [], 0
    for works in _with_two_works(source):
        tokens = [_tokens(work) for work in works]
        edges = end + np.cumsum([0, *map(len, tokens)])
        parts += [pieces(own, vocabulary).astype(np.int16) for own in tokens]
        places += [(edges[at], edges[at + 1], edges[0], edges[-1]) for at in range(len(works))]
        words += [word_counts(own) for own in tokens]
        subjects += [work.subject for work in works]
        end = int(edges[-1])
    return Stream(name, np.concatenate(parts), np.array(places)[by_subject(subjects, words)])


def _with_two_works(source: Source) -> list[list[Work]]:
    """A novelist's only excerpt stands in as several works."""
    writers = source.writers
    if source.kind == NOVELS:
        writers = [works if len(works) > 1 else _parts(works[0]) for works in writers]
    return [works for works in writers if len(works) > 1]


def _parts(work: Work) -> list[Work]:
    size = len(work.text) // _NOVEL_PARTS
    return [Work(f"{work.subject} {at}", work.text[at * size : (at + 1) * size]) for at in range(_NOVEL_PARTS)]
