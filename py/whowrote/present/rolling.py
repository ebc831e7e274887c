"""What is said and shown of the hands along a text."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import groupby

from whowrote.errors import WhowroteError
from whowrote.ingest.divisions import mark
from whowrote.present.display import Column, Table, names, numbers
from whowrote.present.rounding import figure, whole
from whowrote.present.wording import counted, listed
from whowrote.results.attribution import Finding
from whowrote.results.rolling import Rolling, Segment, Window

_CAVEAT = "This only ranks the candidates: a part by someone else goes to the nearest."
_UNCLEAR = "A part names nobody unless one author leads by more than a standard error."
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
    own = [one for one in segments if not one.copied]
    told = _tally if segments[0].label else _changes
    if copied := sum(one.end - one.start for one in segments if one.copied):
        return f"{copied:,} words are copied from known texts, and were left out. {told(own, 'the rest')}"
    return told(own, "the text")


def windows_basis(words: int, step: int, smoothing: int) -> str:
    cut = f"The text was scored in windows of about {words:,} words" + f", one every {step:,}" * (step < words)
    smoothed = f" The chart smooths the scores over {smoothing} windows." * bool(smoothing)
    return f"{cut}, and changes of hand were placed by Viterbi’s algorithm. {_UNCLEAR}{smoothed}"


def divisions_basis(count: int) -> str:
    return f"Each of the text’s {count:,} divisions was scored as a whole. {_UNCLEAR}"


def no_divisions(name: str) -> WhowroteError:
    message = (
        f"No scenes or chapters were found in {name}. Start each with a heading on a line of its own, such as "
        f"“Chapter 2”, or with a mark such as {mark('The storm')}."
    )
    return WhowroteError("no-divisions", message)


def bad_window(window: object, low: int, high: int, *, has_divisions: bool) -> WhowroteError:
    if has_divisions:
        return WhowroteError("bad-setting", "A text is cut into windows or into its divisions. Choose one of the two.")
    message = f"A window cannot have {window!r} words. Give a whole number from {low:,} to {high:,}."
    return WhowroteError("bad-setting", message)


def _tally(segments: Sequence[Segment], subject: str) -> str:
    # A copied passage may part a division in two.
    hands = Counter(author for (_, author), _ in groupby((one.label, one.author) for one in segments))
    parts = [
        f"{count:,} {'is' if count == 1 else 'are'} {f'most like {author}' if author else 'unclear'}"
        for author, count in sorted(hands.most_common(), key=lambda hand: hand[0] is None)
    ]
    return f"Of {counted(hands.total(), 'part')} of {subject}, {listed(parts)}. {_CAVEAT}"


def _changes(own: Sequence[Segment], subject: str) -> str:
    segments = [next(run) for _, run in groupby(own, lambda one: one.author)]
    authors = list(dict.fromkeys(one.author for one in segments if one.author))
    if not authors:
        return "No change of hand was found, and no candidate stands out."
    if len(segments) == 1:
        return f"No change of hand was found: {subject} is nearest to {authors[0]}. {_CAVEAT}"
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
    is_divided = segments[0].label is not None
    labels = [names("Part", (one.label for one in segments))] * is_divided
    scores = (
        *[names("Part", (one.label for one in windows))] * is_divided,
        numbers("First word", (window.start + 1 for window in windows), whole),
        numbers("Last word", (window.end for window in windows), whole),
        *(
            numbers(author, (None if one.copied else one.scores[at] for one in windows), figure)
            for at, author in enumerate(result.authors)
        ),
    )
    return RollingView(
        hands,
        tuple(f"{one.label}, words {_span(one)}" if one.label else f"Words {_span(one)}" for one in windows),
        tuple(sorted(author for author in result.authors if len(result.authors) <= _ALL_COLOURED or author in named)),
        Table("Segments", (*labels, replace(places, minor=is_divided), authors)),
        Table(f"Scores along {result.name}", scores),
    )


def _span(part: Segment | Window) -> str:
    return f"{part.start + 1:,}–{part.end:,}"
