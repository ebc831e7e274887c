"""The habits and passages that an answer rests on."""

from collections.abc import Sequence

from whowrote.present.report.heatmaps import pull_class
from whowrote.present.report.markup import Content, Html, named, table, tag
from whowrote.results.evidence import Evidence, Habit, Stretch

_MOST_HABITS = 12
_LONGEST_PASSAGE = 400
_PASSAGES_EACH_WAY = 2
_DARKEST = 0.45  # of the colour scale, so that black text stays readable on it


def habits_table(evidence: Evidence) -> Content:
    if not evidence.habits:
        return tag("p.note", "No single habit stands out.")
    pair = (evidence.first, evidence.second)
    rows = (
        [
            tag("code", named(habit.label)),
            named(pair[habit.pull < 0]),
            f"{habit.questioned_rate:.2f}",
            *(_usage(habit, author) for author in pair),
        ]
        for habit in evidence.habits[:_MOST_HABITS]
    )
    lead = ["The habits that weigh most in the default method’s choice between ", named(pair[0]), " and "]
    key = "Rates are per 1,000 words, with their range over each author’s works and how many works have the habit."
    return [
        tag("p", lead, named(pair[1]), ". Lacking one author’s habit counts for the other. ", key),
        table(("Habit", "Favours", "This text", *map(named, pair)), rows, numbers=(2, 3, 4)),
    ]


def passages(evidence: Evidence, longest_in_full: int) -> Content:
    """The whole text, coloured, if it has at most that many characters, or else its most telling stretches."""
    key = [
        [tag(f"span.first.{pull_class(_DARKEST)}", "Blue, underlined"), " favours ", named(evidence.first), "; "],
        [tag(f"span.second.{pull_class(-_DARKEST)}", "orange, in italics"), " favours ", named(evidence.second), "."],
    ]
    if sum(len(stretch.text) for stretch in evidence.stretches) <= longest_in_full:
        return [tag("p", key), _quoted(evidence.stretches)]
    telling = evidence.strongest(1, _PASSAGES_EACH_WAY) + evidence.strongest(-1, _PASSAGES_EACH_WAY)
    return [tag("p", "The stretches that pull hardest. ", key), (_quoted([_shortened(one)]) for one in telling)]


def _shortened(stretch: Stretch) -> Stretch:
    text = " ".join(stretch.text.split())
    return Stretch(text[:_LONGEST_PASSAGE] + "…" * (len(text) > _LONGEST_PASSAGE), stretch.pull, stretch.shade)


def _quoted(stretches: Sequence[Stretch]) -> Html:
    return tag("blockquote", map(_coloured, stretches), dir="auto")


def _coloured(stretch: Stretch) -> Html:
    side = "" if abs(stretch.shade) < 0.25 else ".first" if stretch.shade > 0 else ".second"
    return tag(f"span{side}.{pull_class(stretch.shade * _DARKEST)}", stretch.text)


def _usage(habit: Habit, author: str) -> Content:
    usage = next(usage for usage in habit.usage if usage.author == author)
    spread = f"{usage.lowest:.2f} to {usage.highest:.2f}, in {usage.works_using:,} of {usage.works:,}"
    return [f"{usage.rate:.2f}", tag("div.note", spread) if usage.works > 1 else None]
