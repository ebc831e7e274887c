"""Results in a notebook: they show themselves as tables, and give DataFrames and figures."""

from collections.abc import Sequence
from dataclasses import fields, is_dataclass
from html import escape
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from matplotlib.figure import Figure
    from pandas import DataFrame

_MOST_ROWS = 60
_MOST_ITEMS = 3
_MOST_CHARACTERS = 400


class Displayed:
    """Mixed into a result dataclass: its plain fields make one table, and each tuple of records another."""

    def to_frame(self, table: str | None = None) -> DataFrame:
        """Its chief table, or another by name."""
        from whowrote.present.extras import require

        require("pandas", "pandas")
        from whowrote.present.frames import frame

        return frame(self, table)

    def _repr_html_(self) -> str:
        values = _values(self)
        records = {name: value for name, value in values.items() if _holds_records(value)}
        plain = [_row([name], "th") + _row([value]) for name, value in values.items() if name not in records]
        tables = [_records_table(name, value) for name, value in records.items()]
        # Jupyter would otherwise typeset whatever stands between two dollar signs.
        return f'<div class="tex2jax_ignore mathjax_ignore">{_table(type(self).__name__, plain)}{"".join(tables)}</div>'


class Drawn(Displayed):
    def figure(self, picture: str | None = None) -> Figure:
        """Its chief picture, or another by name, from the same values as the page's."""
        from whowrote.present.extras import require

        require("matplotlib", "plots")
        from whowrote.present.figures import figure

        return figure(self, picture)


def _values(record: Any) -> dict[str, Any]:
    return {field.name: getattr(record, field.name) for field in fields(record) if field.repr}


def _holds_records(value: object) -> bool:
    return isinstance(value, tuple) and bool(value) and is_dataclass(value[0])


def _records_table(name: str, records: Sequence[object]) -> str:
    rows = [_values(record) for record in records[:_MOST_ROWS]]
    columns = [column for column in rows[0] if any(row[column] not in (None, ()) for row in rows)]
    caption = name if len(rows) == len(records) else f"{name}: the first {len(rows)} of {len(records):,}"
    return _table(caption, [_row(columns, "th"), *(_row([row[column] for column in columns]) for row in rows)])


def _table(caption: str, rows: Sequence[str]) -> str:
    return f"<table><caption>{caption}</caption>{''.join(f'<tr>{row}</tr>' for row in rows)}</table>"


def _row(values: Sequence[object], tag: str = "td") -> str:
    return "".join(f'<{tag} style="text-align:left">{escape(_brief(value))}</{tag}>' for value in values)


def _brief(value: object) -> str:
    if is_dataclass(value):
        return ", ".join(f"{name} {_brief(part)}" for name, part in _values(value).items() if part is not None)
    if isinstance(value, tuple):
        return "; ".join(map(_brief, value[:_MOST_ITEMS])) + ("; …" if len(value) > _MOST_ITEMS else "")
    text = "" if value is None else f"{value:.4g}" if isinstance(value, float) else str(value)
    return text if len(text) <= _MOST_CHARACTERS else text[:_MOST_CHARACTERS] + "…"
