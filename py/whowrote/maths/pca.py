"""Principal components."""

from dataclasses import dataclass

import numpy as np

from whowrote.maths.arrays import Floats
from whowrote.maths.products import inner


@dataclass(frozen=True, eq=False)
class PrincipalComponents:
    """Each array has a row per component. Loadings are covariances between the columns and the unit-variance scores."""

    scores: Floats
    loadings: Floats
    shares: Floats


def principal_components(centred: Floats, count: int) -> PrincipalComponents:
    """A component that the rows lack is all zeros. Each points the way of its largest loading, as in scikit-learn."""
    variances, vectors = np.linalg.eigh(inner(centred, centred))
    total = variances.sum()
    variances, vectors = variances[::-1][:count], vectors.T[::-1][:count]
    real = variances > total * 1e-12
    variances, vectors = variances * real, vectors * real[:, None]
    loadings = inner(vectors, centred.T) / np.sqrt(len(centred) - 1)
    strongest = np.abs(loadings).round(9).argmax(axis=1)
    signs = np.sign(loadings[np.arange(count), strongest])[:, None]
    return PrincipalComponents(signs * vectors * np.sqrt(variances)[:, None] + 0, signs * loadings, variances / total)
