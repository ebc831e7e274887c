"""The part of a questioned text that is not copied from known ones."""

from dataclasses import dataclass

from whowrote.errors import WhowroteError
from whowrote.maths.arrays import Flags
from whowrote.results.attribution import Finding
from whowrote.tasks.findings import require_words
from whowrote.text.corpus import Corpus, Text
from whowrote.text.overlap import SHORTEST_WORDS, shared_with_known, unshared, without


@dataclass(frozen=True, eq=False)
class Original:
    """A text less what it shares with known ones. `kept` says which of the whole text's tokens remain."""

    text: Text
    kept: Flags
    findings: tuple[Finding, ...]


def is_copied(text: Text, rest: Text) -> bool:
    """Whether the `rest`, which the text does not share with known ones, is too little to judge."""
    return rest.words < text.words / 2 and (rest.words < 200 or rest.words < text.words / 10)


def original(corpus: Corpus, text: Text) -> Original:
    name = text.document.name
    if len(corpus.authors) < 2:
        raise WhowroteError("one-author", "This compares known authors, so it needs two or more. Add another.")
    require_words(text)
    shared = shared_with_known(corpus, text)
    kept = unshared(text, shared)
    if not shared:
        return Original(text, kept, ())
    rest, source = without(text, shared), corpus.texts[shared[0].source].document
    where = f"{source.title} ({source.author})" + (" or other known texts" if len(shared) > 1 else "")
    if rest.words < SHORTEST_WORDS:
        message = f"{name} is copied from {where}, so nothing is left to weigh. Leave that out of the known texts."
        raise WhowroteError("copied", message)
    message = f"{text.words - rest.words:,} words of {name} also stand in {where}, and count for no author."
    return Original(rest, kept, (Finding("shared-passages", message),))
