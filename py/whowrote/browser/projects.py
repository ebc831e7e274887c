"""Project files, to and from the page's texts."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from whowrote.browser.files import Upload, as_page_text, counted
from whowrote.browser.pagetext import ReadText
from whowrote.ingest import limits
from whowrote.ingest.omissions import reader_notes
from whowrote.ingest.refusals import naming
from whowrote.results.documents import Removal
from whowrote.settings import Settings
from whowrote.storage import project
from whowrote.storage.project import Filing, Project, QuestionName
from whowrote.text.corpus import Text


@dataclass(frozen=True)
class TextToSave:
    """`removed` is the notes of the text's reader, which only the page is sure to have kept."""

    text: Text
    removed: tuple[Removal, ...]
    filing: Filing


@dataclass(frozen=True)
class OpenedText:
    text: ReadText
    filing: Filing


@dataclass(frozen=True)
class OpenedProject:
    texts: tuple[OpenedText, ...]
    question: QuestionName
    settings: Settings


def save_project(texts: Sequence[TextToSave], question: QuestionName, settings: Settings) -> bytes:
    filed = tuple((replace(one.text.document, removed=one.removed), one.filing) for one in texts)
    return project.save(Project(filed, question, settings))


def open_project(upload: Upload) -> OpenedProject:
    limits.Budget().spend(upload.path, size=upload.file.size)
    with naming(upload.path):
        data = upload.file.read()
    opened = project.open_project(data, upload.path)

    def held(text: Text) -> ReadText:
        read = as_page_text(text, "known", opened.settings)
        return replace(read, side=None, removed=reader_notes(text.document), omissions=text.document.omissions)

    read = map(held, counted(document for document, _ in opened.texts))
    texts = tuple(map(OpenedText, read, (filing for _, filing in opened.texts), strict=True))
    return OpenedProject(texts, opened.question, opened.settings)
