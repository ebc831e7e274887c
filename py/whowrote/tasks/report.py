"""Gathers what a report holds."""

from collections.abc import Callable, Sequence
from itertools import accumulate

from whowrote.errors import WhowroteError
from whowrote.methods import METHODS
from whowrote.present.report import written
from whowrote.present.report.dossier import MOST_IN_FULL, WORDS_IN_FULL, Dossier, Grounds
from whowrote.progress import track
from whowrote.results.attribution import Attribution
from whowrote.study.study import Study
from whowrote.tasks.attribute import attribute
from whowrote.tasks.evidence import evidence
from whowrote.tasks.opinions import opinions
from whowrote.tasks.pairing import chosen_pair
from whowrote.tasks.transitions import tested_transitions
from whowrote.text.corpus import Text


def report(
    study: Study,
    excerpts: bool = True,
    attribution: Attribution | None = None,
    first: str | None = None,
    second: str | None = None,
    colour_order: Sequence[str] = (),
) -> str:
    """Without `excerpts` no passage is quoted. An `attribution` of these very texts spares working it out again.

    The evidence and the pull maps compare `first` with `second`, or else each text's nearest candidates.
    """
    questioned, authors = study.asked(), study.corpus.authors
    attribution = attribution or attribute(study)
    chosen_pair(authors, first, second)  # a wrong name is refused, and not set as a note under every text
    # Every method ranks a lone candidate first, whoever wrote the text.
    has_rivals = len(authors) > 1

    def grounds(text: Text) -> Grounds:
        return Grounds(
            _or_why_not(lambda: evidence(study, text, first, second, len(questioned) == 1)) if has_rivals else None,
            _or_why_not(lambda: tested_transitions(study, text, first, second)),
            _or_why_not(lambda: opinions(study, text)) if has_rivals else None,
        )

    words_before = accumulate((text.words for text in questioned), initial=0)
    in_full = [
        text for text, words in zip(questioned[:MOST_IN_FULL], words_before, strict=False) if words < WORDS_IN_FULL
    ]
    found = [grounds(text) for text in track(in_full, "Writing the report")]
    others = [method.info for name, method in METHODS.items() if has_rivals and name != attribution.method.name]
    order = list(dict.fromkeys([*colour_order, *sorted(authors, key=str.casefold)]))
    return written(Dossier(study.corpus, questioned, study.settings, attribution, found, others, order, excerpts))


def _or_why_not[Part](part: Callable[[], Part]) -> Part | str:
    try:
        return part()
    except WhowroteError as refusal:
        return refusal.message
