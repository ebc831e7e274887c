"""What is said about a question's copied passages."""

from whowrote.present.wording import counted, listed, whose
from whowrote.results.attribution import Finding, Overlap
from whowrote.study.question import Question
from whowrote.text.corpus import Corpus, Text
from whowrote.text.overlap import Shared

_MOST_OVERLAPS = 5
_EXCERPT_CHARACTERS = 300


def overlaps(corpus: Corpus, question: Question) -> tuple[Overlap, ...]:
    return tuple(_overlap(corpus, question.text, shared) for shared in question.copied[:_MOST_OVERLAPS])


def copied_sentence(corpus: Corpus, question: Question) -> str:
    """For a text of which too little is original."""
    sources = listed([whose(overlap.title, overlap.author) for overlap in overlaps(corpus, question)])
    return (
        f"{question.copied_words:,} of its {counted(question.text.words, 'word')} stand word for word in {sources}, "
        "and too few remain to judge the style."
    )


def nothing_to_weigh(corpus: Corpus, question: Question) -> str:
    return (
        f"{question.name} is copied: {copied_sentence(corpus, question)} "
        "To test its style, remove that text from the known ones."
    )


def copying_findings(corpus: Corpus, question: Question) -> tuple[Finding, ...]:
    if not question.copied:
        return ()
    source = corpus.texts[question.copied[0].source].document
    where = whose(source.title, source.author) + (" or other known texts" if len(question.copied) > 1 else "")
    message = f"{question.copied_words:,} words of {question.name} also stand in {where}, and count for no author."
    return (Finding("shared-passages", message),)


def _overlap(corpus: Corpus, text: Text, shared: Shared) -> Overlap:
    source, excerpt = corpus.texts[shared.source].document, shared.longest(text)
    if len(excerpt) > _EXCERPT_CHARACTERS:
        excerpt = excerpt[:_EXCERPT_CHARACTERS] + "…"
    return Overlap(source.author or "", source.title, shared.words, min(shared.words / text.words, 1.0), excerpt)
