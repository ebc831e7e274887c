"""Which texts belong together?"""

from whowrote.maths.linkage import adjusted_rand_index, cut
from whowrote.present.maps import GROUPS
from whowrote.present.refusals import bad_groups
from whowrote.results.exploration import Clusters, Item
from whowrote.settings import Settings
from whowrote.tasks.survey import Material, surveyed

MAX_ITEMS = 10_000


def cluster(material: Material, groups: int, settings: Settings) -> Clusters:
    """Cut a Ward tree into groups. Authors' names play no part, but for the measure of agreement."""
    survey = surveyed(material, settings)
    survey.check_comparable(MAX_ITEMS)
    count = len(survey.items)
    if not 1 <= groups <= count:
        raise bad_groups(count, groups)
    labels = cut(survey.tree(survey.delta.among(survey.values)), groups).tolist()
    members: dict[int, list[Item]] = {}
    for item, label in zip(survey.items, labels, strict=True):
        members.setdefault(label, []).append(item)
    authors = [item.author for item in survey.items if item.author]
    authors_groups = [label for item, label in zip(survey.items, labels, strict=True) if item.author]
    return Clusters(
        tuple(map(tuple, members.values())),
        adjusted_rand_index(authors, authors_groups) if len(set(authors)) > 1 else None,
        survey.basis,
        survey.findings_for(GROUPS, "distance"),
    )
