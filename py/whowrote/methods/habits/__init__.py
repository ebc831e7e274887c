"""The default method: many small habits of wording, spelling and punctuation, weighed together."""

from whowrote.features.corpus import Corpus, remembered
from whowrote.methods.habits.model import Habits
from whowrote.methods.protocol import Method
from whowrote.reference.languages import recognise
from whowrote.results.attribution import MethodInfo
from whowrote.settings import DEFAULT_METHOD


@remembered
def habits_of(corpus: Corpus) -> Habits:
    try:
        return Habits(corpus, recognise(corpus.texts))
    except OSError:  # the page is offline, and has not stored this language's statistics
        return Habits(corpus, None)


HABITS = Method(MethodInfo(DEFAULT_METHOD, "Habits", "Score"), lambda corpus, _: habits_of(corpus))
