"""pandas' DataFrames and Series as texts. They are read as the same table in a file would be."""

import sys
from dataclasses import replace
from typing import Any

from whowrote.ingest import read_files
from whowrote.ingest.formats.columns import columns_of
from whowrote.results.documents import Reading, Side
from whowrote.results.layout import Layout


def is_pandas(source: object) -> bool:
    """Without importing it, which is slow, and impossible for most users."""
    pandas = sys.modules.get("pandas")
    return pandas is not None and isinstance(source, pandas.DataFrame | pandas.Series)


def read_frame(source: Any, side: Side, layout: Layout, *, clean: bool, need_authors: bool) -> Reading:
    """A named index is one more column. An unnamed one gives the titles, or a Series' authors if it holds strings."""
    is_series = source.ndim == 1
    frame = source.to_frame("text") if is_series else source
    labels = [" ".join(map(str, label)) if isinstance(label, tuple) else str(label) for label in frame.index]
    named = [name for name in frame.index.names if name is not None and name not in frame.columns]
    gives_authors = is_series and need_authors and not named and frame.index.inferred_type == "string"
    frame = frame.reset_index(named) if named else frame
    if gives_authors:
        frame = frame.assign(author=labels)
    elif columns_of([str(name) for name in frame.columns]).title is None and not layout.title_column:
        frame = frame.assign(title=labels)
    table = frame.to_csv(index=False, lineterminator="\r\n").encode("utf-8-sig", "replace")
    reading = read_files([(f"{type(source).__name__}.csv", table)], clean=clean, layout=layout, side=side)
    return replace(reading, documents=tuple(replace(one, name=one.title) for one in reading.documents))
