"""Tasks that turn files into the page's texts."""

import os
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from whowrote.browser.pagetext import ReadText
from whowrote.browser.text_store import TEXT_STORE
from whowrote.ingest.files import read_files
from whowrote.ingest.single_account import as_one_text, is_by
from whowrote.ingest.unpacking import Unread
from whowrote.results.attribution import Finding
from whowrote.results.documents import Document, Side
from whowrote.results.layout import Guess, Layout
from whowrote.settings import Settings
from whowrote.study.loose_files import LooseRole, are_loose, each_by_itself
from whowrote.text.corpus import Text, count


@dataclass(frozen=True)
class Upload:
    path: str
    file: Unread


@dataclass(frozen=True)
class ReadTexts:
    texts: tuple[ReadText, ...]
    skipped: tuple[Finding, ...]
    guess: Guess
    authors: tuple[str, ...]


def read(
    files: Sequence[Upload],
    side: Side,
    settings: Settings,
    layout: Layout | None = None,
    account: str | None = None,
    role: LooseRole | None = None,
    students: Sequence[str] = (),
) -> ReadTexts:
    """`side` is where the files were dropped; a folder such as `secondary_set` overrules it.

    `account` is an author whose texts are joined and questioned. The others' are kept if they are known texts.
    `role` is given for files that are not all one person's, and `students` are those who have earlier work.
    """
    reading = read_files(((u.path, u.file) for u in files), clean=settings.cleans, layout=layout, side=side)
    documents, guess = list(reading.documents), reading.guess
    if role and are_loose(documents, guess.assumed, students):
        documents, guess = each_by_itself(documents, role), replace(guess, assumed=())
    authors = tuple(sorted({document.author for document in documents if document.author}))
    if account in authors:
        others = [document for document in documents if side == "known" and not is_by(document, account)]
        documents = [as_one_text(documents, account), *others]
    texts = tuple(as_page_text(text, text.document.side or side, settings) for text in counted(documents))
    return ReadTexts(texts, reading.skipped, guess, authors)


def counted(documents: Iterable[Document]) -> list[Text]:
    texts = list(map(Text, documents))
    count(texts, "Counting")
    return texts


def as_page_text(text: Text, side: Side, settings: Settings) -> ReadText:
    """Hold a new text, so that the page need not send it back."""
    identifier, document = os.urandom(12).hex(), text.document
    TEXT_STORE.adopt(identifier, text, settings)
    names = (document.author, document.title, document.name)
    return ReadText(identifier, *names, document.source, text.words, side, document.removed)
