"""Work that the page asks for while the user is still typing, so that the click finds it done."""

from contextlib import suppress
from importlib import import_module

import numpy as np

from whowrote.assets import AssetUnavailable
from whowrote.encoders.cohort import load_cohort
from whowrote.methods import fitted
from whowrote.methods.habits.model import background_for
from whowrote.methods.habits.style_cosines import is_worth_reading
from whowrote.settings import DEFAULT_METHOD
from whowrote.study.study import Study
from whowrote.tasks.levelling import levelled_study


def warm_up(module: str) -> None:
    import_module(module)


def get_ready(study: Study, fit: bool) -> None:
    """Without a fit, only downloads what one would need."""
    if fit:
        fitted(levelled_study(study))
    elif study.settings.method == DEFAULT_METHOD:
        background_for(study)
        if is_worth_reading(np.array([sum(text.words for text in own) for own in study.corpus.by_author.values()])):
            with suppress(AssetUnavailable):
                load_cohort(study.assets)
