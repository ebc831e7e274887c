"""Point out words that may not be their authors', and leave them out when asked."""

from collections.abc import Sequence
from typing import get_args

from whowrote.ingest import asides as spotting
from whowrote.ingest.asides import Span
from whowrote.ingest.omissions import located, omitting, proposed, searchable, spans
from whowrote.present.asides import aside_message
from whowrote.present.refusals import bad_aside
from whowrote.results.documents import Aside, AsideKind, Omission
from whowrote.text.corpus import Text

KINDS: tuple[AsideKind, ...] = get_args(AsideKind)
_BOOK_LENGTH = 150_000
_NEGLIGIBLE_SHARE = 0.002
_EXCERPT_LENGTH = 80


def asides(texts: Sequence[Text]) -> tuple[Aside, ...]:
    """At most one of each kind. A book's quotation marks are taken for dialogue, and not pointed out."""
    sizes = [len(text.document.source_characters or text.document.characters) for text in texts]
    sources = [_source(text, abridged=True) for text in texts]
    short = [source if size < _BOOK_LENGTH else "" for source, size in zip(sources, sizes, strict=True)]
    found = []
    for kind in KINDS:
        searched = short if kind == "quotations" else sources
        left_in = [
            [] if _is_left_out(omission, text) else own
            for text, (omission, own) in zip(texts, located(searched, kind), strict=True)
        ]
        places = tuple(place for place, own in enumerate(left_in) if own)
        shares = {place: spotting.length(left_in[place]) / sizes[place] for place in places}
        if max(shares.values(), default=0) >= _NEGLIGIBLE_SHARE:
            worst = max(places, key=shares.__getitem__)
            message = aside_message(kind, texts[worst].document, shares[worst], len(places) - 1)
            found.append(Aside(kind, message, _excerpt(sources[worst], left_in[worst]), places))
    return tuple(found)


def omissions(texts: Sequence[Text], kind: AsideKind) -> tuple[Omission, ...]:
    """For each text, the omission that leaves out this kind of aside, and all of that kind that it already does."""
    if kind not in KINDS:
        raise bad_aside(kind, KINDS)
    return tuple(
        Omission(kind, tuple(sorted({*omission.lines, *_lines_left_out(text, kind)})))
        for text, omission in zip(texts, proposed([_source(text) for text in texts], kind), strict=True)
    )


def leaving_out(texts: Sequence[Text], kinds: Sequence[AsideKind], *, clean: bool) -> list[Text]:
    """The same texts in the same order, some of which may have no words left."""
    kinds = [kinds] if isinstance(kinds, str) else kinds  # type: ignore[list-item]
    by_kind = [omissions(texts, kind) for kind in kinds]

    def shortened(text: Text, wanted: Sequence[Omission]) -> Text:
        source = _source(text)
        added = {one.kind: one for one in wanted if not _is_left_out(one, text) and spans(source, one)}
        kept = [one for one in text.document.omissions if one.kind not in added]
        return Text(omitting(text.document, [*kept, *added.values()], clean=clean)) if added else text

    return [shortened(text, wanted) for text, *wanted in zip(texts, *by_kind, strict=True)]


def _lines_left_out(text: Text, kind: AsideKind) -> list[str]:
    return [line for omission in text.document.omissions if omission.kind == kind for line in omission.lines]


def _is_left_out(omission: Omission, text: Text) -> bool:
    return any(own.kind == omission.kind and set(omission.lines) <= set(own.lines) for own in text.document.omissions)


def _source(text: Text, *, abridged: bool = False) -> str:
    """A book's ends are enough to notice its asides."""
    source = text.document.source_characters or text.document.characters
    if abridged and len(source) > _BOOK_LENGTH:
        source = source[: _BOOK_LENGTH // 3] + source[-2 * _BOOK_LENGTH // 3 :]
    return searchable(source[:])


def _excerpt(source: str, found: list[Span]) -> str:
    start, end = max(found, key=lambda span: span[1] - span[0])
    words = " ".join(source[start:end].split())
    return words if len(words) <= _EXCERPT_LENGTH else words[:_EXCERPT_LENGTH].rstrip() + "…"
