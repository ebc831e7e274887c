"""A sparse matrix stored by column, for products that sum over its columns."""

from collections import deque
from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise

import numpy as np

from whowrote.maths import products
from whowrote.maths.arrays import Floats, Ints, gather
from whowrote.maths.sparse import Row, Sparse
from whowrote.parallel import in_batches, mapped
from whowrote.progress import drain

_CELLS_AT_ONCE = 1 << 19

type _Thin = tuple[Ints, Ints, Floats]
"""Columns of one height, with their entries' rows and values."""


class Columns:
    """Columns stand in the order of their heights, so that those of one height form a block.

    Crowded columns come last and are kept as dense rows, because dense products are many times quicker.
    """

    def __init__(self, matrix: Sparse) -> None:
        """Empties the matrix, so that the dense rows can take its memory."""
        self.count = count = len(matrix)
        heights = matrix.heights()
        self.heights = np.where(heights > products.CROWDED_SHARE * count, count, heights).astype(
            np.min_scalar_type(count)
        )
        is_crowded = self.heights == count
        self.order = np.argsort(self.heights, kind="stable")
        self.width = int(np.count_nonzero(is_crowded))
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
            self.values[places] = gather(values, thin)
            self.rows[places] = number
            free[gather(columns, thin)] = places + 1

    def _parted(self, places: Ints, values: Floats) -> tuple[Floats, Ints, Ints]:
        """A row's crowded entries as a dense row, and which of its entries are thin, with their places."""
        dense = np.zeros(self.width + 1, np.float32)
        dense[(places - (len(self.values) - 1)).clip(0)] = values  # all thin entries fall on the first place
        thin = np.flatnonzero(places < len(self.values))
        return dense[1:], thin, gather(places, thin)

    def inner_with_itself(self) -> Floats:
        """matrix @ matrix.T."""
        count = self.count

        def upper_of(block: _Thin) -> Floats:
            height, width = block[1].shape[::-1]
            rows, values = block[1].T.astype(np.intp, "C").ravel(), block[2].T.astype(np.float64, "C").ravel()
            size, done = len(rows) * (height + 1) // 2, 0
            firsts, cells, terms = rows * count, np.empty(size, np.intp), np.empty(size)
            # Each entry meets the one so many places down its column, which spares NumPy any broadcasting.
            for pairs in range(len(rows), 0, -width):
                part = slice(done, done := done + pairs)
                np.add(firsts[:pairs], rows[-pairs:], out=cells[part])
                np.multiply(values[:pairs], values[-pairs:], out=terms[part])
            return np.bincount(cells, terms, count * count)

        def square_of(part: slice) -> Floats:
            block = _block(self.crowded, part)
            return products.inner(block, block)

        upper = np.zeros(count * count)
        blocks = self._thin_blocks(lambda height: height * (height + 1) // 2)
        for more in mapped(upper_of, blocks, len(self.values) * count / 100, "Comparing rare features"):
            upper += more
        product = upper.reshape(count, count) + np.triu(upper.reshape(count, count), 1).T
        for more in self._over_crowded(square_of):
            product += more
        return product

    def inner_with(self, others: Sparse) -> Floats:
        """others @ matrix.T."""
        thin = in_batches(
            self._thin_inner, others.rows, [2 * len(own) for own, _ in others.rows], "Comparing rare features"
        )
        product, crowded = np.array([own for own, _ in thin]), [row for _, row in thin]
        for more in self._over_crowded(
            lambda part: products.sparse_inner(_block(crowded, part), _block(self.crowded, part))
        ):
            product += more
        return product

    def _thin_inner(self, others: Sequence[Row]) -> Iterator[tuple[Floats, Floats]]:
        """For each, its products with the thin columns, and its crowded entries.

        The columns of one height are taken together, each in one move.
        """
        crowded, entries = [], []
        for number, (columns, values) in enumerate(others):
            dense, thin, starts = self._parted(gather(self.starts, columns), values)
            crowded.append(dense)
            heights = gather(self.heights, gather(columns, thin))
            entries.append((heights, starts, gather(values, thin), np.full(len(thin), number * self.count, np.intp)))
        heights, *rest = map(np.concatenate, zip(*entries, strict=True))
        order = np.argsort(heights, kind="stable")
        starts, factors, firsts = (gather(own, order) for own in rest)
        product, ends = np.zeros(len(others) * self.count), np.cumsum(np.bincount(heights)).tolist()
        for height, (low, high) in enumerate(pairwise(ends), 1):
            if low < high:
                block = slice(start := starts[low:high].min(), starts[low:high].max() + height)
                places = (starts[low:high] - start) // height
                rows, values = (
                    own[block].reshape(-1, height).take(places, 0, mode="clip") for own in (self.rows, self.values)
                )
                terms = np.einsum("ch,c->ch", values.astype(np.float64), factors[low:high].astype(np.float64))
                product += np.bincount((rows + firsts[low:high, None]).ravel(), terms.ravel(), len(product))
        return zip(product.reshape(len(others), -1), crowded, strict=True)

    def transposed_times(self, factors: Floats) -> Floats:
        """matrix.T @ factors, rounded to single precision."""
        product = np.zeros((len(self.order), factors.shape[1]), np.float32)
        crowded = self.order[len(self.order) - self.width :]

        def fill_thin(block: _Thin) -> None:
            columns, rows, values = block
            product[columns] = np.einsum("ch,chk->ck", values.astype(np.float64), factors.take(rows, 0, mode="clip"))

        def fill_crowded(part: slice) -> None:
            product[crowded[part]] = products.inner(_block(self.crowded, part).T, factors.T)

        blocks = self._thin_blocks(lambda height: height * factors.shape[1])
        deque(mapped(fill_thin, blocks, len(self.values) * factors.shape[1] / 8, "Comparing rare features"), 0)
        deque(self._over_crowded(fill_crowded), 0)
        return product

    def _over_crowded[Value](self, function: Callable[[slice], Value]) -> Iterator[Value]:
        step = max(_CELLS_AT_ONCE // self.count, 1)
        parts = [slice(first, first + step) for first in range(0, self.width, step)]
        return mapped(function, parts, self.width * self.count, "Comparing common features")

    def _thin_blocks(self, cells: Callable[[int], int]) -> list[_Thin]:
        """`cells` is the room that one column of a height needs."""
        widths = np.bincount(self.heights, minlength=self.count)[: self.count]
        ends = np.cumsum(widths).tolist()
        blocks: list[_Thin] = []
        for height in (np.flatnonzero(widths[1:]) + 1).tolist():
            step = max(_CELLS_AT_ONCE // cells(height), 1)
            for first in range(ends[height - 1], ends[height], step):
                columns = self.order[first : min(first + step, ends[height])]
                entries = slice(self.starts[columns[0]], self.starts[columns[-1]] + height)
                blocks.append(
                    (columns, self.rows[entries].reshape(-1, height), self.values[entries].reshape(-1, height))
                )
        return blocks


def _block(rows: list[Floats], part: slice) -> Floats:
    return np.array([row[part] for row in rows], np.float64)
