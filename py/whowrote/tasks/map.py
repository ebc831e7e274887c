"""How do the texts lie among each other?"""

from collections import Counter
from collections.abc import Sequence

import numpy as np

from whowrote.maths.arrays import Floats
from whowrote.maths.distances import z_scores
from whowrote.maths.pca import principal_components
from whowrote.present.maps import MAP
from whowrote.progress import track
from whowrote.results.exploration import Component, Distances, Edge, FrequencyTable, Loading, TextMap
from whowrote.settings import Settings
from whowrote.tasks.survey import Survey, surveyed
from whowrote.tasks.trees import consensus_tree, ward_tree
from whowrote.text.corpus import Text

MAX_ITEMS = 1000

_TREES = 10
_NEIGHBOUR_POINTS = (3, 2, 1)
_LOADINGS_EACH_WAY = 8
_MARGIN = 0.08


def map_texts(texts: Sequence[Text], settings: Settings) -> TextMap:
    """Z-scores are taken over all the texts, whether or not they have authors."""
    return _mapped(surveyed(texts, settings))


def map_table(table: FrequencyTable, settings: Settings) -> TextMap:
    return _mapped(surveyed(table, settings))


def _mapped(survey: Survey) -> TextMap:
    survey.check_comparable(MAX_ITEMS)
    counts = sorted({-(-len(survey.features) * step // _TREES) for step in range(1, _TREES + 1)})
    trees = []
    points: Counter[tuple[int, int]] = Counter()
    for count in track(counts, "Growing trees"):
        distances = survey.delta.among(survey.values[:, :count])
        trees.append(survey.tree(distances))
        points.update(_neighbour_points(distances))
    tree = ward_tree(trees[-1], survey.items)
    x, y = _components(survey)
    labels = [item.label for item in survey.items]
    return TextMap(
        items=survey.items,
        is_sampled="sample_words" in survey.reads and bool(survey.settings.sample_words),
        counted=survey.counted,
        basis=survey.basis,
        x=x,
        y=y,
        tree=tree,
        consensus=consensus_tree(trees, survey.items, tree.order),
        feature_counts=tuple(counts),
        distances=_with_scale(distances),
        edges=tuple(Edge(labels[one], labels[other], weight) for (one, other), weight in sorted(points.items())),
        findings=survey.findings_for(MAP, "distance"),
    )


def _neighbour_points(distances: Floats) -> Counter[tuple[int, int]]:
    others = distances + np.diag(np.full(len(distances), np.inf))
    nearest = np.argsort(others, axis=1, kind="stable")[:, : min(len(_NEIGHBOUR_POINTS), len(others) - 1)]
    points: Counter[tuple[int, int]] = Counter()
    for item, neighbours in enumerate(nearest.tolist()):
        for neighbour, award in zip(neighbours, _NEIGHBOUR_POINTS, strict=False):
            points[min(item, neighbour), max(item, neighbour)] += award
    return points


def _with_scale(distances: Floats) -> Distances:
    """The scale spans the middle 98%, so that a duplicate or a stray text does not wash out the rest."""
    low, high = np.quantile(distances[np.triu_indices(len(distances), 1)], (0.01, 0.99)).tolist()
    low, high = low if high - low > 1e-9 else 0.0, high or 1.0
    return Distances(tuple(map(tuple, distances.tolist())), low, high)


def _components(survey: Survey) -> list[Component]:
    varying = np.ptp(survey.values, axis=0) > 0
    features = [feature for feature, varies in zip(survey.features, varying.tolist(), strict=True) if varies]
    found = principal_components(z_scores(survey.values)(survey.values), 2)
    components = []
    for scores, loadings, share in zip(found.scores, found.loadings, found.shares.tolist(), strict=True):
        margin = _MARGIN * float(np.ptp(scores)) or 1.0
        low, high = float(scores.min()) - margin, float(scores.max()) + margin
        components.append(Component(share, low, high, tuple(scores.tolist()), _strongest(features, loadings)))
    return components


def _strongest(features: Sequence[str], loadings: Floats) -> tuple[Loading, ...]:
    rounded = loadings.round(9)  # so that equal loadings go by rank, not by rounding error
    positive = [at for at in np.argsort(-rounded, kind="stable")[:_LOADINGS_EACH_WAY].tolist() if rounded[at] > 0]
    negative = [at for at in np.argsort(rounded, kind="stable")[:_LOADINGS_EACH_WAY].tolist() if rounded[at] < 0]
    return tuple(Loading(features[at], float(loadings[at])) for at in (*positive, *reversed(negative)))
