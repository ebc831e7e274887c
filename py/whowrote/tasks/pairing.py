"""The two authors that a picture compares."""

from collections.abc import Sequence

from whowrote.errors import WhowroteError
from whowrote.present.refusals import same_author, unknown_author
from whowrote.study.question import Question
from whowrote.study.study import Study
from whowrote.tasks.case import decision_for


def answer_scores(study: Study, question: Question) -> dict[str, float]:
    """The authors as the answer ranks them, so that every picture opens on the same two. Without an answer, all tie."""
    try:
        decision = decision_for(study, question)
    except WhowroteError:
        return dict.fromkeys(sorted(study.corpus.authors), 0.0)
    return dict(zip(decision.authors, decision.scores.tolist(), strict=True))


def chosen_pair(authors: Sequence[str], first: str | None, second: str | None) -> list[str]:
    """The two authors to compare. Either one left out is the earliest other of `authors`, if there is one."""
    for name in (first, second):
        if name is not None and name not in authors:
            raise unknown_author(name, authors)
    if first is not None and first == second:
        raise same_author(first)
    others = (author for author in authors if author not in (first, second))
    pair = [next(others, None) if name is None else name for name in (first, second)]
    return [name for name in pair if name is not None]
