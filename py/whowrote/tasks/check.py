"""Which submissions are unlike their students' earlier work?"""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import compress

from whowrote.cache import memoized
from whowrote.decision import links
from whowrote.decision.flags import FALSE_FLAGS, flagged
from whowrote.decision.pairs import outcome_of, stated_ratio
from whowrote.present import classes as words
from whowrote.present.copying import overlaps
from whowrote.results.classes import CheckedSubmission, ClassCheck, SubmissionPair, UnmatchedName
from whowrote.results.comparison import Comparison
from whowrote.study.classroom import Classroom, Submission
from whowrote.study.question import Question
from whowrote.study.roster import likeliest
from whowrote.study.study import Study
from whowrote.tasks.findings import about_settings
from whowrote.tasks.pair_habits import with_habits
from whowrote.tasks.ratios import all_pairs, claims
from whowrote.text.corpus import Corpus, Text
from whowrote.text.levelling import Levelling
from whowrote.text.overlap import twins

_SURER_OF_ONE_HAND = 4  # than of a link, since most classes have no such pair


@dataclass(frozen=True)
class _Checked:
    result: ClassCheck
    classroom: Classroom
    levellings: dict[Submission, Levelling]


def check(study: Study) -> ClassCheck:
    """The known texts are the earlier work, and the questioned ones the submissions, under their claimed authors."""
    return _checked(study).result


def checked_student(study: Study, place: int) -> Comparison:
    """One submission beside its student's earlier work. Nothing in it names a classmate."""
    checked = _checked(study)
    row = next((row for row in checked.result.results if row.place == place), None)
    if row is None:
        raise words.no_such_submission(place)
    earlier, submission = checked.classroom.earlier, checked.classroom.submissions[place]
    levelling = checked.levellings.get(submission, Levelling())
    result = words.student_comparison(row, submission, levelling, len(earlier.authors))
    # The other submissions show the reader what the assignment does to everyone.
    others = [one.rest for one in checked.classroom.submissions if one.can_be_weighed and one.claimed != row.claimed]
    own = earlier.by_author.get(row.student or "", [])
    return with_habits(result, study.by_default_method(), own, [submission.rest], others)


def _checked(study: Study) -> _Checked:
    return memoized(_check_all, most=1)(study, study.questioned)


def _check_all(asked: Study, submitted: tuple[Text, ...]) -> _Checked:
    words.require_both_sides(asked.corpus.texts, submitted)
    classroom = Classroom.of(asked.corpus, submitted)
    study = replace(asked.by_default_method(), corpus=classroom.earlier, questioned=())
    submissions, students = classroom.submissions, classroom.earlier.authors
    if not any(one.student for one in submissions):
        raise words.nobody_matched([one.claimed for one in submissions], asked.corpus.authors)
    batch = [one for one in submissions if one.can_be_weighed]
    authors = [None if one.not_checked else students.index(one.student or "") for one in batch]
    ratios, halves = claims(study, [one.rest for one in batch], authors)
    logs = dict(zip(batch, ratios.logs.tolist(), strict=True))
    checked = [at for at, author in enumerate(authors) if author is not None]
    flags = {batch[at] for at in compress(checked, flagged(ratios.logs[checked], halves[checked]))}
    rows = [_row(place, one, logs.get(one, 0.0), is_flagged=one in flags) for place, one in enumerate(submissions)]
    rows.sort(key=lambda row: (bool(row.not_checked), logs.get(submissions[row.place], 0.0), row.claimed, row.name))
    absent = sorted(set(asked.corpus.authors) - {one.student for one in submissions})
    strangers = sorted({one.claimed for one in submissions if one.student is None})
    unmatched = tuple(UnmatchedName(name, likeliest(name, absent)) for name in strangers)
    by_chance = FALSE_FLAGS * len(checked)
    pairs = (*_sharing_passages(submissions), *_in_one_hand(study, submissions))
    findings = (*about_settings(asked), *words.findings(classroom, unmatched), *ratios.findings)
    result = ClassCheck("", "", by_chance, tuple(rows), pairs, unmatched, tuple(absent), findings)
    return _Checked(words.worded(result), classroom, {one: ratios.levelling_of(at) for at, one in enumerate(batch)})


def _row(place: int, one: Submission, log_ratio: float, *, is_flagged: bool) -> CheckedSubmission:
    ratio = None if one.not_checked else stated_ratio(log_ratio)
    outcome = (
        outcome_of(ratio, unlike=math.inf if is_flagged else 0)
        if ratio
        else "copied"
        if one.not_checked == "copied"
        else "unsure"
    )
    return CheckedSubmission(
        one.claimed,
        one.text.document.name,
        ratio,
        outcome,
        *words.row_verdict(one, outcome, ratio),
        one.not_checked,
        one.student,
        one.rest.words,
        one.earlier_words,
        one.copied_words,
        place,
    )


def _sharing_passages(submissions: Sequence[Submission]) -> Iterator[SubmissionPair]:
    by_text = {one.own: one for one in submissions if one.copied_words}
    corpus = Corpus(by_text)
    for twin in twins(corpus):
        first, second = (by_text[corpus.texts[number]] for number in (twin.first, twin.second))
        if first.claimed != second.claimed:
            source = Corpus([first.own])
            excerpts = [overlap.excerpt for overlap in overlaps(source, Question.of(source, second.own))]
            yield replace(_pair(first, second), shared_words=twin.words, excerpt="".join(excerpts))


def _in_one_hand(study: Study, submissions: Sequence[Submission]) -> Iterator[SubmissionPair]:
    """From each student's longest submission."""
    in_order = sorted(submissions, key=lambda one: (one.rest.words, one.rest.fingerprint))
    longest = {one.claimed: one for one in in_order if one.can_be_weighed}
    if len(longest) < 2:
        return
    hands = study.of(one.rest.relabelled(author=name, title=name, name=name) for name, one in longest.items())
    logs = all_pairs(hands).logs
    for pair in links.strongest_pairs(logs, 0, math.log(links.threshold(logs, _SURER_OF_ONE_HAND))):
        first, second = (longest[hands.corpus.authors[number]] for number in pair)
        ratio = stated_ratio(logs[pair], links.MOST_RATIO)
        yield replace(_pair(first, second), kind="one-hand", likelihood_ratio=ratio)


def _pair(*both: Submission) -> SubmissionPair:
    first, second = sorted(both, key=lambda one: one.claimed)
    return SubmissionPair(
        "passages", first.claimed, second.claimed, first.text.document.name, second.text.document.name
    )
