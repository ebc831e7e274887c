"""A sparse matrix stored by column, for products that sum over its columns."""

from collections.abc import Callable, Iterator

import numpy as np

from whowrote.maths import products
from whowrote.maths.arrays import Floats, Ints, gather, ranges
from whowrote.maths.sparse import Sparse
from whowrote.progress import drain, track

_CELLS_AT_ONCE = 1 << 20


class Columns:
    """Columns stand in the order of their heights, so that those of one height form a block.

    Crowded columns come last and are kept as dense rows, because dense products are many times quicker.
    """

    def __init__(self, matrix: Sparse) -> None:
        """Empties the matrix, so that the dense rows can take its memory."""
        self.count = count = len(matrix)
        heights = matrix.heights()
        self.heights = np.where(heights > products.CROWDED_SHARE * count, count, heights).astype(np.intp)
        is_crowded = self.heights == count
        self.order = np.argsort(self.heights.astype(np.min_scalar_type(count)), kind="stable")
        self.width = np.count_nonzero(is_crowded)
        sizes = gather(np.where(is_crowded, 1, heights).astype(np.intp), self.order)
        # A crowded column's start is its place in a dense row, counted on from the thin columns' entries.
        self.starts = np.empty(len(heights), np.intp)
        self.starts[self.order] = np.cumsum(sizes, dtype=np.intp) - sizes
        self.starts += is_crowded  # past a spare entry, at which empty columns start if no thin one follows
        self.values = np.empty(int(sizes.sum()) - self.width + 1, np.float32)
        self.rows = np.empty(len(self.values), np.min_scalar_type(count))
        self.crowded = []
        free = self.starts.copy()
        for number, (columns, values) in enumerate(drain(matrix.rows, "Arranging the counts")):
            dense, thin, places = self._parted(gather(free, columns), values)
            self.crowded.append(dense)
            self.values[places], self.rows[places] = gather(values, thin), number
            free[gather(columns, thin)] = places + 1

    def _parted(self, places: Ints, values: Floats) -> tuple[Floats, Ints, Ints]:
        """A row's crowded entries as a dense row, and which of its entries are thin, with their places."""
        is_thin = places < len(self.values)
        dense = np.zeros(self.width + 1, np.float32)
        dense[np.where(is_thin, self.width, places - len(self.values))] = values
        thin = np.flatnonzero(is_thin)
        return dense[:-1], thin, gather(places, thin)

    def inner_with_itself(self) -> Floats:
        """matrix @ matrix.T."""
        count = self.count
        upper = np.zeros(count * count)
        for _, rows, values in self._thin_blocks(lambda height: height * (height + 1) // 2):
            rows, values = rows.T.astype(np.intp, order="C"), values.T.astype(np.float64, order="C")
            firsts, tops = rows * count, range(len(rows))
            cells = np.concatenate([firsts[top] + rows[top:] for top in tops], axis=None)
            terms = np.concatenate([values[top] * values[top:] for top in tops], axis=None)
            upper += np.bincount(cells, terms, len(upper))
        product = upper.reshape(count, count) + np.triu(upper.reshape(count, count), 1).T
        for part in track(self._crowded_parts(), "Comparing common features"):
            block = _block(self.crowded, part)
            product += products.inner(block, block)
        return product

    def inner_with(self, others: Sparse) -> Floats:
        """others @ matrix.T."""
        product = np.empty((len(others), self.count))
        crowded = []
        for number, (columns, values) in enumerate(track(others.rows, "Comparing rare features")):
            dense, thin, starts = self._parted(gather(self.starts, columns), values)
            crowded.append(dense)
            heights = gather(self.heights, gather(columns, thin))
            entries = ranges(starts, heights)
            terms = np.repeat(gather(values, thin).astype(np.float64), heights) * gather(self.values, entries)
            product[number] = np.bincount(gather(self.rows, entries), terms, self.count)
        for part in track(self._crowded_parts(), "Comparing common features"):
            product += products.inner(_block(crowded, part), _block(self.crowded, part))
        return product

    def transposed_times(self, factors: Floats) -> Floats:
        """matrix.T @ factors, rounded to single precision."""
        product = np.zeros((len(self.order), factors.shape[1]), np.float32)
        for columns, rows, values in self._thin_blocks(lambda height: height * factors.shape[1]):
            product[columns] = np.einsum("ch,chk->ck", values.astype(np.float64), factors.take(rows, axis=0))
        crowded = self.order[len(self.order) - self.width :]
        for part in self._crowded_parts():
            product[crowded[part]] = products.inner(_block(self.crowded, part).T, factors.T)
        return product

    def _crowded_parts(self) -> list[slice]:
        step = max(_CELLS_AT_ONCE // self.count, 1)
        return [slice(first, first + step) for first in range(0, self.width, step)]

    def _thin_blocks(self, cells: Callable[[int], int]) -> Iterator[tuple[Ints, Ints, Floats]]:
        """Columns of one height, with their entries' rows and values. `cells` is the room that one column needs."""
        widths = np.bincount(self.heights, minlength=self.count)[: self.count]
        ends = np.cumsum(widths).tolist()
        for height in track((np.flatnonzero(widths[1:]) + 1).tolist(), "Comparing rare features"):
            step = max(_CELLS_AT_ONCE // cells(height), 1)
            for first in range(ends[height - 1], ends[height], step):
                columns = self.order[first : min(first + step, ends[height])]
                entries = slice(self.starts[columns[0]], self.starts[columns[-1]] + height)
                yield columns, self.rows[entries].reshape(-1, height), self.values[entries].reshape(-1, height)


def _block(rows: list[Floats], part: slice) -> Floats:
    return np.array([row[part] for row in rows], np.float64)
