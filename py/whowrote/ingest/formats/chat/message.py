"""The part of a message that its sender wrote."""

import re
from collections.abc import Iterable
from datetime import datetime
from typing import Any

from whowrote.ingest.formats.piece import WEB_ADDRESS, Piece, removals

LEFT_OUT = removals(["chat"])
_NOT_OWN = re.compile(
    r"(?s:\ART @\w+:.*|^>>> .*|```.*?```)|\A\[(?:deleted|removed)\]\Z"  # a retweet, a long quote, code, a gap
    r"|^>(?= |\w\w|$).*|(?<![\w`])`[^`\n]+`(?![\w`])"  # a quoted line, code
    rf"|{WEB_ADDRESS.pattern}"
    r"|<(?:@[!&]?|#|t:|a?:\w+:)\d+(?::\w)?>|@\u2068[^\u2069\n]*\u2069|(?<![\w.])@\w+(?:\.\w+)*",  # mentions
    re.MULTILINE,
)
_SIGNS = re.compile(r"[>`@\[]|://|www\.")


def own_words(text: str) -> str:
    """Without quotes, code, links and mentions, which all tell more of the company than of the writer."""
    return _NOT_OWN.sub("", text).strip() if _SIGNS.search(text) else text.strip()


def message(sender: str, text: str, time: datetime | None = None, account: object = None) -> Piece:
    """A message without words still tells its account's name."""
    own = own_words(text).encode(errors="ignore").decode()
    return Piece(own, LEFT_OUT, sender, None, "chat", None if account is None else str(account), time)


def objects_with(value: Any, *keys: str) -> list[dict[str, Any]]:
    """The items of a JSON list, if they are objects that all have these keys."""
    is_such = isinstance(value, list) and all(isinstance(each, dict) and _has(each, keys) for each in value)
    return value if is_such else []


def _has(record: dict[str, Any], keys: Iterable[str]) -> bool:
    return all(key in record for key in keys)
