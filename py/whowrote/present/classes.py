"""What is said and shown of a class's submissions."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from textwrap import shorten

from whowrote.decision.flags import FALSE_FLAGS, SMALL_CLASS
from whowrote.decision.pairs import UNLIKE
from whowrote.errors import WhowroteError
from whowrote.present.comparison import NOT_MACHINES, ComparisonView, comparison_view
from whowrote.present.display import Table, names, numbers
from whowrote.present.levelling import levelled_pair
from whowrote.present.ratio import odds, ratio_scale, strength, support, times
from whowrote.present.rounding import roughly, whole
from whowrote.present.wording import SOMEONE_ELSE, counted, listed
from whowrote.results.attribution import Finding, Outcome
from whowrote.results.classes import CheckedSubmission, ClassCheck, SubmissionPair, UnmatchedName
from whowrote.results.comparison import Comparison
from whowrote.study.amounts import EARLIER, SUBMISSION
from whowrote.study.classroom import Classroom, Submission
from whowrote.text.corpus import Text
from whowrote.text.levelling import Levelling

CAUTIONS = (
    "A flag is a reason for a conversation, and never a finding of misconduct.",
    "Writing changes with teaching, help and tools, and with the kind of task.",
    NOT_MACHINES,
)
_STUDENT = "the student"
_HEADLINES: dict[Outcome, str] = {
    "author": "Like their earlier work",
    "none": "Unlike their earlier work",
    "unsure": "Can’t tell",
    "copied": "Mostly shared wording",
}


@dataclass(frozen=True)
class ClassView:
    """The tables' rows follow the results, the pairs of each kind, and the unmatched names."""

    table: Table
    passages: Table
    one_hand: Table
    unmatched: Table
    cautions: tuple[str, ...]


def class_view(result: ClassCheck) -> ClassView:
    passages, one_hand = ([pair for pair in result.pairs if pair.kind == kind] for kind in ("passages", "one-hand"))
    unmatched = (
        names("Name on the submission", (one.name for one in result.unmatched)),
        names("Perhaps", (one.suggestion for one in result.unmatched)),
    )
    return ClassView(
        _submissions_table(result.results),
        _passages_table(passages),
        _one_hand_table(one_hand),
        Table("Names with no earlier work", unmatched),
        CAUTIONS,
    )


def student_view(result: Comparison) -> ComparisonView:
    ratio = result.likelihood_ratio
    scale = None if ratio is None else ratio_scale(ratio, _STUDENT, SOMEONE_ELSE)
    return replace(comparison_view(result), scale=scale, cautions=CAUTIONS)


def worded(result: ClassCheck) -> ClassCheck:
    result = replace(result, findings=(*result.findings, *_absent(result)))
    checked = sum(row.not_checked is None for row in result.results)
    flagged = sum(row.outcome == "none" for row in result.results)
    if not checked:
        sentence = "Each row says why, and what would help."
        return replace(result, headline="No submission could be checked", sentence=sentence)
    headline = f"{flagged or 'None'} of {counted(checked, 'submission')} {'are' if flagged > 1 else 'is'} unlike"
    by_chance = result.flags_by_chance
    expected = (
        f"up to about {counted(round(by_chance), 'flag')} in a class of this size"
        if by_chance >= 0.75
        else f"up to one flag in every {roughly(round(1 / by_chance))} classes of this size"
        if by_chance < 0.67
        else "up to two flags in every three classes of this size"
    )
    sentence = f"{_unflagged(result.results)}{_false_flags()}, so expect {expected} by chance alone."
    return replace(result, headline=f"{headline} the student’s earlier work", sentence=sentence)


def _absent(result: ClassCheck) -> Iterator[Finding]:
    """Where most have handed in nothing, the user has chosen whom to check."""
    absent = sorted(set(result.without_submission) - {one.suggestion for one in result.unmatched})
    if 0 < len(absent) < len(result.results):
        message = f"There is no submission by {listed(absent, most=10)}. If there should be, check that it was read."
        yield Finding("no-submission", message)


