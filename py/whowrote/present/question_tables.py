"""Comparisons, classes and linked accounts as rows for a spreadsheet."""

from whowrote.present.spreadsheets import Rows, as_csv
from whowrote.results.accounts import Linkage
from whowrote.results.classes import CheckedSubmission, ClassCheck
from whowrote.results.comparison import Comparison


def comparison_rows(result: Comparison) -> Rows:
    header = ("first", "second", "first words", "second words", "outcome", "likelihood ratio", "answer", "sentence")
    sides = (result.first, result.second, result.first_words, result.second_words)
    return header, [(*sides, result.outcome, result.likelihood_ratio, result.headline, result.sentence)]


def class_rows(result: ClassCheck) -> Rows:
    """A row for each submission."""

    def partners(row: CheckedSubmission, kind: str) -> str | None:
        others = (
            other
            for pair in result.pairs
            for own, other in (
                ((pair.first, pair.first_name), pair.second),
                ((pair.second, pair.second_name), pair.first),
            )
            if pair.kind == kind and own == (row.claimed, row.name)
        )
        return "; ".join(others) or None

    header = (
        *("claimed", "submission", "outcome", "likelihood ratio", "words", "earlier words", "copied words"),
        *("shares passages with", "like one hand with", "answer", "sentence"),
    )
    return header, [
        (
            *(row.claimed, row.name, row.outcome, row.likelihood_ratio, row.words, row.earlier_words, row.copied_words),
            *(partners(row, "passages"), partners(row, "one-hand"), row.headline, row.sentence),
        )
        for row in result.results
    ]


def linkage_rows(result: Linkage) -> Rows:
    """A row for each listed pair. Only a linked one has a group."""
    groups = {name: number for number, group in enumerate(result.groups, 1) for name in group}
    return ("first", "second", "likelihood ratio", "group", "lowered for a shared subject"), [
        (
            *(pair.first, pair.second, pair.likelihood_ratio),
            *(groups[pair.first] if pair.is_linked else None, "yes" if pair.shares_subject else "no"),
        )
        for pair in result.pairs
    ]


comparison_csv = as_csv(comparison_rows)
class_csv = as_csv(class_rows)
linkage_csv = as_csv(linkage_rows)
