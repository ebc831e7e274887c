"""A class's earlier work and submissions, matched by student, with all that is not a student's own wording cut out."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from whowrote.results.classes import NotChecked
from whowrote.study.amounts import EARLIER, SUBMISSION
from whowrote.study.question import Question
from whowrote.study.roster import matches
from whowrote.text.corpus import Corpus, Text
from whowrote.text.languages import foreign
from whowrote.text.overlap import without
from whowrote.text.recurring import Recurring

_SET_SHARE, _FEWEST, _MOST = 0.2, 3, 10
"""Wording was set by the teacher if this share of the students have it. Fewer may have copied from each other."""


@dataclass(frozen=True, eq=False)
class Submission:
    """`own` is the text without the assignment's wording, and `rest` that without what any other text has too.

    `sources` are the earlier works that it shares passages with.
    """

    text: Text
    claimed: str
    student: str | None
    earlier_words: int
    own: Text
    rest: Text
    sources: tuple[Text, ...] = ()
    shares_with_submissions: bool = False
    fault: NotChecked | None = None

    @property
    def copied_words(self) -> int:
        return self.own.words - self.rest.words

    @property
    def can_be_weighed(self) -> bool:
        return self.fault is None

    @property
    def not_checked(self) -> NotChecked | None:
        if self.fault != "copied" and self.earlier_words < EARLIER.least:
            return "little-earlier-work" if self.student else "no-earlier-work"
        return self.fault


@dataclass(frozen=True, eq=False)
class Classroom:
    """`wording` is the longest passage of the assignment's, if the submissions have any."""

    earlier: Corpus
    submissions: tuple[Submission, ...]
    wording: str

    @classmethod
    def of(cls, earlier: Corpus, submitted: Sequence[Text]) -> Classroom:
        claimed = [text.document.author or text.document.name for text in submitted]
        students = matches(claimed, set(earlier.authors))
        works = (text for text in earlier.texts if text.document.author)
        everyone = _by_name([(students.get(name, name), text) for name, text in zip(claimed, submitted, strict=True)])
        for text in works:
            everyone[text.document.author or ""].append(text)
        wording = Recurring(list(everyone.values()), min(max(round(_SET_SHARE * len(everyone)), _FEWEST), _MOST))
        set_passages = [wording.passages(text) for text in submitted]
        own = list(map(without, submitted, set_passages, strict=True))
        cut = (without(text, wording.passages(text)) for text in earlier.texts if text.document.author)
        corpus = Corpus((text for text in cut if text.words), earlier.comparison)
        copied = Recurring(list(_by_name(zip(claimed, own, strict=True)).values()), 2)
        submissions = (
            _submission(Submission(text, name, students.get(name), 0, rest, rest), corpus, copied)
            for text, name, rest in zip(submitted, claimed, own, strict=True)
        )
        excerpts = (one.longest(text) for text, found in zip(submitted, set_passages, strict=True) for one in found)
        return cls(corpus, tuple(submissions), max(sorted(excerpts), key=len, default=""))


def _by_name(named: Iterable[tuple[str, Text]]) -> defaultdict[str, list[Text]]:
    texts = defaultdict(list)
    for name, text in named:
        texts[name].append(text)
    return texts


def _submission(whole: Submission, earlier: Corpus, copied: Recurring) -> Submission:
    works = {text.fingerprint: text for text in earlier.by_author.get(whole.student or "", [])}
    whole = replace(whole, earlier_words=sum(text.words for text in works.values()))
    if not whole.own.words or not earlier.texts:
        return replace(whole, fault="short")
    question = Question.of(earlier, whole.own)
    rest = without(question.original, copied.passages(question.original))
    faults: dict[NotChecked, bool] = {
        "copied": replace(question, original=rest).is_copied,
        "short": rest.words < SUBMISSION.least,
        "foreign": foreign(rest, earlier) or (bool(works) and all(foreign(work, earlier) for work in works.values())),
    }
    sources = tuple(earlier.texts[shared.source] for shared in question.copied)
    fault = next((one for one in faults if faults[one]), None)
    return replace(
        whole, rest=rest, sources=sources, shares_with_submissions=rest is not question.original, fault=fault
    )
