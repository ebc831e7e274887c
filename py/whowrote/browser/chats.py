"""Apart from the other readers, which a pasted text need not wait for."""

from whowrote.ingest.formats import chat


def is_chat(source: str) -> bool:
    return bool(chat.in_text(source))
