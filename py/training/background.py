"""Computes each language's backgrounds, kinds and commonest words: python -m training.background CORPORA

Only counts and weights are written, never text.
"""

import argparse
import json
import random
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from training.kinds import kinds_of, word_rates
from training.shipped import DATA, PACKAGE
from training.subjects import by_subject, word_counts
from training.writers import NOVELS, Source, read_source, source_names
from whowrote.encoders.background import Background, asset_name
from whowrote.encoders.document_frequency import DocumentFrequency
from whowrote.encoders.samples import Draw, commonest_words, sample_count, samples
from whowrote.encoders.vectors import Vocabulary
from whowrote.ingest import read_text
from whowrote.maths.keyset import KeySet
from whowrote.text.corpus import Corpus, Text
from whowrote.text.languages import NAMES


class Size(NamedTuple):
    features: int
    core: int


FICTION_SIZE, MODERN_SIZE = Size(330_000, 40_000), Size(200_000, 30_000)
_LEAST_SAMPLES = 3
_AXES = 64
_ROW_SAMPLES = 2
_LISTED_WORDS = 100
_BUNDLES, _SOURCE_WORDS, _TOKENS_A_WORK = 200, 500_000, 300
_BUNDLE_WORDS = {"en": 6000, "de": 6000, "es": 6000}
_SMALL_BUNDLE_WORDS = 2000


def statistics(texts: Sequence[Text], size: Size) -> Background:
    common = commonest_words(texts)
    works = samples([Draw(text, sample_count(text)) for text in texts], common)
    document_frequency = DocumentFrequency.of(works, _LEAST_SAMPLES)
    document_frequency = document_frequency.only(
        np.sort(np.argsort(-document_frequency.samples, kind="stable")[: size.features])
    )
    unweighted = Vocabulary(KeySet(document_frequency.keys), np.ones(len(document_frequency.keys), np.float32))
    means = unweighted.means([[sample for work in works for sample in work]]).dense()[0]

    core = np.sort(np.argsort(-document_frequency.samples, kind="stable")[: size.core])
    vocabulary = Vocabulary(
        KeySet(document_frequency.keys[core]), document_frequency.weights(unspaced=Corpus(texts).is_unspaced)[core]
    )
    groups = [work[at : at + _ROW_SAMPLES] for work in works for at in range(0, len(work), _ROW_SAMPLES)]
    rows = vocabulary.means(groups).dense()
    rows -= rows.mean(axis=0)
    variances, directions = (part[..., ::-1] for part in np.linalg.eigh((rows @ rows.T).astype(np.float64)))
    kept, noise = variances[:_AXES], variances[_AXES] / 2
    axes = rows.T @ (directions[:, :_AXES] * np.sqrt((1 - noise / kept) / kept)).astype(np.float32)
    return Background(
        common, document_frequency, means * document_frequency.sizes.sum() / document_frequency.samples, core, axes
    )


def bundles(source: Source, most: int) -> Iterator[Text]:
    """Openings of many writers' works on neighbouring subjects, joined.

    With these for works, a feature loses weight for crowding into a subject, and not for being one writer's habit.
    """
    subjects, texts, words = [], [], 0
    for works in random.Random(0).sample(source.writers, len(source.writers)):
        if words < _SOURCE_WORDS:
            subjects += [work.subject for work in works]
            texts += [Text(read_text(work.text)) for work in works]
            words += sum(text.words for text in texts[-len(works) :])
    order = by_subject(subjects, [word_counts(text.tokens) for text in texts])
    length = _BUNDLE_WORDS.get(source.language, _SMALL_BUNDLE_WORDS)
    for part in np.array_split(order, min(most, words // length)):
        openings = [texts[at].with_text(texts[at].tokens.excerpt(0, _TOKENS_A_WORK)) for at in part]
        count = np.searchsorted(np.cumsum([opening.words for opening in openings]), length) + 1
        yield Text(read_text("\n\n".join(opening.document.text for opening in openings[:count])))


def commonest(backgrounds: Sequence[Sequence[Text]]) -> dict[str, int]:
    """The commonest words, each with its count per 10,000."""
    rates: Counter[str] = Counter()
    for texts in backgrounds:
        rates.update(word_rates(texts))
    return {word: round(10_000 * rate / len(backgrounds)) for word, rate in rates.most_common(_LISTED_WORDS)}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpora", type=Path, help="the folder of corpora")
    corpora, rates = parser.parse_args().corpora, {}
    kinds: dict[str, Any] = {}
    for language in NAMES:
        sources = [read_source(corpora, name) for name in source_names(corpora) if name.startswith(language)]
        modern = [source for source in sources if source.kind != NOVELS]
        novels = [work for source in sources if source.kind == NOVELS for works in source.writers for work in works]
        backgrounds = {False: [text for source in modern for text in bundles(source, _BUNDLES // len(modern))]}
        if novels:
            backgrounds[True] = [Text(read_text(work.text)) for work in novels]
        for fiction, texts in backgrounds.items():
            path = DATA / asset_name(language, fiction=fiction)
            size = path.write_bytes(statistics(texts, FICTION_SIZE if fiction else MODERN_SIZE).to_bytes())
            print(f"{path.name}: {len(texts)} works, {size:,} bytes")
        rates[language] = commonest(list(backgrounds.values()))
        kinds |= {f"{language} {field}": value for field, value in vars(kinds_of(sources)).items()}
    np.savez_compressed(PACKAGE / "encoders/kinds.npz", **kinds)
    (PACKAGE / "text/common_words.json").write_text(json.dumps(rates, ensure_ascii=False, indent=2) + "\n", "utf-8")


if __name__ == "__main__":
    main()
