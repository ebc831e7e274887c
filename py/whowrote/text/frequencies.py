"""Tables of the commonest words or n-grams, by stylo's conventions: percentages, ranked by pooled count."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from whowrote.errors import WhowroteError
from whowrote.maths.arrays import Floats, Ints, Keys
from whowrote.maths.hashing import factorize
from whowrote.progress import track
from whowrote.settings import RANGES, Settings
from whowrote.text.corpus import Text
from whowrote.text.grams import Grams, count_grams, listed_keys, samples_of

STYLO_FEATURES = 100
MAX_CELLS = 50_000_000


@dataclass(frozen=True, eq=False)
class Frequencies:
    """A row per text or sample and a column per feature, commonest first. `owners` numbers each row's text."""

    settings: Settings
    features: tuple[str, ...]
    keys: Keys
    values: Floats
    owners: Ints

    def rows_for(self, texts: Sequence[Text]) -> Floats:
        """Other texts' frequencies of the same features."""
        rows = np.zeros((len(texts), len(self.keys)))
        for row, text in zip(rows, texts, strict=True):
            grams = count_grams(text, self.settings)
            _, columns, found = np.intersect1d(self.keys, grams.keys, assume_unique=True, return_indices=True)
            row[columns] = grams.counts[found] * 100.0 / max(grams.total, 1)
        return rows


def feature_kind(settings: Settings) -> str:
    return settings.unit if settings.ngram == 1 else f"{settings.unit[:-1]} {settings.ngram}-grams"


def feature_count(settings: Settings, usual: int) -> int:
    """A word list is used whole, unless a number is set too."""
    if settings.features:
        return settings.features
    return RANGES["features"][1] if settings.word_list else STYLO_FEATURES if settings.preset else usual


def frequencies(texts: Sequence[Text], settings: Settings, usual_features: int) -> Frequencies:
    rows: list[Grams] = []
    owners: list[int] = []
    for number, text in enumerate(track(texts, "Counting words")):
        for sample in samples_of(text, settings):
            rows.append(count_grams(sample, settings))
            owners.append(number)
    starts = np.cumsum([0, *(len(row.keys) for row in rows)], dtype=np.intp)
    keys = np.concatenate([row.keys for row in rows])
    counts = np.concatenate([row.counts for row in rows])
    examples, ids = factorize(keys)

    eligible = np.flatnonzero(np.bincount(ids) * 100.0 >= settings.culling * len(rows))
    if not len(eligible):
        raise no_features(settings)
    merit: Floats = np.bincount(ids, counts)[eligible].astype(np.float64)
    if settings.word_list and settings.ngram == 1:
        merit = -_places_in_list(keys[examples[eligible]], settings)
    wanted = min(feature_count(settings, usual_features), len(eligible))
    _check_size(len(rows), wanted)

    # Only the features that can make the cut are spelt, which settles ties alphabetically.
    contending = merit >= np.partition(merit, -wanted)[-wanted]
    contenders, merits = eligible[contending], merit[contending].tolist()
    places = examples[contenders]
    homes = np.searchsorted(starts, places, side="right") - 1
    names = [rows[home].spell(at) for home, at in zip(homes.tolist(), (places - starts[homes]).tolist(), strict=True)]
    ranking = sorted(range(len(names)), key=lambda at: (-merits[at], names[at].casefold()))[:wanted]

    column_of = np.full(len(examples), -1, np.int32)
    column_of[contenders[ranking]] = np.arange(wanted, dtype=np.int32)
    values = np.zeros((len(rows), wanted))
    for number, row in enumerate(rows):
        columns = column_of.take(ids[starts[number] : starts[number + 1]])
        kept = columns >= 0
        values[number, columns[kept]] = row.counts[kept] * 100.0 / max(row.total, 1)
    features = tuple(names[at] for at in ranking)
    return Frequencies(settings, features, keys[places[ranking]], values, np.array(owners, np.intp))


def no_features(settings: Settings) -> WhowroteError:
    return WhowroteError(
        "nothing-in-common",
        f"The texts have no {feature_kind(settings)} left to count. "
        "Give longer texts, or loosen the culling, the word lists or the n-gram size.",
    )


def _places_in_list(keys: Keys, settings: Settings) -> Floats:
    listed = listed_keys(settings.word_list, settings.stylo_tokens)
    distinct, first_places = np.unique(listed, return_index=True)
    places: Floats = first_places[np.searchsorted(distinct, keys)].astype(np.float64)
    return places


def _check_size(rows: int, columns: int) -> None:
    if rows * columns > MAX_CELLS:
        raise WhowroteError(
            "table-too-large",
            f"{rows:,} texts or samples by {columns:,} features is more than the limit of {MAX_CELLS:,} cells. "
            "Use fewer features or longer samples.",
        )
