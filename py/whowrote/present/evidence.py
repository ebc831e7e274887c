"""What is said and shown of the habits and stretches that an answer rests on."""

from collections.abc import Sequence
from dataclasses import dataclass

from whowrote.present.display import Column, Table, names, numbers
from whowrote.present.rounding import decimals, figure, percent, rate
from whowrote.present.wording import counted, listed
from whowrote.results.attribution import Finding
from whowrote.results.evidence import Concordance, Evidence, Habit, Usage

_NAMES_OF_MARKS = {'"': "quotation marks", "'": "as in ’tis, or single quotes"}


@dataclass(frozen=True)
class EvidenceView:
    """`leanings` follow the stretches. `other_authors` are further columns for the table of habits."""

    total: str
    leanings: tuple[str, ...]
    habits: Table
    other_authors: tuple[Column, ...]


@dataclass(frozen=True)
class ConcordanceView:
    """How often each author has it."""

    counts: tuple[str, ...]


def evidence_view(result: Evidence) -> EvidenceView:
    everyone = [usage.author for usage in result.habits[0].usage] if result.habits else []
    return EvidenceView(
        total(result),
        tuple(f"Favours {_favoured(result, stretch.pull)}" for stretch in result.stretches),
        habits_table(result),
        tuple(_usage(result.habits, author) for author in everyone if author not in (result.first, result.second)),
    )


def total(result: Evidence) -> str:
    favours = f"Between {result.first} and {result.second}, the text favours {_favoured(result, result.difference)}."
    return f"{favours} {_explained(result.explained / result.difference)}" if result.difference else favours


def _explained(share: float) -> str:
    rest = "the rest comes from many smaller habits and from the style as a whole."
    if share <= 0:
        return "The listed words and marks explain none of that; it comes from many smaller habits."
    if share >= 1:
        return "The listed words and marks explain all of that; taken together, the other habits add nothing."
    return f"The listed words and marks explain {percent(share)} of that; {rest}"


def habits_table(result: Evidence) -> Table:
    habits, pair = result.habits, (result.first, result.second)
    columns = (
        names(
            "Habit",
            (one.label for one in habits),
            "query",
            notes=(_NAMES_OF_MARKS.get(one.label, "") for one in habits),
        ),
        names(
            "Favours", (pair[one.pull < 0] for one in habits), "author", notes=(_reason(one, pair) for one in habits)
        ),
        numbers("Weight", (abs(one.pull) for one in habits), lambda weight: decimals(weight, 3), minor=True),
        numbers("This text", (one.questioned_rate for one in habits), rate),
        *(_usage(habits, author) for author in pair),
    )
    note = "Rates per 1,000 words, with their range over each author’s works."
    return Table("Habits", columns, note if habits else "No single habit stands out.")


def concordance_view(result: Concordance) -> ConcordanceView:
    return ConcordanceView(tuple(counted(one.count, "time") if one.count else "never" for one in result.occurrences))


def whole_text(first: str, second: str, shaded: float, sampled: float, words: int) -> Finding:
    message = (
        f"The shading covers the whole text, where {first}’s score less {second}’s is {figure(shaded)}. The answer "
        f"uses {words:,} words spread over it, where it is {figure(sampled)}."
    )
    return Finding("whole-text", message)


def sampled_text(words: int) -> Finding:
    message = f"This is from the {words:,} words that the answer uses. A report on this text alone weighs all of it."
    return Finding("sampled-text", message)


def subject_words(words: Sequence[str]) -> Finding:
    message = (
        "Some words weigh as much as the first habits, but are names or subjects: "
        f"{listed([f'“{word}”' for word in words])}. Known texts on more subjects would lessen their weight."
    )
    return Finding("subject-words", message)


def _favoured(result: Evidence, pull: float) -> str:
    return f"{result.first if pull > 0 else result.second} by {figure(abs(pull))}" if pull else "neither"


def _of(habit: Habit, author: str) -> Usage:
    return next(usage for usage in habit.usage if usage.author == author)


def _reason(habit: Habit, pair: Sequence[str]) -> str:
    """A habit of one author counts for the other when the text has little of it."""
    favoured, other = (_of(habit, pair[side]).rate for side in (habit.pull < 0, habit.pull >= 0))
    return "" if favoured > other else "by its low rate" if habit.questioned_rate else "by its absence"


def _usage(habits: Sequence[Habit], author: str) -> Column:
    usage = [_of(habit, author) for habit in habits]
    ranges = (f"{rate(one.lowest)}–{rate(one.highest)}" * (one.works > 1) for one in usage)
    return numbers(author, (one.rate for one in usage), rate, notes=ranges)