def _unflagged(rows: Sequence[CheckedSubmission]) -> str:
    """Without these counts, a class with no flag would read as cleared."""
    counts = Counter("not checked" if row.not_checked else row.outcome for row in rows)
    alike, undecided, unchecked = counts["author"], counts["unsure"], counts["not checked"]
    parts = [f"{alike:,} {'is' if alike == 1 else 'are'} like it"] * (alike > 0)
    parts += [f"{undecided:,} can’t be told either way"] * (undecided > 0)
    parts += [f"{unchecked:,} more {'was' if unchecked == 1 else 'were'} not checked"] * (unchecked > 0)
    return f"{listed(parts)}. " if parts else ""


def row_verdict(one: Submission, outcome: Outcome, ratio: float | None) -> tuple[str, str]:
    """A headline and a sentence, which name no classmate."""
    if ratio is None:
        return _HEADLINES[outcome] if outcome == "copied" else "Not checked", _why_not(one)
    sides = (_STUDENT, SOMEONE_ELSE) if ratio >= 1 else (SOMEONE_ELSE, _STUDENT)
    sentence = (
        f"Its style is about {times(ratio)} times likelier from {sides[0]} than from {sides[1]}: "
        f"{support(ratio, _STUDENT, SOMEONE_ELSE)}."
        if times(ratio) != "1"
        else f"Its style is as likely from {_STUDENT} as from {SOMEONE_ELSE}."
    )
    if outcome == "unsure":
        uneven = " It is not flagged, since half of it is less unlike, as when a part is quoted."
        sentence += uneven if ratio <= UNLIKE else " That is too little to go on."
    return _HEADLINES[outcome], sentence


def student_comparison(row: CheckedSubmission, one: Submission, levelling: Levelling, students: int) -> Comparison:
    others = f"The earlier work of {counted(students - 1, 'classmate')} showed what is usual. " * (students > 1)
    advice = (f"{others}{_false_flags()} all the same.",) if row.likelihood_ratio else ()
    findings = [*levelled_pair(levelling)] if row.likelihood_ratio else []
    if set_words := one.text.words - one.own.words:
        message = f"{counted(set_words, 'word')} of the assignment’s own wording were left out."
        findings.append(Finding("assignment-wording", message))
    if one.copied_words and row.outcome != "copied":
        findings.append(Finding("shared-passages", f"{_copied(one)} They were left out. They may be quotations."))
    return Comparison(
        "Earlier work",
        "Submission",
        row.earlier_words,
        row.words,
        row.outcome,
        row.likelihood_ratio,
        row.headline,
        row.sentence,
        advice,
        findings=tuple(findings),
    )


def findings(classroom: Classroom, unmatched: Sequence[UnmatchedName]) -> Iterator[Finding]:
    if unmatched:
        told = [one.name + f" (perhaps {one.suggestion})" * bool(one.suggestion) for one in unmatched]
        remedy = "Give the two the same name, or add the earlier work."
        yield Finding("unmatched", f"No earlier work has the name {listed(told, most=10)}. {remedy}")
    if classroom.wording:
        yield Finding(
            "assignment-wording",
            "Wording that many students have was taken for the assignment’s own, and left out, such as "
            f"“{shorten(classroom.wording, 200, placeholder='…')}”. If it is not, look at who has it.",
        )
    if len(classroom.earlier.authors) < SMALL_CLASS:
        yield Finding(
            "small-class",
            f"With {counted(len(classroom.earlier.authors), 'student')}, little is known of what is usual in this "
            "class, and fewer submissions can be told either way. Add the earlier work of more.",
        )


def require_both_sides(earlier: Sequence[Text], submitted: Sequence[Text]) -> None:
    if not any(text.words and text.document.author for text in earlier):
        remedy = f"Add {EARLIER.least} words or more by each student, under their name."
        raise WhowroteError("no-earlier-work", f"There is no earlier work to check the submissions against. {remedy}")
    if not submitted:
        raise WhowroteError("no-submissions", "There are no submissions to check. Add each under its student’s name.")


