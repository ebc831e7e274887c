"""Work that the page asks for while the user is still typing, so that the click finds it done."""

from collections.abc import Sequence
from contextlib import suppress
from importlib import import_module
from pkgutil import resolve_name
from typing import Literal

import numpy as np

from whowrote.assets import AssetUnavailable
from whowrote.browser.tasks import TASKS
from whowrote.decision.calibration import calibration
from whowrote.encoders.cohort import load_cohort
from whowrote.ingest import read_text
from whowrote.methods import fitted
from whowrote.methods.habits.model import background_for
from whowrote.methods.habits.style_cosines import is_worth_reading
from whowrote.settings import DEFAULT_METHOD
from whowrote.study.study import Study
from whowrote.tasks.levelling import levelled_study
from whowrote.text.corpus import Text
from whowrote.text.languages import language_of


def warm_up(modules: Sequence[str]) -> None:
    for module in modules:
        import_module(module)


def load_tables() -> None:
    """Those that every answer needs, whatever its texts."""
    calibration()
    language_of(Text(read_text("Any words, in any language.")))


def get_ready(study: Study, fit: bool) -> None:
    """Without a fit, only downloads what one would need."""
    if fit:
        fitted(levelled_study(study))
    elif study.settings.method == DEFAULT_METHOD:
        background_for(study)
        if is_worth_reading(np.array([sum(text.words for text in own) for own in study.corpus.by_author.values()])):
            with suppress(AssetUnavailable):
                load_cohort(study.assets)


def answer_ahead(study: Study, question: Literal["attribute", "compare"]) -> None:
    """The answer is dropped, and what it was made from stays in the texts' caches."""
    resolve_name(TASKS[question])(study)
    if question == "attribute":
        resolve_name(TASKS["transitions"])(study, study.questioned[0])
