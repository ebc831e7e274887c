"""The default method: many small habits of wording, spelling and punctuation, weighed together."""

from whowrote.methods.habits.model import Habits
from whowrote.methods.protocol import Method
from whowrote.results.attribution import MethodInfo
from whowrote.settings import DEFAULT_METHOD

HABITS = Method(MethodInfo(DEFAULT_METHOD, "Habits", "Score"), Habits, levels=True)
