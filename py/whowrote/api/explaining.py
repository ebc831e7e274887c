"""Why a text is like an author, and where. `options` are those of `load`: `exclude`, `reference`, …"""

from dataclasses import replace
from typing import Any

from whowrote.api.sources import Sources
from whowrote.api.study import Known, load
from whowrote.results.evidence import Concordance, Evidence
from whowrote.results.rolling import Rolling
from whowrote.tasks.concordance import concordance as search
from whowrote.tasks.evidence import evidence as weigh
from whowrote.tasks.rolling import rolling as read_along


def evidence(
    known: Known, questioned: Sources | None = None, first: str | None = None, second: str | None = None, **options: Any
) -> Evidence:
    """Which stretches and habits of one text favour which of two authors, by default the nearest."""
    study = load(known, questioned, **options)
    result = weigh(study, study.only_asked(), first, second)
    return replace(result, findings=study.findings + result.findings)


def concordance(
    known: Known, questioned: Sources | None = None, *, query: str, inside_words: bool = False, **options: Any
) -> Concordance:
    """A word, a phrase, an "-ending" or a "beginning-" in context, in every author and any questioned text."""
    study = load(known, questioned, **options)
    text = study.only_asked() if study.questioned else None
    return replace(search(study, text, query, inside_words), findings=study.findings)


def rolling(
    known: Known,
    questioned: Sources | None = None,
    *,
    window: int | None = None,
    divisions: bool = False,
    **options: Any,
) -> Rolling:
    """The authors' scores along one text, and the segments between changes of hand.

    It is cut into windows of `window` words, or into its own `divisions`: its scenes or chapters.
    """
    study = load(known, questioned, **options)
    result = read_along(study, study.only_asked(), window, divisions)
    return replace(result, findings=study.findings + result.findings)
