"""A sparse matrix stored by column, for products that sum over its columns."""

from collections.abc import Callable, Iterator

import numpy as np

from whowrote.maths import products
from whowrote.maths.arrays import Floats, Ints, gather, ranges
from whowrote.maths.sparse import Sparse
from whowrote.progress import track

_CELLS_AT_ONCE = 1 << 20


class Columns:
    """Columns stand in the order of their heights, so that those of one height form a block.

    Crowded columns come last and have their zeros filled in, because dense products are many times quicker.
    """

    def __init__(self, matrix: Sparse) -> None:
        self.count = count = len(matrix)
        heights = matrix.heights()
        self.heights = np.where(heights > products.CROWDED_SHARE * count, count, heights).astype(np.intp)
        self.order = np.argsort(self.heights.astype(np.min_scalar_type(count)), kind="stable")
        ordered = gather(self.heights, self.order)
        self.starts = np.empty(len(heights), np.intp)
        self.starts[self.order] = np.cumsum(ordered, dtype=np.intp) - ordered
        self.values = np.zeros(int(ordered.sum()), np.float32)
        self.rows = np.zeros(int(ordered[ordered < count].sum()), np.min_scalar_type(count))
        self.crowded = self.values[len(self.rows) :].reshape(-1, count)
        free = self.starts.copy()
        for number, (columns, values) in enumerate(track(matrix.rows, "Arranging the counts")):
            places = gather(free, columns)
            is_thin = places < len(self.rows)
            self.values.put(places + number * ~is_thin, values)
            thin = np.flatnonzero(is_thin)
            places = gather(places, thin)
            self.rows.put(places, number)
            free.put(gather(columns, thin), places + 1)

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
            block = products.turned(self.crowded[part])
            product += products.inner(block, block)
        return product

    def inner_with(self, others: Sparse) -> Floats:
        """others @ matrix.T."""
        product = np.empty((len(others), self.count))
        dense = np.zeros((len(others), len(self.crowded)), np.float32)
        for number, (columns, values) in enumerate(track(others.rows, "Comparing rare features")):
            starts = gather(self.starts, columns)
            heights = gather(self.heights, columns)
            crowded, thin = np.flatnonzero(heights == self.count), np.flatnonzero(heights < self.count)
            dense[number].put((gather(starts, crowded) - len(self.rows)) // self.count, gather(values, crowded))
            heights = gather(heights, thin)
            entries = ranges(gather(starts, thin), heights)
            terms = np.repeat(gather(values, thin).astype(np.float64), heights) * gather(self.values, entries)
            product[number] = np.bincount(gather(self.rows, entries), terms, self.count)
        for part in track(self._crowded_parts(), "Comparing common features"):
            product += products.inner(dense[:, part].astype(np.float64), products.turned(self.crowded[part]))
        return product

    def transposed_times(self, factors: Floats) -> Floats:
        """matrix.T @ factors, rounded to single precision."""
        product = np.zeros((len(self.order), factors.shape[1]), np.float32)
        for columns, rows, values in self._thin_blocks(lambda height: height * factors.shape[1]):
            product[columns] = np.einsum("ch,chk->ck", values.astype(np.float64), factors.take(rows, axis=0))
        crowded = self.order[len(self.order) - len(self.crowded) :]
        for part in self._crowded_parts():
            product[crowded[part]] = products.inner(self.crowded[part].astype(np.float64), factors.T)
        return product

    def _crowded_parts(self) -> list[slice]:
        step = max(_CELLS_AT_ONCE // self.count, 1)
        return [slice(first, first + step) for first in range(0, len(self.crowded), step)]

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
