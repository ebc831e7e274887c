"""One account of a chat or table, or any one author, as the questioned text."""

import re
from collections.abc import Sequence

from whowrote.errors import WhowroteError
from whowrote.ingest.naming import folded
from whowrote.ingest.omissions import kept_source
from whowrote.ingest.refusals import quoted
from whowrote.results.documents import Document


def is_by(document: Document, account: str) -> bool:
    return document.author is not None and folded(document.author) == folded(account.strip())


def as_one_text(documents: Sequence[Document], account: str) -> Document:
    """All of an author's texts as a single questioned one, in the order of the dates and numbers in their titles."""
    own = [document for document in documents if is_by(document, account)]
    if not own:
        authors = quoted(sorted(document.author or "" for document in documents))
        remedy = f"Choose among {authors}." if authors else "These texts have no authors."
        raise WhowroteError("no-account", f"There is no account “{account}”. {remedy}")
    own.sort(key=lambda document: [int(number) for number in re.findall(r"\d{1,9}", document.title)])
    name = own[0].author or account
    text, source = "\n\n".join(document.text for document in own), "\n\n".join(map(kept_source, own))
    removed = tuple(dict.fromkeys(removal for document in own for removal in document.removed))
    return Document(name, name, name, text, source, removed, side="questioned")