def nobody_matched(claimed: Sequence[str], students: Sequence[str]) -> WhowroteError:
    submitted, known = (listed([f"“{name}”" for name in sorted(set(own))], most=2) for own in (claimed, students))
    return WhowroteError(
        "no-match",
        f"No submission has a name that the earlier work has: the submissions are under {submitted}, and the earlier "
        f"work under {known}. Give each student the same name in both.",
    )


def no_such_submission(wanted: object) -> WhowroteError:
    return WhowroteError("no-such-submission", f"There is no submission “{wanted}”. Choose one from the results.")


def several_submissions(student: str, files: Sequence[str]) -> WhowroteError:
    return WhowroteError("several-submissions", f"{student} has {listed(sorted(files))}. Name one of these instead.")


def _false_flags() -> str:
    return f"In tests, up to {round(100 * FALSE_FLAGS)} honest submissions in 100 are flagged"


def _copied(one: Submission) -> str:
    authors = {text.document.author for text in one.sources}
    where = ["the student’s own earlier work"] * (one.student in authors)
    where += ["another student’s earlier work"] * bool(authors - {one.student})
    where += ["another submission"] * one.shares_with_submissions
    return f"{one.copied_words:,} of its {counted(one.text.words, 'word')} also stand in {listed(where)}."


def _why_not(one: Submission) -> str:
    match one.not_checked:
        case "copied":
            return f"{_copied(one)} Too few remain to judge the style, and that does not say who copied whom."
        case "no-earlier-work":
            return "No earlier work has this name. Correct the name, or add the student’s earlier work."
        case "little-earlier-work":
            return f"The earlier work has {counted(one.earlier_words, 'word')}, and it takes {EARLIER.least}. Add more."
        case "foreign":
            return "It, or the student’s earlier work, seems to be in another language than the class’s. Keep to one."
    own = " of its own" * (one.rest.words < one.text.words)
    return f"It has {counted(one.rest.words, 'word')}{own}, and it takes {SUBMISSION.least}. Check a longer piece."


def _submissions_table(rows: Sequence[CheckedSubmission]) -> Table:
    ratios = [row.likelihood_ratio for row in rows]
    reasons = (row.sentence if row.not_checked else _note(row) for row in rows)
    columns = (
        names("Student", (row.student or row.claimed for row in rows)),
        names("Answer", (row.headline for row in rows), notes=reasons),
        numbers("Likelihood ratio", ratios, odds, notes=(strength(ratio) if ratio else "" for ratio in ratios)),
        numbers("Words", (row.words for row in rows), whole, minor=True),
        numbers("Earlier words", (row.earlier_words for row in rows), whole, minor=True),
        names("Submission", (row.name for row in rows), minor=True),
    )
    return Table("Submissions", columns, "A ratio is of the student against someone else like the classmates.")


def _note(row: CheckedSubmission) -> str:
    if row.outcome == "unsure" and (row.likelihood_ratio or 1) <= UNLIKE:
        return "Half of it is less unlike"
    return f"Without {counted(row.copied_words, 'word')} that another text has too" * (row.copied_words > 0)


def _passages_table(pairs: Sequence[SubmissionPair]) -> Table:
    columns = (
        names("One", (pair.first for pair in pairs)),
        names("The other", (pair.second for pair in pairs)),
        numbers("Shared words", (pair.shared_words for pair in pairs), whole),
        names(
            "Such as", (shorten(pair.excerpt, 120, placeholder="…") or pair.excerpt[:60] for pair in pairs), minor=True
        ),
    )
    note = "Both may quote one source, and this does not say who had it first."
    return Table("Submissions that share passages", columns, note if pairs else "No two share passages.")


def _one_hand_table(pairs: Sequence[SubmissionPair]) -> Table:
    columns = (
        names("One", (pair.first for pair in pairs)),
        names("The other", (pair.second for pair in pairs)),
        numbers("Likelihood ratio", (pair.likelihood_ratio for pair in pairs), odds),
    )
    note = "Students who work together, or use the same tool, can write alike too."
    return Table("Submissions that look like one hand", columns, note if pairs else "No two look like one hand.")
