"""Tasks about the page's texts themselves."""

from collections.abc import Sequence

from whowrote.browser.holdings import HOLDINGS
from whowrote.features.corpus import Text
from whowrote.progress import track
from whowrote.results.documents import Preview
from whowrote.tasks.text import previews


def count(texts: Sequence[Text]) -> list[int]:
    return [text.words for text in track(texts, "Counting")]


def preview(text: Text) -> Preview:
    return previews([text]).documents[0]


def drop(ids: Sequence[str]) -> None:
    HOLDINGS.drop(ids)
