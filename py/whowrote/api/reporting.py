"""Each method's view of one text, and the report. `options` are those of `load`: single settings, `exclude`, …"""

from dataclasses import replace
from typing import Any

from whowrote.api.attribution import attribute
from whowrote.api.sources import Sources
from whowrote.api.study import Known, load
from whowrote.results.hapaxes import Hapaxes
from whowrote.results.opinions import Opinions
from whowrote.results.transitions import Transitions
from whowrote.tasks.hapaxes import hapaxes as list_hapaxes
from whowrote.tasks.opinions import opinions as ask_methods
from whowrote.tasks.transitions import tested_transitions


def opinions(known: Known, questioned: Sources | None = None, **options: Any) -> Opinions:
    """What each method says about one text. These are rankings; only `attribute` gives a verdict."""
    study = load(known, questioned, **options)
    result = ask_methods(study, study.only_asked())
    return replace(result, findings=study.findings + result.findings)


def transitions(
    known: Known, questioned: Sources | None = None, first: str | None = None, second: str | None = None, **options: Any
) -> Transitions:
    """Which character follows which, and each pair's pull between two authors, by default the nearest."""
    study = load(known, questioned, **options)
    result = tested_transitions(study, study.only_asked(), first, second)
    return replace(result, findings=study.findings + result.findings)


def hapaxes(known: Known, questioned: Sources | None = None, **options: Any) -> Hapaxes:
    """The words that the hapax method scores in one text, with the nearest authors' probabilities."""
    study = load(known, questioned, **options)
    result = list_hapaxes(study, study.only_asked())
    return replace(result, findings=study.findings + result.findings)


def report(
    known: Known,
    questioned: Sources | None = None,
    first: str | None = None,
    second: str | None = None,
    *,
    excerpts: bool = True,
    **options: Any,
) -> str:
    """The answers and their grounds as one HTML page, to be saved as UTF-8. Without `excerpts` it quotes no passage."""
    from whowrote.tasks.report import report as write_report  # only when asked for, to keep start-up short

    study = load(known, questioned, **options)
    return write_report(study, excerpts, attribute(study), first, second)
