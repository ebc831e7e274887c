"""What will be analysed."""

from collections.abc import Sequence

from whowrote.progress import track
from whowrote.results.attribution import Finding
from whowrote.results.documents import Preview, Previews
from whowrote.text.corpus import Text


def previews(texts: Sequence[Text], findings: Sequence[Finding] = ()) -> Previews:
    return Previews(tuple(_preview(text) for text in track(texts, "Counting")), tuple(findings))


def _preview(text: Text) -> Preview:
    document = text.document
    return Preview(document.author, document.title, document.name, text.words, document.removed, document.text)
