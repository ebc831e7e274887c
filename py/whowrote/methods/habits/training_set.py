"""Which samples of the known texts the method learns from, and how they are grouped into rows."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from whowrote.encoders.samples import Draw, known_samples, sample_count
from whowrote.encoders.views import CommonWords, Sample
from whowrote.errors import WhowroteError
from whowrote.maths.arrays import Flags, Ints, components, spread
from whowrote.study import groups
from whowrote.text.corpus import Corpus, Text

MOST_AUTHORS = 1000
_ALL_SAMPLES = 2600
_MOST_SAMPLES, _FEW_AUTHORS_SAMPLES, _AMPLE_SAMPLES = 160, 240, 80
_ROW_SAMPLES, _LONG_ROW_SAMPLES, _SAMPLES_FOR_LONG_ROWS = 2, 4, 48


@dataclass(frozen=True, eq=False)
class TrainingSet:
    """Classes are the candidates and then the user's reference authors. `class_texts` has their texts by number.

    `texts` holds those that are used. `row_texts` numbers the known texts that each row draws on, and `row_works` is
    the same for rows of one work. `sampled`: some author had more text than was used.
    """

    classes: tuple[str, ...]
    class_texts: list[dict[int, Text]]
    texts: list[Text]
    labels: Ints
    row_texts: list[list[int]]
    row_works: Ints
    words: Ints
    sampled: bool

    def rows_from(self, texts: Flags) -> Flags:
        """Which rows draw on any of these known texts."""
        numbers = set(np.flatnonzero(texts).tolist())
        return np.array([not numbers.isdisjoint(own) for own in self.row_texts])


def training_set_of(corpus: Corpus, common: CommonWords) -> tuple[TrainingSet, list[list[Sample]], list[list[Sample]]]:
    """With its samples by text and by row, which are too large to keep once they are weighed."""
    texts = (*corpus.texts, *corpus.comparison)
    by_author: dict[str, dict[bytes, int]] = {}
    for number, text in enumerate(texts):
        by_author.setdefault(text.document.author or "", {}).setdefault(text.fingerprint, number)
    if len(by_author) > MOST_AUTHORS:
        message = f"There are {len(by_author):,} authors, and the limit is {MOST_AUTHORS:,}. Leave some out."
        raise WhowroteError("too-many-authors", message)
    most_samples = _most_samples(len(by_author))
    most_rows = max(groups.ROWS_IN_A_FIT // len(by_author), 2)

    quotas, words = {}, []
    for own in by_author.values():
        shares = _shares([texts[number] for number in own.values()], most_samples)
        quotas.update({number: share for number, share in zip(own.values(), shares, strict=True) if share})
        words.append(sum(texts[n].words * quotas.get(n, 0) // sample_count(texts[n]) for n in own.values()))
    turns = dict(enumerate(groups.turns(corpus).tolist()))  # before the samples, which can then reuse its memory
    counted = known_samples([Draw(texts[number], quota) for number, quota in quotas.items()], common)
    works = dict(zip(quotas, counted, strict=True))

    rows, labels, row_texts = [], [], []
    links = list(enumerate(groups.works(corpus).tolist()))
    for label, own in enumerate(by_author.values()):
        for numbers, row in _rows({n: works[n] for n in own.values() if n in works}, most_rows, turns):
            rows.append(row)
            labels.append(label)
            row_texts.append(numbers)
            links += [(numbers[0], number) for number in numbers[1:]]
    sampled = any(quotas.get(n, 0) < sample_count(texts[n]) for own in by_author.values() for n in own.values())
    training_set = TrainingSet(
        tuple(by_author),
        [{number: texts[number] for number in own.values()} for own in by_author.values()],
        [texts[number] for number in works],
        np.array(labels),
        row_texts,
        components(len(texts), links)[[numbers[0] for numbers in row_texts]],
        np.array(words),
        sampled,
    )
    return training_set, list(works.values()), rows


def _most_samples(authors: int) -> int:
    """Of one author. It is more than ample where they are few, and less where they are very many."""
    wanted = min(max(_FEW_AUTHORS_SAMPLES // authors, _AMPLE_SAMPLES), _MOST_SAMPLES)
    return min(wanted, max(_ALL_SAMPLES // authors, 4))


def _shares(texts: Sequence[Text], most: int) -> list[int]:
    """How many samples each text gives: all it has, or else as equal a share as its length allows."""
    counts = np.array([sample_count(text) for text in texts])
    if len(texts) > most:
        return [int(chosen) for chosen in np.isin(np.arange(len(texts)), spread(len(texts), most))]
    level = max(level for level in range(1, most + 1) if counts.clip(max=level).sum() <= most)
    return [min(int(count), level) for count in counts]


def _rows(works: dict[int, list[Sample]], most: int, turns: dict[int, int]) -> list[tuple[list[int], list[Sample]]]:
    """An author's rows, each with the texts that it draws on. The cost of a fit grows with the square of the rows."""
    if len(works) > most:
        bundles = _bundles(list(works), most, turns)
        return [(bundle, [sample for number in bundle for sample in works[number]]) for bundle in bundles]
    total = sum(map(len, works.values()))
    least = _ROW_SAMPLES if total < _SAMPLES_FOR_LONG_ROWS else _LONG_ROW_SAMPLES
    size = 1 if total <= min(12, most) else max(least, -(-total // most))
    return [
        ([number], work[len(work) * part // parts : len(work) * (part + 1) // parts])
        for number, work in works.items()
        for parts in [max(len(work) // size, 1)]
        for part in range(parts)
    ]


def _bundles(numbers: list[int], most: int, turns: dict[int, int]) -> Iterator[list[int]]:
    """About `most` sets of texts. A set's texts have one turn, so that a fold holds out whole rows."""
    by_turn: dict[int | None, list[int]] = {}
    for number in numbers:
        by_turn.setdefault(turns.get(number), []).append(number)
    for own in by_turn.values():
        count = max(round(most * len(own) / len(numbers)), 1)
        yield from (own[first::count] for first in range(count))
