"""Tables as CSV that is safe to open in a spreadsheet."""

import csv
import io
from collections.abc import Sequence

from whowrote.results.attribution import Attribution

Cell = str | float | None

_FORMULA_SIGNS = ("=", "+", "-", "@", "＝", "＋", "－", "＠")


def to_csv(header: Sequence[str], rows: Sequence[Sequence[str | float | None]]) -> str:
    """Write it as UTF-8 with newline="". It starts with a byte-order mark, without which Excel misreads accents."""
    return "\ufeff" + plain_csv(header, rows)


def plain_csv(header: Sequence[str], rows: Sequence[Sequence[Cell]]) -> str:
    """Text is always quoted, so that a spreadsheet which splits at semicolons cannot find a formula inside it."""
    buffer = io.StringIO()
    writer = csv.writer(buffer, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerows([_inert(cell) for cell in row] for row in (header, *rows))
    return buffer.getvalue()


def _inert(cell: Cell) -> Cell:
    return f"'{cell}" if isinstance(cell, str) and cell.lstrip().startswith(_FORMULA_SIGNS) else cell


def attribution_csv(attribution: Attribution) -> str:
    """A row for each questioned text and candidate."""
    header = ("text", "words", "method", "outcome", "verdict", "rank", "candidate", "score", "probability")
    rows: list[Sequence[Cell]] = []
    for answer in attribution.results:
        lead = (answer.name, answer.words, attribution.method.name, answer.outcome, answer.verdict)
        ranking = [(rank, one.author, one.score, one.probability) for rank, one in enumerate(answer.candidates, 1)]
        rows += [(*lead, *rest) for rest in ranking] or [(*lead, None, None, None, None)]
    return to_csv(header, rows)
