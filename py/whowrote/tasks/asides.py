"""Point out words that may not be their authors', and leave them out when asked."""

from collections.abc import Callable, Sequence
from typing import get_args

from whowrote.errors import WhowroteError
from whowrote.ingest import asides as spotting
from whowrote.ingest.asides import Span
from whowrote.ingest.cleanup import with_plain_newlines
from whowrote.ingest.gutenberg import without_boilerplate
from whowrote.results.documents import Aside, AsideKind
from whowrote.text.corpus import Text

KINDS: tuple[AsideKind, ...] = get_args(AsideKind)
TITLES = {
    "quotations": "Quoted passages",
    "bibliographies": "Bibliographies",
    "recurring": "Lines that recur across texts",
}
_ADVICE = {
    "quotations": "Leave them out if they are other people's words, but not if they are the author's own dialogue.",
    "bibliographies": "Leave them out: they show a subject and a house style, not an author.",
    "recurring": "Leave them out if they are a prompt, a letterhead or a disclaimer.",
}
_SPOTTERS: dict[AsideKind, Callable[[Sequence[str]], list[list[Span]]]] = {
    "quotations": lambda sources: list(map(spotting.quotations, sources)),
    "bibliographies": lambda sources: list(map(spotting.bibliographies, sources)),
    "recurring": spotting.recurring,
}
_BOOK_LENGTH = 150_000
_NEGLIGIBLE_SHARE = 0.002
_EXCERPT_LENGTH = 80


def asides(texts: Sequence[Text]) -> tuple[Aside, ...]:
    """At most one of each kind. A book's quotation marks are taken for dialogue, and not pointed out."""
    sizes = [len(text.document.source or text.document.text) for text in texts]
    sources = [_source(text, abridged=True) for text in texts]
    short = [source if size < _BOOK_LENGTH else "" for source, size in zip(sources, sizes, strict=True)]
    found = []
    for kind in KINDS:
        spans = _SPOTTERS[kind](short if kind == "quotations" else sources)
        places = tuple(place for place, own in enumerate(spans) if own)
        shares = {place: spotting.length(spans[place]) / sizes[place] for place in places}
        if max(shares.values(), default=0) >= _NEGLIGIBLE_SHARE:
            worst = max(places, key=shares.__getitem__)
            share = f"{shares[worst]:.0%}" if shares[worst] >= 0.01 else "less than 1%"
            others = {1: "", 2: ", and occur in one other text"}.get(
                len(places), f", and occur in {len(places) - 1:,} other texts"
            )
            message = f"{TITLES[kind]} make up {share} of {texts[worst].document.name}{others}. {_ADVICE[kind]}"
            found.append(Aside(kind, message, _excerpt(sources[worst], spans[worst]), places))
    return tuple(found)


def without_asides(texts: Sequence[Text], kinds: Sequence[AsideKind] = KINDS) -> tuple[str, ...]:
    """Each text's source without asides of these kinds; a source that has none comes back unchanged."""
    for kind in kinds:
        if kind not in KINDS:
            raise WhowroteError("bad-setting", f"“{kind}” cannot be left out. Choose from {', '.join(KINDS)}.")
    sources = [_source(text) for text in texts]
    by_kind = [_SPOTTERS[kind](sources) for kind in kinds]
    return tuple(
        spotting.without(source, spans)
        if (spans := [s for found in by_kind for s in found[place]])
        else text.document.source
        for place, (text, source) in enumerate(zip(texts, sources, strict=True))
    )


def _source(text: Text, *, abridged: bool = False) -> str:
    """A book's ends are enough to notice its asides."""
    source = text.document.source or text.document.text
    if abridged and len(source) > _BOOK_LENGTH:
        source = source[: _BOOK_LENGTH // 3] + source[-2 * _BOOK_LENGTH // 3 :]
    return without_boilerplate(with_plain_newlines(source))


def _excerpt(source: str, spans: list[Span]) -> str:
    start, end = max(spans, key=lambda span: span[1] - span[0])
    words = " ".join(source[start:end].split())
    return words if len(words) <= _EXCERPT_LENGTH else words[:_EXCERPT_LENGTH].rstrip() + "…"
