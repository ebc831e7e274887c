"""The default method: many small habits of wording, spelling and punctuation, weighed together."""

from whowrote.methods.habits.model import Habits
from whowrote.methods.protocol import Method
from whowrote.results.attribution import MethodInfo
from whowrote.settings import DEFAULT_METHOD
from whowrote.text.corpus import Corpus, memoized
from whowrote.text.languages import recognise


@memoized
def habits_of(corpus: Corpus) -> Habits:
    try:
        return Habits(corpus, recognise(corpus.texts))
    except OSError:  # the page is offline, and has not stored this language's statistics
        return Habits(corpus, None)


HABITS = Method(MethodInfo(DEFAULT_METHOD, "Habits", "Score"), lambda corpus, _: habits_of(corpus))
