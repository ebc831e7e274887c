"""Whom are the questioned rows of an imported table nearest to?"""

import numpy as np

from whowrote.maths.arrays import Floats
from whowrote.methods.delta import profiles
from whowrote.present import refusals
from whowrote.present.candidates import ranked
from whowrote.present.maps import RANKINGS
from whowrote.results.exploration import Classification, FrequencyTable, Ranking
from whowrote.settings import Settings
from whowrote.tasks.survey import surveyed


def classify(known: FrequencyTable, questioned: FrequencyTable, settings: Settings) -> Classification:
    """Features and z-scores come from the known table alone. The preset culls over both, as stylo does."""
    for item in known.items:
        if not item.author:
            raise refusals.row_without_author(item.label)
    survey = surveyed(known, settings, questioned if settings.preset else None)
    authors = sorted({item.author or "" for item in survey.items})
    labels = np.array([authors.index(item.author or "") for item in survey.items], np.intp)
    measured = profiles(survey.values, labels, survey.delta, settings, survey.values)
    distances = measured.distances(_aligned(questioned, survey.features))
    results = (Ranking(item.label, ranked(authors, 0 - distances[at])) for at, item in enumerate(questioned.items))
    return Classification(tuple(results), survey.basis, survey.findings_for(RANKINGS, "distance", "rule"))


def classify_filed(table: FrequencyTable, author: str, settings: Settings) -> Classification:
    """For one table that holds the questioned rows too."""
    return classify(*split_table(table, author), settings)


def split_table(table: FrequencyTable, author: str) -> tuple[FrequencyTable, FrequencyTable]:
    """The other rows, and those filed under a stand-in author such as "disputed"."""

    def part(questioned: bool) -> FrequencyTable:
        rows = [at for at, item in enumerate(table.items) if ((item.author or item.label) == author) == questioned]
        if not rows:
            raise refusals.badly_filed(author, has_none=questioned)
        items, values = tuple(table.items[at] for at in rows), tuple(table.values[at] for at in rows)
        return FrequencyTable(items, table.features, values)

    return part(questioned=False), part(questioned=True)


def _aligned(table: FrequencyTable, features: tuple[str, ...]) -> Floats:
    columns = {feature: number for number, feature in enumerate(table.features)}
    for feature in features:
        if feature not in columns:
            raise refusals.unlike_tables(feature)
    return np.array(table.values, np.float64)[:, [columns[feature] for feature in features]]
