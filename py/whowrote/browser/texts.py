"""Tasks about the page's texts themselves."""

from collections.abc import Sequence

from whowrote.browser.text_store import TEXT_STORE
from whowrote.results.documents import Preview
from whowrote.tasks.text import previews
from whowrote.text import corpus
from whowrote.text.corpus import Text


def count(texts: Sequence[Text]) -> list[int]:
    corpus.count(texts, "Counting")
    return [text.words for text in texts]


def preview(text: Text) -> Preview:
    return previews([text]).documents[0]


def drop(ids: Sequence[str]) -> None:
    TEXT_STORE.drop(ids)
