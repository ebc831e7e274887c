"""What is said and shown of each method's opinion."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from whowrote.present import rounding
from whowrote.present.display import NOTHING, Column, Table, names, numbers
from whowrote.present.wording import listed
from whowrote.results.attribution import Candidate
from whowrote.results.opinions import Opinions

LONE_AUTHOR = "With one known author every method ranks that author first, so their agreement says nothing."


@dataclass(frozen=True)
class Remark:
    subject: str
    text: str


@dataclass(frozen=True)
class OpinionsView:
    """`silent` says why some methods have no scores, and `meanings` what each method's score is."""

    table: Table
    silent: tuple[Remark, ...]
    meanings: tuple[Remark, ...]


def summary(leaders: Sequence[str]) -> str:
    return f"A tie between {listed(leaders)}" if len(leaders) > 1 else f"Most like {leaders[0]}"


def agreement(camps: Mapping[str, Sequence[str]], *, classic_differs: bool) -> str:
    """`camps` has the titles of the methods that rank each author first."""
    aside = " A method marked “as published” names someone else; those have known biases, and no say here."
    if not camps:
        return "No method prefers one author to the others."
    if len(camps) > 1:
        sides = "; ".join(f"{author} comes first by {listed(titles)}" for author, titles in camps.items())
        return (
            f"The methods disagree: {sides}. They count different things, and part most often on short texts, "
            f"close candidates, or a text by none of them. The answer rests on the first method listed."
        ) + aside * classic_differs
    ((author, titles),) = camps.items()
    if len(titles) == 1:
        return f"Only {titles[0]} prefers an author: {author}." + aside * classic_differs
    return (
        f"The methods agree that {author} is nearest. They read the same text, so they are not independent "
        "witnesses, and someone is nearest even when no candidate wrote it."
    ) + aside * classic_differs


def opinions_view(result: Opinions) -> OpinionsView:
    heard = result.opinions
    firsts = names("Ranks first", (one.author for one in heard), "author")
    said = tuple(one.author or (one.summary if one.candidates else "Nothing to score") for one in heard)
    best, second = leading_scores([one.candidates for one in heard])
    runners_up = (one.candidates[1].author if one.author and len(one.candidates) > 1 else None for one in heard)
    columns = (
        names("Method", (one.method.title for one in heard)),
        replace(firsts, texts=said),
        best,
        names("Runner-up", runners_up, minor=True),
        second,
    )
    return OpinionsView(
        Table("What each method says", columns, "Higher is nearer. Scores compare within a row, not between rows."),
        tuple(Remark(one.method.title, one.summary) for one in heard if not one.candidates),
        tuple(
            Remark(one.method.title, f"{one.method.score_label}. {one.method.caveat or ''}".strip()) for one in heard
        ),
    )


def leading_scores(rankings: Sequence[Sequence[Candidate]]) -> tuple[Column, Column]:
    """The best and the second-best score of each ranking."""
    scores = [[one.score for one in ranking[:2]] for ranking in rankings]
    printed = [[*rounding.scores(pair), NOTHING, NOTHING] for pair in scores]

    def column(label: str, rank: int) -> Column:
        values = (pair[rank] if rank < len(pair) else None for pair in scores)
        return numbers(label, values, [texts[rank] for texts in printed], minor=rank > 0)

    return column("Score", 0), column("Their score", 1)
