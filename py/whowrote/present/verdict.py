"""The words for a decision."""

from collections.abc import Iterator
from typing import NamedTuple

from whowrote.decision.outcome import LEAST_WORDS, Decision
from whowrote.present.copying import copied_sentence, overlaps
from whowrote.present.ratio import support, times
from whowrote.present.rounding import chance
from whowrote.present.wording import SOMEONE_ELSE, counted, listed, whose
from whowrote.results.attribution import MethodInfo
from whowrote.study.question import Question
from whowrote.text.corpus import Corpus

_LONG_ENOUGH = 2500
_AMPLE_KNOWN = 10_000
UNSURE = "Can’t tell"
_KINDS = {"fiction": "older novels", "posts": "forum posts", "notes": "technical notes"}
REFERENCE_ADVICE = "Texts of this kind by five or more other people, as reference authors, would sharpen it."
_NONE_ADVICE = (
    "Another genre, period or editor can have the same effect. Add known texts of this kind, or other candidates.",
)


class Verdict(NamedTuple):
    """The `lead` has the one figure that matters, if any. The `details` are shown a step down."""

    headline: str
    lead: str
    advice: tuple[str, ...] = ()
    details: tuple[str, ...] = ()


def verdict(decision: Decision, corpus: Corpus, question: Question, method: MethodInfo) -> Verdict:
    best = decision.authors[0]
    leaning = f"{UNSURE}: leans to {best}" if len(decision.authors) > 1 else UNSURE
    advice = tuple(_advice(decision, corpus))
    match decision.reason:
        case "copied":
            source = overlaps(corpus, question)[0]
            headline = f"Copied from {whose(source.title, source.author)}"
            remedy = "To test its style, remove that text from the known ones."
            return Verdict(
                headline, copied_sentence(corpus, question), (remedy,), ("That does not say who copied whom.",)
            )
        case "no-rival":
            sentence = f"{method.title} only ranks authors, and {best} has no rival here."
            return Verdict(UNSURE, sentence, ("Add another author, or use the default method.",))
        case "foreign":
            sentence = "The text seems to be in another language than the known texts, so its scores mean little."
            return Verdict(UNSURE, sentence, ("Give known texts in its language.",))
        case "tie":
            remedy = "Give each author texts of their own, with words that this text has too."
            sentence = f"It is a tie between {listed(decision.authors[: decision.tied])}."
            return Verdict(f"{UNSURE}: a tie", sentence, (remedy,))
        case "short-text":
            sentence = f"Fewer than {LEAST_WORDS} words show too little of a writer’s habits to name anyone."
            return Verdict(leaning, sentence, ("Give a longer text.",))
        case "no-comparison":
            return _nothing_to_compare(decision)
        case "little-known":
            known = counted(decision.known_words[0], "known word")
            sentence = f"The text is nearest to {best}, but {known} show too little of a writer’s habits."
            return Verdict(leaning, sentence, advice)
        case "another-genre":
            sentence = (
                f"The text is nearest to {best}, but it has a marked manner that their known texts lack. "
                "It is probably of another kind, and then nearness says little."
            )
            return Verdict(leaning, sentence, ("Give known texts of its kind.",))
        case "ranked":
            sentence = f"By {method.title}, this text is most like {best}."
            detail = "The method names the nearest author even when none of them wrote it, and gives no probability."
            return Verdict(f"Most like {best}", sentence, (method.caveat,) if method.caveat else (), (detail,))
        case "likelihood-ratio":
            return _one_author(decision, advice)
        case "probability":
            return _among_several(decision, leaning, advice)


def _nothing_to_compare(decision: Decision) -> Verdict:
    sentence = (
        f"With one candidate, the question is whether {decision.authors[0]} fits better than others would, "
        "and the built-in writers could not be fetched."
    )
    return Verdict(f"{UNSURE} without texts to compare", sentence, (REFERENCE_ADVICE, "Or go online and ask again."))


def _one_author(decision: Decision, advice: tuple[str, ...]) -> Verdict:
    author, ratio = decision.authors[0], decision.likelihood_ratio
    assert ratio is not None
    sides = (author, SOMEONE_ELSE) if ratio >= 1 else (SOMEONE_ELSE, author)
    sentence = (
        f"This style is about {times(ratio)} times as likely if {sides[0]} wrote the text as if "
        f"{sides[1]} did: {support(ratio, author, SOMEONE_ELSE)}."
    )
    details = tuple(compared_with(decision))
    if decision.outcome == "author":
        return Verdict(f"Like {author}", sentence, (), details)
    if decision.outcome == "none":
        return Verdict(f"Unlike {author}", sentence, _NONE_ADVICE, details)
    return Verdict(UNSURE, sentence, advice + (() if decision.references else (REFERENCE_ADVICE,)), details)


def compared_with(decision: Decision) -> Iterator[str]:
    if decision.lacks_rivals:
        yield f"Nobody else here writes {decision.authors[0]}’s kind of text, so the others were no fair comparison."
    if decision.references:
        yield f"It was compared with your {counted(decision.references, 'reference author')}."
    elif decision.kinds:
        kinds = listed([_KINDS.get(kind, kind) for kind in decision.kinds])
        nearest = "kind" if len(decision.kinds) == 1 else "kinds"
        yield f"It was compared with our writers of {kinds}, the nearest {nearest} that we have."
    else:
        yield "We have no writers in this language, so it was held only against the known texts, which says less."


def _among_several(decision: Decision, leaning: str, advice: tuple[str, ...]) -> Verdict:
    assert decision.shares is not None and decision.chances is not None
    best = decision.authors[0]
    if decision.outcome == "none":
        sentence = f"The text is less like these authors than their own works would be. {best} is the nearest."
        return Verdict("None of these", sentence, _NONE_ADVICE)
    lead = f"The chance that {best} wrote it is {chance(decision.chances[0])}"
    detail = (
        f"That allows for a writer who is not among the {len(decision.authors):,} candidates. "
        f"If it must be one of them, the chance is {chance(decision.shares[0])}."
    )
    if decision.outcome == "author":
        return Verdict(f"Most like {best}", f"{lead}.", (), (detail,))
    return Verdict(leaning, f"{lead}, which is too little to name anyone.", advice, (detail,))


def _advice(decision: Decision, corpus: Corpus) -> Iterator[str]:
    if (words := decision.words) < _LONG_ENOUGH:
        yield f"A longer text would help: this one has {words:,} words, and answers firm up near {_LONG_ENOUGH:,}."
    nearest = zip(decision.authors[:2], decision.known_words, strict=False)
    if thin := [author for author, known in nearest if len(corpus.by_author[author]) < 4 or known < _AMPLE_KNOWN]:
        yield f"More works by {listed(thin)} would help, on other subjects and of the same kind as this text."
    else:
        yield "Known texts closer to this one in kind and date would help. If two people wrote it, try it in parts."
