"""The words for passages that may not be their authors'."""

from whowrote.ingest.omissions import TITLES
from whowrote.present.rounding import percent
from whowrote.present.wording import counted, text_name
from whowrote.results.documents import AsideKind, Document

_ADVICE = {
    "quotations": "Leave them out if they are other people’s words, but not if they are the author’s own dialogue.",
    "bibliographies": "Leave them out: they show a subject and a house style, not an author.",
    "recurring": "Leave them out if they are a prompt, a letterhead or a disclaimer.",
}


def aside_message(kind: AsideKind, worst: Document, share: float, others: int) -> str:
    elsewhere = f", and occur in {'one other text' if others == 1 else counted(others, 'other text')}" * (others > 0)
    return f"{TITLES[kind]} make up {percent(share)} of {text_name(worst)}{elsewhere}. {_ADVICE[kind]}"
