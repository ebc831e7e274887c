"""Studies as the default method reads them, before any calibration."""

import random
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

import numpy as np

from training.calibration.studies import Drawn
from whowrote.assets import AssetLoader, AssetUnavailable, packaged_asset
from whowrote.decision.calibration_features import regime
from whowrote.decision.case import CaseStatistics, Readings
from whowrote.decision.outcome import LEAST_WORDS
from whowrote.ingest import read_text
from whowrote.maths.arrays import Floats, Ints
from whowrote.methods.protocol import Calibrated
from whowrote.study.study import Study
from whowrote.tasks.case import case_for
from whowrote.tasks.levelling import by_levelling
from whowrote.text.corpus import Corpus, Text

_FAR_SHARE, _SHARED_COSINE, _PRODUCT_FOR_A_COSINE = 0.4, (0.1, 0.5), (0.02, 0.1)


@dataclass(frozen=True, eq=False)
class Episode:
    """The questions of a study that one fit answers. `truths` are classes, or -1 for an outsider.

    In each study, the `weights` of the candidates' texts sum to 1, and so do the outsiders'.
    """

    corpus: str
    case: CaseStatistics
    readings: Readings
    truths: Ints
    weights: Floats


def offline(name: str) -> bytes:
    raise AssetUnavailable(name)


def episodes_of(drawn: Drawn, assets: AssetLoader = packaged_asset) -> Iterator[Episode]:
    corpus = Corpus(Text(read_text(text, author=author)) for author, text in drawn.known)
    study = Study(corpus, assets=assets)
    texts = ((author, Text(read_text(text))) for author, text in drawn.questioned)
    asked = [(author, study.question(text)) for author, text in texts if text.words >= LEAST_WORDS]
    counts = Counter(author is None for author, _ in asked)
    if len(counts) < 2 or not all(text.words for text in corpus.texts):
        return
    labels = {question: corpus.authors.index(author) if author else -1 for author, question in asked}
    for questions in by_levelling(study, [question for question in labels if not question.is_copied]).values():
        cases, truths = [case_for(study, one) for one in questions], [labels[one] for one in questions]
        model = cases[0].model
        assert isinstance(model, Calibrated)
        readings = replace(model.read([case.text for case in cases]), traits=np.array([case.traits for case in cases]))
        weights = np.array([1 / counts[truth < 0] for truth in truths])
        yield Episode(drawn.corpus, model.case_statistics, readings, np.array(truths), weights)


def far_from_the_cohort(episodes: Sequence[Episode]) -> Iterator[Episode]:
    """Lone candidates again, as if every text had a further part in common that the built-in writers lack.

    No corpus here is as far from them as some users' texts are. Without these, a rare style passes for a personal one.
    """
    rng = random.Random(0)
    for episode in episodes:
        case, readings = episode.case, episode.readings
        if regime(case) != "one_class" or case.is_fiction or not case.style or rng.random() > _FAR_SHARE:
            continue
        share = rng.uniform(*_SHARED_COSINE)
        product, rest = share * rng.uniform(*_PRODUCT_FOR_A_COSINE), 1 - share
        precision = 1 / (1 / case.precision + product)
        own, within = (None if mean is None else mean + product for mean in (case.own, case.within))
        style = replace(case.style, own=share + rest * case.style.own, cohort=case.style.cohort * rest**0.5)
        readings = replace(
            readings,
            ngrams=(readings.ngrams / case.precision + product) * precision,
            cosines=share + rest * readings.cosines,
            cohort=readings.cohort * rest**0.5,
        )
        case = replace(case, precision=precision, own=own, within=within, style=style)
        yield replace(episode, case=case, readings=readings)
