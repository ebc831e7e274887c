"""Maps, trees, keywords and tables of frequencies. `options` are those of `load`: single settings, `exclude`, …"""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from whowrote.api.sources import Sources
from whowrote.api.study import Known, load
from whowrote.errors import WhowroteError
from whowrote.results.attribution import Finding
from whowrote.results.exploration import Classification, Clusters, FrequencyTable, Keywords, TextMap
from whowrote.settings import Settings
from whowrote.study.study import Study
from whowrote.tasks.classify import classify as classify_rows, split_table
from whowrote.tasks.cluster import cluster as cut_tree
from whowrote.tasks.keywords import keywords as zeta
from whowrote.tasks.map import map_table, map_texts
from whowrote.tasks.survey import Material, frequency_table
from whowrote.text.corpus import Text


def cluster(texts: Known | FrequencyTable, groups: int, **options: Any) -> Clusters:
    """Sort the texts into groups by style alone. They need no authors."""
    material, settings, findings = _material(texts, None, options)
    result = cut_tree(material, groups, settings)
    return replace(result, findings=findings + result.findings)


def text_map(texts: Known | FrequencyTable, questioned: Sources | None = None, **options: Any) -> TextMap:
    """Principal components, a Ward tree, a consensus tree, all distances and a network. The texts need no authors."""
    material, settings, findings = _material(texts, questioned, options)
    result = map_table(material, settings) if isinstance(material, FrequencyTable) else map_texts(material, settings)
    return replace(result, findings=findings + result.findings)


def frequencies(texts: Known, questioned: Sources | None = None, **options: Any) -> FrequencyTable:
    """How often each text has each of the commonest words or n-grams."""
    study = load(texts, questioned, labelled=False, **options)
    result = frequency_table(_every_text(study), study.settings)
    return replace(result, findings=study.findings + result.findings)


def keywords(
    known: Known, first: str | Sequence[str] = (), second: str | Sequence[str] = (), **options: Any
) -> Keywords:
    """Craig's Zeta between two authors or groups. Without `second`, `first` is compared with all the others."""
    study = load(known, **options)
    sides = ([side] if isinstance(side, str) else side for side in (first, second))
    result = zeta(study, *sides)
    return replace(result, findings=study.findings + result.findings)


def classify(known: FrequencyTable, questioned: FrequencyTable | str, **options: Any) -> Classification:
    """Rank the authors for each row of a second table, or for the rows filed under a name such as "disputed"."""
    tables = split_table(known, questioned) if isinstance(questioned, str) else (known, questioned)
    return classify_rows(*tables, _settings(**options))


def _material(
    texts: Known | FrequencyTable, questioned: Sources | None, options: dict[str, Any]
) -> tuple[Material, Settings, tuple[Finding, ...]]:
    if not isinstance(texts, FrequencyTable):
        study = load(texts, questioned, labelled=False, **options)
        return _every_text(study), study.settings, study.findings
    if questioned is not None:
        raise WhowroteError(
            "table-and-texts", "Texts cannot be added to a table of frequencies. Give one or the other."
        )
    return texts, _settings(**options), ()


def _every_text(study: Study) -> list[Text]:
    return [*study.corpus.texts, *study.corpus.comparison, *study.questioned]


def _settings(settings: Settings | None = None, **changes: Any) -> Settings:
    return (settings or Settings()).with_changes(changes)
