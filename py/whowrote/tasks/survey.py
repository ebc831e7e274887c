"""The table that maps, trees and exports start from: counted from texts, or imported."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import numpy as np

from whowrote.maths.arrays import Floats, Ints
from whowrote.maths.distances import Delta
from whowrote.maths.linkage import Merge, ward
from whowrote.methods.delta import COSINE_FEATURES, chosen_delta
from whowrote.present import maps, refusals
from whowrote.present.wording import text_name
from whowrote.results.attribution import Finding
from whowrote.results.exploration import FrequencyTable, Item
from whowrote.settings import COUNTING, Settings
from whowrote.text.corpus import Text
from whowrote.text.frequencies import feature_count, feature_kind, frequencies, no_features
from whowrote.text.grams import about_word_lists

Material = Sequence[Text] | FrequencyTable

_SHORT_WORDS = 500
COLUMN_SETTINGS = ("features", "culling", "word_list", "exclude_words")


@dataclass(frozen=True, eq=False)
class Survey:
    """A row of frequencies for each item. `reads` names the settings that had a say."""

    items: tuple[Item, ...]
    features: tuple[str, ...]
    values: Floats
    settings: Settings
    kind: str
    reads: tuple[str, ...]
    findings: tuple[Finding, ...]

    @property
    def delta(self) -> Delta:
        return chosen_delta(self.settings)

    @property
    def counted(self) -> str:
        is_listed, culling = bool(self.settings.word_list), self.settings.culling
        return maps.features_counted(len(self.features), self.kind, is_listed=is_listed, culling=culling)

    @property
    def basis(self) -> str:
        return maps.basis(self.delta.title, self.counted)

    def tree(self, distances: Floats) -> list[Merge]:
        return ward(distances, squared=not self.settings.preset)

    def check_comparable(self, most: int) -> None:
        if len(self.items) > most:
            raise refusals.too_many_texts(len(self.items), most)
        if not np.ptp(self.values, axis=0).any():
            raise refusals.all_alike()

    def findings_for(self, reader: str, *also_reads: str) -> tuple[Finding, ...]:
        return (*self.findings, *self.settings.ignored((*self.reads, *also_reads), reader))


def surveyed(material: Material, settings: Settings, culled_with: FrequencyTable | None = None) -> Survey:
    """The texts of `culled_with` count towards the culling of a table, and are no part of the survey."""
    if isinstance(material, FrequencyTable):
        return _from_table(material, settings, culled_with)
    if not material:
        raise refusals.no_texts()
    texts = sorted(material, key=lambda text: _display_order(text.document.author, text.document.title))
    table = frequencies(texts, settings, COSINE_FEATURES)
    owners = [texts[owner].document for owner in table.owners.tolist()]
    titles = [document.title for document in owners]
    if settings.sample_words:
        numbers = np.arange(len(owners)) - np.searchsorted(table.owners, table.owners) + 1
        titles = [f"{title}_{number}" for title, number in zip(titles, numbers.tolist(), strict=True)]
    items = labelled(zip((document.author for document in owners), titles, strict=True))
    findings = (*_short(texts), *about_word_lists(settings))
    return Survey(items, table.features, table.values, settings, feature_kind(settings), COUNTING, findings)


def frequency_table(texts: Sequence[Text], settings: Settings) -> FrequencyTable:
    survey = surveyed(texts, settings)
    values = tuple(map(tuple, survey.values.tolist()))
    return FrequencyTable(survey.items, survey.features, values, survey.findings_for(maps.TABLE))


def labelled(names: Iterable[tuple[str | None, str]]) -> tuple[Item, ...]:
    """Items for pairs of author and title, labelled as stylo would, and numbered where two labels are the same."""
    uses: Counter[str] = Counter()
    items = []
    for author, title in names:
        label = stem = " ".join((f"{author.replace('_', ' ')}_{title}" if author else title).split())
        while uses[label]:
            uses[stem] += 1
            label = f"{stem} ({uses[stem]})"
        uses[label] = 1
        items.append(Item(author or None, title, label))
    return tuple(items)


def _chosen_columns(features: Sequence[str], values: Floats, settings: Settings) -> Ints:
    """The columns of an imported table that the settings keep, in the order of the table or of the word list."""
    numbers = {_plain(feature): number for number, feature in reversed(list(enumerate(features)))}
    listed = dict.fromkeys(numbers[key] for word in settings.word_list if (key := _plain(word)) in numbers)
    excluded = {_plain(word) for word in settings.exclude_words}
    widespread = (values > 0).sum(axis=0) * 100.0 >= settings.culling * len(values)
    columns = [
        column
        for column in (listed if settings.word_list else range(len(features)))
        if widespread[column] and excluded.isdisjoint(_plain(features[column]).split())
    ]
    if not columns:
        raise no_features(settings)
    return np.array(columns[: feature_count(settings, COSINE_FEATURES)], np.intp)


def _plain(word: str) -> str:
    """stylo writes "don't" as "don^t"."""
    return word.casefold().replace("^", "'").replace("’", "'")


def _from_table(table: FrequencyTable, settings: Settings, culled_with: FrequencyTable | None) -> Survey:
    values = culled = np.array(table.values, np.float64)
    if culled_with:
        others = dict(zip(culled_with.features, zip(*culled_with.values, strict=True), strict=True))
        absent = (0.0,) * len(culled_with.items)
        culled = np.concatenate((values, np.array([others.get(feature, absent) for feature in table.features]).T))
    columns = _chosen_columns(table.features, culled, settings)
    features = tuple(table.features[column] for column in columns.tolist())
    return Survey(table.items, features, values[:, columns], settings, maps.TABLE_FEATURES, COLUMN_SETTINGS, ())


def _display_order(author: str | None, title: str) -> tuple[bool, str, str]:
    return not author, (author or "").casefold(), title.casefold()


def _short(texts: Sequence[Text]) -> tuple[Finding, ...]:
    short = [text_name(text.document) for text in texts if text.words < _SHORT_WORDS]
    return (maps.short_texts(short, _SHORT_WORDS),) if short else ()
