"""Project files, to and from the page's texts."""

from collections.abc import Sequence
from dataclasses import dataclass

from whowrote.browser.files import Upload, as_page_text
from whowrote.browser.pagetext import ReadText
from whowrote.ingest import limits
from whowrote.ingest.refusals import naming
from whowrote.progress import track
from whowrote.results.documents import Document, Side
from whowrote.settings import Settings
from whowrote.storage import project
from whowrote.text.corpus import Text


@dataclass(frozen=True)
class OpenedProject:
    known: tuple[ReadText, ...]
    questioned: tuple[ReadText, ...]
    comparison: tuple[ReadText, ...]
    excluded: tuple[ReadText, ...]
    settings: Settings


def save_project(
    known: Sequence[Text],
    questioned: Sequence[Text],
    comparison: Sequence[Text],
    excluded: Sequence[Text],
    settings: Settings,
) -> bytes:
    def documents(texts: Sequence[Text]) -> tuple[Document, ...]:
        return tuple(text.document for text in texts)

    return project.save(
        project.Project(documents(known), documents(questioned), documents(comparison), documents(excluded), settings)
    )


def open_project(upload: Upload) -> OpenedProject:
    limits.Budget().spend(upload.path, size=upload.file.size)
    with naming(upload.path):
        data = upload.file.read()
    opened = project.open_project(data, upload.path)

    def held(documents: Sequence[Document], side: Side = "known") -> tuple[ReadText, ...]:
        return tuple(as_page_text(document, side, opened.settings) for document in track(documents, "Counting"))

    questioned = held(opened.questioned, "questioned")
    return OpenedProject(
        held(opened.known), questioned, held(opened.comparison), held(opened.excluded), opened.settings
    )
