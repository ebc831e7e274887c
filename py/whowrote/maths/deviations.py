"""How far counts depart from the mean of several sources."""

from dataclasses import dataclass

import numpy as np

from whowrote.maths.arrays import Flags, Floats

_CLEAR_ERRORS = 2
_CLEAR_COUNT = 3  # fewer occurrences too many or too few are chance, whatever the normal approximation says


@dataclass(frozen=True, eq=False)
class MeanShares:
    """The mean over `sources` of each cell's share of its row, in tables of counts. An empty row has no say."""

    sources: Floats

    @property
    def _row_totals(self) -> Floats:
        totals: Floats = self.sources.sum(axis=2, keepdims=True)
        return totals

    @property
    def _weights(self) -> Floats:
        weights: Floats = (self._row_totals > 0) / np.maximum((self._row_totals > 0).sum(axis=0), 1)
        return weights

    @property
    def shares(self) -> Floats:
        mean: Floats = (self._weights * row_shares(self.sources)).sum(axis=0)
        return mean

    def deviations(self, counts: Floats, source: int | None = None) -> tuple[Floats, Flags]:
        """In binomial standard errors, which allow for the mean's own, and whether each is more than chance.

        `source` is the place of these counts among the sources, if they are one.
        """
        totals, own_weight = counts.sum(axis=1, keepdims=True), 0 if source is None else self._weights[source]
        of_mean = (self._weights**2 / np.maximum(self._row_totals, 1)).sum(axis=0)
        noise = of_mean + (1 - 2 * own_weight) / np.maximum(totals, 1)
        pooled = row_shares(self.sources.sum(axis=0) + counts * (source is None))
        difference = (row_shares(counts) - self.shares) * (totals > 0) * (of_mean > 0)
        deviations = difference / np.sqrt(np.maximum(pooled * (1 - pooled) * noise, 1e-12))
        return deviations, (np.abs(deviations) >= _CLEAR_ERRORS) & (np.abs(difference) * totals >= _CLEAR_COUNT)


def row_shares(counts: Floats) -> Floats:
    shares: Floats = counts / np.maximum(counts.sum(axis=-1, keepdims=True), 1)
    return shares
