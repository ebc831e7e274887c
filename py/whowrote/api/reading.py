"""See what will be analysed."""

from collections.abc import Collection, Sequence

from whowrote.api.sources import Gatherer, Sources
from whowrote.api.study import aside_findings, project_path
from whowrote.ingest.single_account import as_one_text
from whowrote.results.documents import AsideKind, Previews
from whowrote.results.layout import Layout
from whowrote.storage.project import open_project
from whowrote.tasks.asides import leaving_out
from whowrote.tasks.text import previews
from whowrote.text.corpus import Text


def text(
    sources: Sources,
    *,
    exclude: Collection[str] = (),
    leave_out: Sequence[AsideKind] = (),
    layout: Layout | None = None,
    account: str | None = None,
    clean: bool = True,
) -> Previews:
    """Each text after reading and clean-up, with its author, its word count and what was removed from it."""
    if path := project_path(sources):
        saved = open_project(path.read_bytes(), path.name)
        sources = [document for document, filing in saved.texts if filing.is_used]
        clean = clean and saved.settings.cleans
    gatherer = Gatherer(clean=clean, layout=layout)
    documents = gatherer.documents(sources, "known", exclude)
    texts = list(map(Text, documents if account is None else [as_one_text(documents, account)]))
    if leave_out:
        return previews(leaving_out(texts, leave_out, clean=clean), gatherer.findings)
    return previews(texts, gatherer.findings + aside_findings(texts))
