"""A string as a document."""

from whowrote.ingest import cleanup
from whowrote.results.documents import Document


def read_text(
    source: str, *, author: str | None = None, title: str = "Pasted text", name: str | None = None, clean: bool = True
) -> Document:
    """A string as a document. The `source` of a document read from a file gives that document's `text` again."""
    text, removed = cleanup.clean(source) if clean else (cleanup.untouched(source), ())
    return Document(author, title, name or title, text, source, removed)
