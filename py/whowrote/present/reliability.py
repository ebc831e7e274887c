"""What is said and shown of tests on the known texts."""

from collections.abc import Sequence
from dataclasses import dataclass

from whowrote.evaluation.cross_validation import CrossValidation
from whowrote.present.display import Bar, Column, Table, Tick, names, numbers
from whowrote.present.rounding import interval, percent, roughly, whole
from whowrote.present.wording import counted
from whowrote.results.attribution import Rate
from whowrote.results.validation import Validation

_UNMEASURED = (
    "No error rate could be measured. That takes two authors with two separate works each, since passages of one "
    "work resemble each other for reasons besides their author."
)


@dataclass(frozen=True)
class ValidationView:
    """`methods` follow the rows of `by_method`, and `cells` those of `confusion`."""

    headline: str
    by_length: Table
    by_method: Table
    methods: tuple[Bar, ...]
    confusion: Table
    cells: tuple[str, ...]
    shares: tuple[Tick, ...]
    misfits: Table


def error_sentence(tested: CrossValidation | None) -> str:
    """The one statement of an error rate, wherever it stands."""
    if tested is None:
        return _UNMEASURED
    wrong = tested.error_rate
    unscored = f" The method could not score {counted(tested.unscored, 'other passage')}."
    halved = " With two works an author, each test learnt from only one, which overstates errors."
    return (
        f"In tests on these authors’ own works, the first choice was wrong for {wrong.count:,} of "
        f"{counted(wrong.total, 'held-out passage')} of about {roughly(tested.words)} words: an error rate of "
        f"{percent(wrong.share)} (95% interval {interval(wrong.low, wrong.high)})."
        f"{unscored * bool(tested.unscored)}{halved * tested.is_halved}"
    )


def accuracy_sentence(tested: CrossValidation | None, guess: float) -> str:
    return error_sentence(tested) + f" Guessing would be wrong for {percent(1 - guess)}." * (tested is not None)


def validation_view(result: Validation) -> ValidationView:
    lengths, methods, cells = result.by_length, result.by_method, result.confusion
    confusion = (
        names("True author", (cell.author for cell in cells)),
        names("Given to", (cell.given for cell in cells)),
        numbers("Passages", (cell.count for cell in cells), whole),
        numbers("Share", (cell.share for cell in cells), percent),
    )
    by_length = numbers("Words", (row.words for row in lengths), roughly), *_rates([row.right for row in lengths])
    by_method = names("Method", (row.method.title for row in methods)), *_rates([row.right for row in methods])
    return ValidationView(
        f"{percent(result.right.share)} right" if result.right else "Nothing could be measured",
        Table("Accuracy by length", by_length),
        Table("Each method side by side", by_method),
        tuple(_bar(row.method.title, row.right) for row in methods),
        Table("Who is mistaken for whom", confusion),
        tuple(
            f"{counted(cell.count, 'passage')} by {cell.author} ({percent(cell.share)}) given to {cell.given}"
            for cell in cells
        ),
        tuple(Tick(share, percent(share)) for share in (0, 0.5, 1)),
        _misfits(result),
    )


def _bar(label: str, right: Rate) -> Bar:
    note = f"{percent(right.share)} ({interval(right.low, right.high)})"
    return Bar(label, right.share, note, interval=(right.low, right.high))


def _rates(rates: Sequence[Rate]) -> tuple[Column, ...]:
    return (
        numbers("Right", (rate.count for rate in rates), whole),
        numbers("Passages", (rate.total for rate in rates), whole),
        numbers("Share", (rate.share for rate in rates), percent),
        numbers("95% interval from", (rate.low for rate in rates), percent),
        numbers("to", (rate.high for rate in rates), percent),
    )


def _misfits(result: Validation) -> Table:
    misfits = result.misfits
    columns = (
        names("Text", (one.title for one in misfits)),
        names("Filed under", (one.author for one in misfits), "author"),
        names("Reads like", (one.resembles for one in misfits), "author"),
        numbers("Of its passages", (one.share for one in misfits), percent),
    )
    advice = "Check who wrote these. Another genre, an editor or a co-author can have the same effect."
    return Table("Known texts that look mislabelled", columns, advice if misfits else "None was found.")
