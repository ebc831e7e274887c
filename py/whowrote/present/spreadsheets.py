"""Tables as CSV that is safe to open in a spreadsheet."""

import csv
import io
from collections.abc import Callable, Sequence
from dataclasses import astuple

from whowrote.present.answers import ranks, stated_probability
from whowrote.present.wording import whose
from whowrote.results.attribution import Answer, Attribution
from whowrote.results.evidence import Evidence
from whowrote.results.exploration import Classification, Clusters, FrequencyTable, Keywords, TextMap
from whowrote.results.rolling import Rolling

Cell = str | float | None
Rows = tuple[Sequence[str], Sequence[Sequence[Cell]]]
"""A result's header and rows, for a CSV file or a DataFrame."""

_FORMULA_SIGNS = ("=", "+", "-", "@", "＝", "＋", "－", "＠")


def as_csv[Result](rows: Callable[[Result], Rows]) -> Callable[[Result], str]:
    return lambda result: to_csv(*rows(result))


def to_csv(header: Sequence[str], rows: Sequence[Sequence[str | float | None]]) -> str:
    """Write it as UTF-8 with newline="". It starts with a byte-order mark, without which Excel misreads accents."""
    return "\ufeff" + plain_csv(header, rows)


def plain_csv(header: Sequence[str], rows: Sequence[Sequence[Cell]]) -> str:
    """Text is always quoted, so that a spreadsheet which splits at semicolons cannot find a formula inside it."""
    buffer = io.StringIO()
    writer = csv.writer(buffer, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerows([inert(cell) if isinstance(cell, str) else cell for cell in row] for row in (header, *rows))
    return buffer.getvalue()


def inert(cell: str) -> str:
    """An apostrophe keeps a spreadsheet from running the cell as a formula."""
    return f"'{cell}" if cell.lstrip().startswith(_FORMULA_SIGNS) else cell


def restored(cell: str) -> str:
    return cell[1:] if inert(cell[1:]) == cell else cell


def attribution_csv(attribution: Attribution) -> str:
    return to_csv(*attribution_rows(attribution))


def attribution_rows(attribution: Attribution) -> Rows:
    """A row for each questioned text and candidate. A figure that the answer does not state is left empty."""
    header = (
        *("text", "words", "method", "outcome", "verdict", "rank", "candidate", "score", "probability", "chance"),
        *("likelihood ratio", "error rate", "error rate from", "error rate to", "copied words", "copied from"),
        *("answer", "sentence"),
    )
    rows: list[Sequence[Cell]] = []
    for answer in attribution.results:
        lead = (answer.name, answer.words, attribution.method.name, answer.outcome, answer.verdict)
        ranking: list[Sequence[Cell]] = [
            (rank, one.author, one.score, stated_probability(answer, one), one.chance)
            for rank, one in zip(ranks(answer.candidates), answer.candidates, strict=True)
        ]
        rows += [(*lead, *standing, *_about(answer)) for standing in ranking or [(None,) * 5]]
    return (header, rows)


def _about(answer: Answer) -> Sequence[Cell]:
    rate, overlaps = answer.error_rate, answer.overlaps
    return (
        answer.likelihood_ratio,
        *((rate.share, rate.low, rate.high) if rate else (None,) * 3),
        answer.copied_words or None,
        "; ".join(whose(overlap.title, overlap.author) for overlap in overlaps) or None,
        answer.headline,
        answer.sentence,
    )


def habits_rows(evidence: Evidence) -> Rows:
    """A row for each habit and author."""
    header = (
        "habit",
        "favours",
        "weight",
        "questioned rate",
        "author",
        "rate",
        "lowest",
        "highest",
        "works using",
        "works",
    )
    pair = (evidence.first, evidence.second)
    rows: list[Sequence[Cell]] = [
        (habit.label, pair[habit.pull < 0], abs(habit.pull), habit.questioned_rate, *astuple(usage))
        for habit in evidence.habits
        for usage in habit.usage
    ]
    return (header, rows)


def windows_rows(rolling: Rolling) -> Rows:
    blank, parts = (None,) * len(rolling.authors), int(rolling.windows[0].label is not None)
    rows: list[Sequence[Cell]] = [
        (
            *[one.label] * parts,
            one.start + 1,
            one.end,
            "(copied)" if one.copied else segment.author,
            *(one.scores or blank),
        )
        for segment in rolling.segments
        for one in rolling.windows
        if segment.start <= one.start < segment.end
    ]
    return ((*["part"] * parts, "first word", "last word", "segment most like", *rolling.authors), rows)


def frequencies_rows(table: FrequencyTable) -> Rows:
    columns: list[tuple[float, ...]] = list(zip(*table.values, strict=True))
    rows: list[Sequence[Cell]] = [(feature, *values) for feature, values in zip(table.features, columns, strict=True)]
    return (("feature", *(item.label for item in table.items)), rows)


def distances_rows(text_map: TextMap) -> Rows:
    labels = [item.label for item in text_map.items]
    rows: list[Sequence[Cell]] = [
        (label, *values) for label, values in zip(labels, text_map.distances.values, strict=True)
    ]
    return (("text", *labels), rows)


def components_rows(text_map: TextMap) -> Rows:
    places = zip(text_map.items, text_map.x.scores, text_map.y.scores, strict=True)
    return (("author", "title", "PC1", "PC2"), [(item.author, item.title, x, y) for item, x, y in places])


def clusters_rows(clusters: Clusters) -> Rows:
    rows = [(number, item.author, item.title) for number, group in enumerate(clusters.groups, 1) for item in group]
    return (("group", "author", "title"), rows)


def keywords_rows(keywords: Keywords) -> Rows:
    rows = [(one.word, one.zeta, one.first_share, one.second_share) for one in keywords.preferred + keywords.avoided]
    return (("word", "zeta", ", ".join(keywords.first), ", ".join(keywords.second)), rows)


def classification_rows(classification: Classification) -> Rows:
    rows = [
        (ranking.name, rank, one.author, abs(one.score))
        for ranking in classification.results
        for rank, one in zip(ranks(ranking.candidates), ranking.candidates, strict=True)
    ]
    return (("text", "rank", "candidate", "distance"), rows)


habits_csv = as_csv(habits_rows)
windows_csv = as_csv(windows_rows)
frequencies_csv = as_csv(frequencies_rows)
distances_csv = as_csv(distances_rows)
components_csv = as_csv(components_rows)
clusters_csv = as_csv(clusters_rows)
keywords_csv = as_csv(keywords_rows)
classification_csv = as_csv(classification_rows)
