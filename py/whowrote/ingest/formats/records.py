"""JSON and JSON lines: a chat's export, or records that are the rows of a table."""

import json
import re
from collections.abc import Iterator
from typing import Any

from whowrote.errors import WhowroteError
from whowrote.ingest import limits
from whowrote.ingest.decoding import decode
from whowrote.ingest.formats import chat, table
from whowrote.ingest.formats.piece import Piece

_SPACE = re.compile(r"\s*")
# Half of an emoji, where a post was cut short.
_SURROGATE = re.compile("[\ud800-\udfff]")
_PEOPLE = ("author", "user", "from", "sender")
_COLUMNS = 200


def read(data: bytes) -> list[Piece]:
    values = list(_values(decode(data)))
    if not values:
        return []
    whole = values[0] if len(values) == 1 else values
    if messages := chat.in_json(whole):
        return messages
    records = [dict(_fields(record)) for record in _records(whole)]
    header = list(dict.fromkeys(key for record in records for key in record))[:_COLUMNS]
    if not header:
        raise WhowroteError("unsupported", "holds no records. Give each text an object with an author and a text.")
    rows = ([record.get(key, "") for key in header] for record in records)
    return table.under(header, enumerate(rows, 1), posts=True)


def _values(text: str) -> Iterator[Any]:
    decoder, end = json.JSONDecoder(strict=False), 0
    while (start := _SPACE.match(text, end).end()) < len(text):  # type: ignore[union-attr]
        try:
            value, end = decoder.raw_decode(text, start)
        except json.JSONDecodeError as error:
            message = f"is damaged or cut short: line {error.lineno:,} is not valid JSON. Mend it, or export it again."
            raise WhowroteError("damaged", message) from error
        yield value


def _records(whole: Any) -> list[dict[str, Any]]:
    """The list itself, or the longest that an object wraps, or that object."""
    if isinstance(whole, dict):
        lists = (each for each in whole.values() if isinstance(each, list) and each and isinstance(each[0], dict))
        whole = max(lists, key=len, default=[whole]) if "text" not in whole else [whole]
    records = [each for each in whole if isinstance(each, dict)] if isinstance(whole, list) else []
    limits.check_messages(len(records))
    return records


def _fields(record: dict[str, Any], prefix: str = "") -> Iterator[tuple[str, str]]:
    """Inner objects are other people's posts, or details, except the one that describes the author."""
    for key, value in record.items():
        if isinstance(value, str | int | float):
            yield prefix + key, _SURROGATE.sub("", str(value))
        elif isinstance(value, dict) and not prefix and key.lower() in _PEOPLE:
            yield from _fields(value, f"{key}.")
