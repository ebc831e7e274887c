"""Computes the reference statistics: python -m training.background reference-authors.zip

The zip holds language/author/work.txt. Only counts and weights are written, never text.
"""

import json
import sys
import zipfile
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from whowrote.encoders.background import Background
from whowrote.encoders.document_frequency import DocumentFrequency
from whowrote.encoders.samples import commonest_words, sample_count, samples
from whowrote.encoders.vectors import Vocabulary
from whowrote.ingest import read_text
from whowrote.maths.keyset import KeySet
from whowrote.text.corpus import Text
from whowrote.text.languages import NAMES

_LEAST_SAMPLES = 3
_MOST_FEATURES = 330_000
_CORE_FEATURES = 40_000
_AXES = 64
_ROW_SAMPLES = 2
_LISTED_WORDS = 100


def statistics(texts: Sequence[Text]) -> Background:
    common = commonest_words(texts)
    works = [samples(text, common, sample_count(text)) for text in texts]
    document_frequency = DocumentFrequency.of(works, _LEAST_SAMPLES)
    document_frequency = document_frequency.only(
        np.sort(np.argsort(-document_frequency.samples, kind="stable")[:_MOST_FEATURES])
    )
    unweighted = Vocabulary(KeySet(document_frequency.keys), np.ones(len(document_frequency.keys), np.float32))
    means = unweighted.means([[sample for work in works for sample in work]]).dense()[0]

    core = np.sort(np.argsort(-document_frequency.samples, kind="stable")[:_CORE_FEATURES])
    vocabulary = Vocabulary(KeySet(document_frequency.keys[core]), document_frequency.weights()[core])
    groups = [work[at : at + _ROW_SAMPLES] for work in works for at in range(0, len(work), _ROW_SAMPLES)]
    rows = vocabulary.means(groups).dense()
    rows -= rows.mean(axis=0)
    variances, directions = (part[..., ::-1] for part in np.linalg.eigh((rows @ rows.T).astype(np.float64)))
    kept, noise = variances[:_AXES], variances[_AXES] / 2
    axes = rows.T @ (directions[:, :_AXES] * np.sqrt((1 - noise / kept) / kept)).astype(np.float32)
    return Background(
        common, document_frequency, means * document_frequency.sizes.sum() / document_frequency.samples, core, axes
    )


def word_rates(texts: Sequence[Text]) -> dict[str, int]:
    """The commonest words, each with its count per 10,000."""
    counts: Counter[str] = Counter()
    for tokens in (text.tokens for text in texts):
        counts.update(
            {tokens.spell(type_id): int(tokens.counts[type_id]) for type_id in np.flatnonzero(tokens.is_word).tolist()}
        )
    return {word: round(10_000 * count / counts.total()) for word, count in counts.most_common(_LISTED_WORDS)}


def texts_in(path: Path, language: str) -> list[Text]:
    with zipfile.ZipFile(path) as archive:
        names = sorted(name for name in archive.namelist() if name.startswith(f"{language}/") and name[-1] != "/")
        return [Text(read_text(archive.read(name).decode(), author=name.split("/")[1])) for name in names]


def main(path: Path) -> None:
    folder, rates = Path(__file__).parents[1] / "whowrote", {}
    for language in NAMES:
        texts = texts_in(path, language)
        rates[language] = word_rates(texts)
        size = (folder / f"data/{language}.npz").write_bytes(statistics(texts).to_bytes())
        print(f"{language}: {len(texts)} works, {size:,} bytes")
    (folder / "text/common_words.json").write_text(json.dumps(rates, ensure_ascii=False, indent=2) + "\n", "utf-8")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
