"""What is said and shown of the hands along a text."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby

from whowrote.present.display import Column, Table, numbers
from whowrote.present.rounding import figure, whole
from whowrote.present.wording import counted, listed
from whowrote.results.attribution import Finding
from whowrote.results.rolling import Rolling, Segment, Window

_CAVEAT = "This only ranks the candidates: a part by someone else goes to the nearest."
_ALL_COLOURED = 4


@dataclass(frozen=True)
class RollingView:
    """`hands` say whose each segment is, and `spans` where each window lies. `prominent` authors get a colour."""

    hands: tuple[str, ...]
    spans: tuple[str, ...]
    prominent: tuple[str, ...]
    segments: Table
    scores: Table


def sentence(segments: Sequence[Segment]) -> str:
    own = [next(run) for _, run in groupby((one for one in segments if not one.copied), lambda one: one.author)]
    if copied := sum(one.end - one.start for one in segments if one.copied):
        return f"{copied:,} words are copied from known texts, and were left out. {_changes(own, 'the rest')}"
    return _changes(own, "the text")


def _changes(segments: Sequence[Segment], subject: str) -> str:
    authors = list(dict.fromkeys(one.author for one in segments if one.author))
    if not authors:
        return "No change of hand was found, and no candidate stands out."
    if len(segments) == 1:
        return f"No change of hand was found: {subject} is most like {authors[0]}. {_CAVEAT}"
    changes = f"once, near word {segments[1].start + 1:,}" if len(segments) == 2 else counted(len(segments) - 1, "time")
    return f"The hand seems to change {changes}, with parts most like {listed(authors)}. {_CAVEAT}"


def too_short(name: str, words: int, enough: int) -> Finding:
    message = (
        f"{name} has {counted(words, 'word')} to weigh, and a change of hand seldom shows in fewer "
        f"than {enough:,}. If you suspect a part, ask about it as a text of its own."
    )
    return Finding("too-short-to-segment", message)


def hand(segment: Segment) -> str:
    return segment.author or ("Copied" if segment.copied else "No clear author")


def rolling_view(result: Rolling) -> RollingView:
    segments, windows = result.segments, result.windows
    hands = tuple(map(hand, segments))
    named = {segment.author for segment in segments}
    places = numbers("Words", (one.start + 1 for one in segments), [*map(_span, segments)])
    authors = Column("Most like", "author", tuple(one.author for one in segments), hands)
    scores = (
        numbers("First word", (window.start + 1 for window in windows), whole),
        numbers("Last word", (window.end for window in windows), whole),
        *(
            numbers(author, (None if one.copied else one.scores[at] for one in windows), figure)
            for at, author in enumerate(result.authors)
        ),
    )
    return RollingView(
        hands,
        tuple(map(_span, windows)),
        tuple(sorted(author for author in result.authors if len(result.authors) <= _ALL_COLOURED or author in named)),
        Table("Segments", (places, authors)),
        Table(f"Scores along {result.name}", scores),
    )


def _span(part: Segment | Window) -> str:
    return f"{part.start + 1:,}–{part.end:,}"
