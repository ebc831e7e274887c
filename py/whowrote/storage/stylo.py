"""The files of R's stylo: its table of frequencies, both ways, and its edge list for Gephi."""

import csv
import io
import math
from collections.abc import Iterable, Sequence

from whowrote.errors import WhowroteError
from whowrote.ingest.decoding import decode
from whowrote.ingest.refusals import naming, printable
from whowrote.present.spreadsheets import inert, plain_csv, restored
from whowrote.results.exploration import Edge, FrequencyTable, Item
from whowrote.settings import Settings
from whowrote.tasks.survey import frequency_table, labelled
from whowrote.text.corpus import Text


def stylo_table(table: FrequencyTable) -> str:
    """table_with_frequencies.txt: features in rows, under a header that is one field short."""
    lines = [" ".join(_quoted(item.label) for item in table.items)]
    for feature, values in zip(table.features, zip(*table.values, strict=True), strict=True):
        lines.append(" ".join((_quoted(feature), *(f"{value:.15g}" for value in values))))
    return "\n".join(lines) + "\n"


def stylo_table_of(texts: Sequence[Text], settings: Settings) -> str:
    return stylo_table(frequency_table(texts, settings))


def gephi_edges(edges: Sequence[Edge]) -> str:
    rows = [(edge.source, edge.target, edge.weight, "undirected") for edge in edges]
    return plain_csv(("Source", "Target", "Weight", "Type"), rows)


def read_table(data: bytes, name: str) -> FrequencyTable:
    """stylo's table, also as a spreadsheet saves it: with tabs, commas or semicolons, and either way round."""
    with naming(name):
        content = decode(data)
    header, *rows = _cells(content, name)
    columns = [restored(cell) for cell in header[-(len(rows[0]) - 1) :]]
    lines = [restored(row[0]) for row in rows]
    numbers = [tuple(_frequency(cell, row[0], name) for cell in row[1:]) for row in rows]
    if all("_" in line for line in lines) and not all("_" in column for column in columns):
        return FrequencyTable(_items(lines), tuple(columns), tuple(numbers))
    return FrequencyTable(_items(columns), tuple(lines), tuple(zip(*numbers, strict=True)))


def _quoted(name: str) -> str:
    return '"{}"'.format(inert(name).replace("\\", "\\\\").replace('"', '\\"'))


def _cells(content: str, name: str) -> list[list[str]]:
    for delimiter in "\t;, ":
        escape = "\\" if delimiter == " " else None
        lines = io.StringIO(content, newline=None)
        reader = csv.reader(
            map(str.strip, lines) if escape else lines,
            delimiter=delimiter,
            escapechar=escape,
            skipinitialspace=bool(escape),
        )
        try:
            rows = [row for row in reader if any(cell.strip() for cell in row)]
        except csv.Error:
            continue
        widths = {len(row) for row in rows[1:]}
        if len(widths) == 1 and (width := widths.pop()) > 1:
            # A spreadsheet pads a short header at its end.
            rows[0] = rows[0] if rows[0][-1] else rows[0][:-1]
            if width - len(rows[0]) in (0, 1):
                return rows
    raise WhowroteError(
        "bad-table",
        f"{name} is not a table of frequencies, or its lines differ in length. "
        "It needs a header of the texts’ names, then a line for each word with a number for each text.",
    )


def _frequency(cell: str, line: str, name: str) -> float:
    try:
        value = float(cell.replace(",", "."))
    except ValueError:
        value = math.nan
    if not 0 <= value < 1e15:
        raise WhowroteError(
            "bad-table", f"{name} has {cell[:40]!r} in the line of {line[:40]!r}. Put a frequency of 0 or more there."
        )
    return value


def _items(labels: Iterable[str]) -> tuple[Item, ...]:
    parts = (printable(label).partition("_") for label in labels)
    return labelled(
        (author, title) if author and title else (None, author + bar + title) for author, bar, title in parts
    )
