"""A source is one fact, not thousands: capitals, lost punctuation or old spelling would outvote any author's habits.

`splits` finds the marks that some texts have and others lack, and `Levelling.of` says what to take out of them all.
"""

from whowrote.text.levelling.level import Levelled, Levelling, levelled, levelled_corpus
from whowrote.text.levelling.marks import Split, losses, marks_of, splits, splits_of_each
from whowrote.text.levelling.respelling import BLANK
from whowrote.text.levelling.surface import Mark

__all__ = [
    "BLANK",
    "Levelled",
    "Levelling",
    "Mark",
    "Split",
    "levelled",
    "levelled_corpus",
    "losses",
    "marks_of",
    "splits",
    "splits_of_each",
]
