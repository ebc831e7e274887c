"""Tasks that turn files into the page's texts."""

import os
from collections.abc import Sequence
from dataclasses import dataclass

from whowrote.browser.pagetext import ReadText
from whowrote.browser.text_store import TEXT_STORE
from whowrote.ingest.reading import read_files
from whowrote.ingest.unpacking import Unread
from whowrote.progress import track
from whowrote.results.attribution import Finding
from whowrote.results.documents import Document, Side
from whowrote.settings import Settings
from whowrote.text.corpus import Text


@dataclass(frozen=True)
class Upload:
    path: str
    file: Unread


@dataclass(frozen=True)
class ReadTexts:
    texts: tuple[ReadText, ...]
    skipped: tuple[Finding, ...]


def read(files: Sequence[Upload], side: Side, settings: Settings) -> ReadTexts:
    """`side` is where the files were dropped; a folder such as `secondary_set` overrules it."""
    reading = read_files(((upload.path, upload.file) for upload in files), clean=settings.cleans)
    documents = track(reading.documents, "Counting")
    texts = tuple(as_page_text(document, document.side or side, settings) for document in documents)
    return ReadTexts(texts, reading.skipped)


def as_page_text(document: Document, side: Side, settings: Settings) -> ReadText:
    """Count a new text, and hold it so that the page need not send it back."""
    identifier, text = os.urandom(12).hex(), Text(document)
    TEXT_STORE.adopt(identifier, text, settings)
    names = (document.author, document.title, document.name)
    return ReadText(identifier, *names, document.source, text.words, side, document.removed)
