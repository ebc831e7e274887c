"""Who wrote it, and how far to trust the answer. `options` are those of `load`: single settings, `exclude`, …"""

from dataclasses import replace
from typing import Any

from whowrote.api.sources import Sources
from whowrote.api.study import Known, load
from whowrote.results.attribution import Attribution
from whowrote.results.validation import Validation
from whowrote.tasks.attribute import attribute as attribute_texts
from whowrote.tasks.validate import validate as validate_corpus


def attribute(known: Known, questioned: Sources | None = None, **options: Any) -> Attribution:
    """An answer for each questioned text: an author, "none of these", "can't tell" or "copied"."""
    study = load(known, questioned, **options)
    result = attribute_texts(study)
    return replace(result, findings=study.findings + result.findings)


def validate(known: Known, *, words: int = 1000, compare: bool = False, **options: Any) -> Validation:
    """How often passages of `words` words go to their own author when their whole work is held out."""
    study = load(known, **options)
    result = validate_corpus(study, words, compare, study.questioned[0] if len(study.questioned) == 1 else None)
    return replace(result, findings=study.findings + result.findings)
