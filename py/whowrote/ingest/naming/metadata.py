"""A table beside the files, such as metadata.csv, that lists each file with its author."""

from collections import defaultdict
from collections.abc import Sequence

from whowrote.errors import WhowroteError
from whowrote.ingest.formats import table as tables
from whowrote.ingest.formats.columns import columns_of
from whowrote.ingest.formats.piece import Table
from whowrote.ingest.naming.filenames import stem
from whowrote.ingest.naming.folders import Parts, Place
from whowrote.ingest.refusals import printable, quoted
from whowrote.results.layout import Layout


class Catalogue:
    """Finds the file that a cell names: by its name, with or without its suffix, or by the end of its path."""

    def __init__(self, paths: Sequence[Parts]) -> None:
        self._by_name: dict[str, list[Parts]] = defaultdict(list)
        for path in paths:
            for name in {path[-1].casefold(), stem(path[-1]).casefold()}:
                self._by_name[name].append(path)

    def find(self, cell: str, beside: Parts) -> list[Parts]:
        *folders, name = printable(cell[-300:]).replace("\\", "/").casefold().split("/")
        # A spreadsheet turns “001” into 1.
        padded = (name.zfill(width) for width in range(len(name), 9 if name.isdigit() else len(name) + 1))
        found = next(filter(None, map(self._by_name.get, padded)), [])
        if len(found) > 1 and folders:
            found = [path for path in found if len(path) > 1 and path[-2].casefold() == folders[-1]]
        if len(found) > 1:
            found = [path for path in found if path[: len(beside)] == beside]
        return found if len({path[:-1] for path in found}) == 1 else []

    def file_column(self, table: Table, beside: Parts) -> int | None:
        """The column that names the most files, if it names half of them or fills half of the rows."""
        if not self._by_name:
            return None
        columns = [tables.cells(table, place) for place in range(len(table.header))]
        if any(" " in cell for place in columns_of(table.header).texts for cell in columns[place]):
            # It may have texts of its own, by authors whose names some files bear too.
            columns = [[cell for cell in cells if stem(cell) != cell] for cells in columns]
        counts = [len({path for cell in set(cells) for path in self.find(cell, beside)}) for cells in columns]
        files = len({path for paths in self._by_name.values() for path in paths})
        return counts.index(max(counts)) if 2 * max(counts) >= max(min(files, len(table.rows)), 1) else None

    def places(self, table: Table, column: int, beside: Parts, layout: Layout) -> dict[Parts, Place]:
        # The column of files is not also the title, though it may be headed “name” or “id”.
        header = ["" if place == column else heading for place, heading in enumerate(table.header)]
        chosen = Layout(author_column=layout.author_column, title_column=layout.title_column)
        columns = tables.chosen_columns(Table(header, table.rows), chosen)
        if not columns.author or (columns.has_first_names_only and not layout.author_column):
            remedy = f"Head one so, or choose the author column among {quoted(header)}."
            raise WhowroteError("no-column", f"lists the files, but has no column headed “author”. {remedy}")
        rows = zip(*(tables.cells(table, *p) for p in ([column], columns.author, [columns.title])), strict=True)
        return {
            path: Place(printable(author) or None, printable(title) or stem(path[-1]))
            for cell, author, title in rows
            for path in self.find(cell, beside)
        }
