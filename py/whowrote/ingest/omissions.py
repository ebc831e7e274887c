"""Leaving asides out of a text. It is a switch: the document's source stays whole."""

from collections.abc import Sequence
from dataclasses import replace

from whowrote.ingest import asides
from whowrote.ingest.asides import Span
from whowrote.ingest.cleanup import with_plain_newlines
from whowrote.ingest.gutenberg import without_boilerplate
from whowrote.ingest.reading import read_text
from whowrote.results.documents import AsideKind, Document, Omission, Removal

TITLES: dict[AsideKind, str] = {
    "quotations": "Quoted passages",
    "bibliographies": "Bibliographies",
    "recurring": "Lines that recur across texts",
}


def searchable(source: str) -> str:
    """The form of a source in which asides are looked for."""
    return without_boilerplate(with_plain_newlines(source))


def proposed(sources: Sequence[str], kind: AsideKind) -> list[Omission]:
    """For each searchable source, the omission that takes this kind of aside out of it."""
    if kind == "recurring":
        return [Omission(kind, lines) for lines, _ in asides.recurring(sources)]
    return [Omission(kind)] * len(sources)


def located(sources: Sequence[str], kind: AsideKind) -> list[tuple[Omission, list[Span]]]:
    """The proposed omissions, each with its spans."""
    if kind == "recurring":
        return [(Omission(kind, lines), found) for lines, found in asides.recurring(sources)]
    return [(Omission(kind), spans(source, Omission(kind))) for source in sources]


def spans(source: str, omission: Omission) -> list[Span]:
    if omission.kind == "recurring":
        return asides.lines_worded(source, omission.lines)
    return asides.quotations(source) if omission.kind == "quotations" else asides.bibliographies(source)


def kept_source(document: Document) -> str:
    """The source without what was left out of it."""
    source = document.source or document.text
    if not document.omissions:
        return source
    whole = searchable(source)
    found = [span for omission in document.omissions for span in spans(whole, omission)]
    return asides.without(whole, found) if found else source


def reader_notes(document: Document) -> tuple[Removal, ...]:
    """What was left out of the document, apart from its omissions."""
    switched = [_note(omission) for omission in document.omissions]
    return tuple(removal for removal in document.removed if removal not in switched)


def omitting(document: Document, omissions: Sequence[Omission], *, clean: bool) -> Document:
    """The document with these omissions in place of any that it had."""
    if not omissions and not document.omissions:
        return document
    removed = (*reader_notes(document), *map(_note, omissions))
    switched = replace(document, source=document.source or document.text, omissions=tuple(omissions), removed=removed)
    return replace(switched, text=read_text(kept_source(switched), clean=clean).text)


def _note(omission: Omission) -> Removal:
    return Removal("asides", TITLES[omission.kind])
