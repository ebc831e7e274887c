"""A folder of submissions or accounts whose files name no clear author. Its own name is nobody's."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from typing import Literal

from whowrote.ingest.naming import filenames
from whowrote.results.attribution import Finding
from whowrote.results.documents import Document
from whowrote.study.roster import matches

LooseRole = Literal["submitted", "accounts"]


def are_loose(documents: Sequence[Document], findings: Sequence[Finding], students: Collection[str]) -> bool:
    """Whether all were put under one guessed name, which is none of the `students`."""
    authors = {document.author or "" for document in documents}
    is_guessed = any(finding.code == "assumed-author" for finding in findings)
    return is_guessed and len(authors) == 1 and not matches(authors, students)


def each_by_itself(documents: Sequence[Document], role: LooseRole) -> list[Document]:
    """A text is an account of its own, and a submission goes by the name in its file's."""
    if role == "accounts":
        return [replace(document, author=None) for document in documents]
    pattern = filenames.guess([document.title for document in documents])
    divided = (pattern.divide(document.title) if pattern else None for document in documents)
    return [replace(one, author=own[0] if own else one.title) for one, own in zip(documents, divided, strict=True)]
