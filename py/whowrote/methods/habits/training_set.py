"""Which samples of the known texts the method learns from, and how they are grouped into rows."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from whowrote.encoders.samples import sample_count, samples
from whowrote.encoders.views import CommonWords, Sample
from whowrote.errors import WhowroteError
from whowrote.maths.arrays import Ints, components, spread
from whowrote.progress import track
from whowrote.text.corpus import Corpus, Text
from whowrote.text.overlap import families

MOST_AUTHORS = 1000
_ALL_SAMPLES = 2600
_MOST_SAMPLES = 160  # of one author
_ALL_ROWS = 700
_ROW_SAMPLES = 2


@dataclass(frozen=True, eq=False)
class TrainingSet:
    """Classes are the candidates and then the user's reference authors. A block's rows are held out together.

    `texts` holds those that are used, `works` their samples, `text_blocks` each known text's block, and `sampled`
    whether some author had more text than was used.
    """

    classes: tuple[str, ...]
    texts: list[Text]
    works: list[list[Sample]]
    rows: list[list[Sample]]
    labels: Ints
    blocks: Ints
    text_blocks: Ints
    words: Ints
    sampled: bool

    def held_out_with(self, block: int) -> frozenset[int]:
        """The block, and as large a share of each other class's blocks as they can spare.

        An author who alone gives up one work of two loses to rivals who keep both, and the test errs far too often.
        """
        owners = (own for own in self._class_blocks if block in own)
        if len(own := next(owners, [])) < 2:
            return frozenset([block])
        turn, step = own.index(block), len(own)
        return frozenset(one for other in self._class_blocks for one in other[: len(other) // step * step][turn::step])

    @cached_property
    def _class_blocks(self) -> list[list[int]]:
        return [list(dict.fromkeys(self.blocks[self.labels == label].tolist())) for label in range(len(self.classes))]


def training_set_of(corpus: Corpus, common: CommonWords) -> TrainingSet:
    texts = (*corpus.texts, *corpus.comparison)
    by_author: dict[str, dict[bytes, int]] = {}
    for number, text in enumerate(texts):
        by_author.setdefault(text.document.author or "", {}).setdefault(text.fingerprint, number)
    if len(by_author) > MOST_AUTHORS:
        message = f"There are {len(by_author):,} authors, and the limit is {MOST_AUTHORS:,}. Leave some out."
        raise WhowroteError("too-many-authors", message)
    most_samples = min(max(_ALL_SAMPLES // len(by_author), 4), _MOST_SAMPLES)
    most_rows = max(_ALL_ROWS // len(by_author), 2)

    quotas, words = {}, []
    for own in by_author.values():
        shares = _shares([texts[number] for number in own.values()], most_samples)
        quotas.update({number: share for number, share in zip(own.values(), shares, strict=True) if share})
        words.append(sum(texts[n].words * quotas.get(n, 0) // sample_count(texts[n]) for n in own.values()))
    works = {number: samples(texts[number], common, quotas[number]) for number in track(quotas, "Counting habits")}

    rows, labels, owners = [], [], []
    links = list(enumerate(families(corpus).tolist()))
    for label, own in enumerate(by_author.values()):
        for numbers, row in _rows({n: works[n] for n in own.values() if n in works}, most_rows):
            rows.append(row)
            labels.append(label)
            owners.append(numbers[0])
            links += [(numbers[0], number) for number in numbers[1:]]
    blocks = components(len(texts), links)
    sampled = any(quotas.get(n, 0) < sample_count(texts[n]) for own in by_author.values() for n in own.values())
    return TrainingSet(
        tuple(by_author),
        [texts[number] for number in works],
        list(works.values()),
        rows,
        np.array(labels),
        blocks[owners],
        blocks,
        np.array(words),
        sampled,
    )


def _shares(texts: Sequence[Text], most: int) -> list[int]:
    """How many samples each text gives: all it has, or else as equal a share as its length allows."""
    counts = np.array([sample_count(text) for text in texts])
    if len(texts) > most:
        return [int(chosen) for chosen in np.isin(np.arange(len(texts)), spread(len(texts), most))]
    level = max(level for level in range(1, most + 1) if counts.clip(max=level).sum() <= most)
    return [min(int(count), level) for count in counts]


def _rows(works: dict[int, list[Sample]], most: int) -> list[tuple[list[int], list[Sample]]]:
    """An author's rows, each with the texts that it draws on. The cost of a fit grows with the square of the rows."""
    numbers = list(works)
    if len(works) > most:
        bundles = (numbers[first::most] for first in range(most))
        return [(bundle, [sample for number in bundle for sample in works[number]]) for bundle in bundles]
    total = sum(map(len, works.values()))
    size = 1 if total <= min(12, most) else max(_ROW_SAMPLES, -(-total // most))
    return [
        ([number], work[len(work) * part // parts : len(work) * (part + 1) // parts])
        for number, work in works.items()
        for parts in [max(len(work) // size, 1)]
        for part in range(parts)
    ]
