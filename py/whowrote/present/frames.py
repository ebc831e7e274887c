"""Results as pandas DataFrames, with the columns of their CSV files. A new table takes a row in TABLES."""

from collections.abc import Callable, Iterable
from dataclasses import asdict
from typing import Any

from pandas import DataFrame, Index

from whowrote.present import question_tables, spreadsheets
from whowrote.present.refusals import unknown_part
from whowrote.present.spreadsheets import Rows
from whowrote.results.accounts import Linkage
from whowrote.results.attribution import Answer, Attribution
from whowrote.results.classes import ClassCheck
from whowrote.results.comparison import Comparison
from whowrote.results.evidence import Concordance, Evidence
from whowrote.results.exploration import Classification, Clusters, FrequencyTable, Keywords, TextMap
from whowrote.results.hapaxes import Hapaxes
from whowrote.results.opinions import Opinions
from whowrote.results.rolling import Rolling
from whowrote.results.transitions import Transitions
from whowrote.results.validation import Validation

Table = Callable[[Any], DataFrame]


def _rows(rows_of: Callable[[Any], Rows]) -> Table:
    def table(result: Any) -> DataFrame:
        header, rows = rows_of(result)
        return DataFrame(list(rows), columns=list(header))

    return table


def _records(field: str) -> Table:
    return lambda result: DataFrame([asdict(record) for record in getattr(result, field)])


def _answers(result: Attribution) -> DataFrame:
    """The row of each text's nearest candidate."""
    rows = _rows(spreadsheets.attribution_rows)(result)
    counts = [len(answer.candidates) or 1 for answer in result.results]
    firsts = [sum(counts[:place]) for place in range(len(counts))]
    return rows.iloc[firsts].drop(columns="rank").rename(columns={"candidate": "nearest"}).reset_index(drop=True)


def _by_label(result: FrequencyTable | TextMap, values: Iterable[Any], columns: Iterable[str]) -> DataFrame:
    return DataFrame(list(values), Index([item.label for item in result.items], name="text"), list(columns))


def _accuracies(rows: Iterable[tuple[str, object, Any]]) -> DataFrame:
    return DataFrame([{name: value, **asdict(right)} for name, value, right in rows])


def _transitions(result: Transitions) -> DataFrame:
    cells = [(first.label, second.label) for first in result.states for second in result.states]
    rows = [
        (heatmap.author or result.name, *cell, count, probability, deviation)
        for heatmap in (result.questioned, *result.known)
        for cell, count, probability, deviation in zip(
            cells, heatmap.counts, heatmap.probabilities, heatmap.deviations, strict=True
        )
    ]
    return DataFrame(rows, columns=["text", "character", "next", "count", "probability", "deviation"])


def _opinions(result: Opinions) -> DataFrame:
    rows = [(one.method.name, own.author, own.score) for one in result.opinions for own in one.candidates]
    return DataFrame(rows, columns=["method", "candidate", "score"])


def _hapaxes(result: Hapaxes) -> DataFrame:
    rows = [(one.word, one.passages, one.favours, *one.probabilities) for one in result.words]
    return DataFrame(rows, columns=["word", "passages", "favours", *result.authors])


def _lines(result: Concordance) -> DataFrame:
    return DataFrame([{"author": own.author, **asdict(line)} for own in result.occurrences for line in own.lines])


TABLES: dict[type, dict[str, Table]] = {
    Attribution: {"answers": _answers, "candidates": _rows(spreadsheets.attribution_rows)},
    Answer: {"candidates": _records("candidates")},
    Validation: {
        "lengths": lambda result: _accuracies(("words", row.words, row.right) for row in result.by_length),
        "methods": lambda result: _accuracies(("method", row.method.name, row.right) for row in result.by_method),
        "confusion": _records("confusion"),
    },
    Evidence: {"habits": _rows(spreadsheets.habits_rows), "stretches": _records("stretches")},
    Concordance: {"lines": _lines},
    Rolling: {"windows": _rows(spreadsheets.windows_rows), "segments": _records("segments")},
    Opinions: {"scores": _opinions},
    Transitions: {"transitions": _transitions},
    Hapaxes: {"words": _hapaxes},
    TextMap: {
        "components": _rows(spreadsheets.components_rows),
        "distances": lambda result: _by_label(result, result.distances.values, (item.label for item in result.items)),
        "edges": _records("edges"),
    },
    Clusters: {"groups": _rows(spreadsheets.clusters_rows)},
    Keywords: {"keywords": _rows(spreadsheets.keywords_rows)},
    FrequencyTable: {"frequencies": lambda result: _by_label(result, result.values, result.features)},
    Classification: {"rankings": _rows(spreadsheets.classification_rows)},
    Comparison: {
        "answer": _rows(question_tables.comparison_rows),
        "shared": _records("shared"),
        "parting": _records("parting"),
    },
    ClassCheck: {"submissions": _rows(question_tables.class_rows), "pairs": _records("pairs")},
    Linkage: {"pairs": _rows(question_tables.linkage_rows)},
}
"""Each result's first table is its default."""


def frame(result: object, table: str | None = None) -> DataFrame:
    tables = TABLES.get(type(result), {})
    if (table := table or next(iter(tables), "")) not in tables:
        raise unknown_part("table", table, tables)
    return tables[table](result)
