"""DiscordChatExporter's four formats: JSON, HTML, CSV and text."""

import re
from typing import Any

from whowrote.ingest.formats.chat import page
from whowrote.ingest.formats.chat.message import message, objects_with
from whowrote.ingest.formats.columns import names_of
from whowrote.ingest.formats.piece import Piece, Table
from whowrote.ingest.formats.times import time_of, times_of

_CLASSES: dict[str, page.Part] = {
    "chatlog__message": "message",
    "chatlog__author": "sender",
    "chatlog__author-name": "sender",
    "chatlog__timestamp": "time",
    "chatlog__content": "text",
    "chatlog__author-tag": "bot",
    "chatlog__bot-tag": "bot",
    **dict.fromkeys(["chatlog__edited-timestamp", "chatlog__reply", "chatlog__embed", "chatlog__forwarded"], "other"),
    **dict.fromkeys(["chatlog__markdown-quote", "chatlog__markdown-mention", "chatlog__markdown-pre"], "other"),
}
_HEADER = ("authorid", "author", "date", "content", "attachments")
_PREAMBLE = re.compile(r"={20,}\s+Guild: ")
_STAMP = re.compile(r"(?:\n\n)\[([^\]\n]*\d[:.]\d\d[^\]\n]*)\] (.+?)(?: \(pinned\))?(?=\n)")
_APPENDED = re.compile(r"^(?:\{(?:Attachments|Embed|Stickers|Reactions|Components|Forwarded Message)\}|={20,})$", re.M)
# In CSV and text, only their words tell these from what was typed.
_NOTICE = re.compile(
    r"(?:Joined the server|Pinned a message|Started a (?:thread|call.*)|Left the group|Added .* to the group"
    r"|Removed .* from the group|Changed the channel icon)\.|Changed the channel name[.:].*"
)


def from_json(export: Any) -> list[Piece]:
    if not isinstance(export, dict) or "channel" not in export:
        return []
    return [
        message(author["name"], _text(sent), time_of(sent["timestamp"]), author.get("id"))
        for sent in objects_with(export.get("messages"), "author", "content", "timestamp")
        if isinstance(author := sent["author"], dict)
    ]


def _text(sent: dict[str, Any]) -> str:
    if sent.get("type", "Default") not in ("Default", "Reply") or sent["author"].get("isBot"):
        return ""
    text: str = sent["content"]
    for person in sent.get("mentions", ()):
        text = text.replace(f"@{person.get('nickname') or person['name']}", "")
    return text


def from_page(markup: str) -> list[Piece]:
    return page.messages(markup, _CLASSES) if re.search(r'class="?chatlog__message', markup) else []


def from_table(table: Table) -> list[Piece]:
    names = names_of(table.header)
    if not set(_HEADER) <= set(names):
        return []
    places = [names.index(name) for name in _HEADER]
    rows = [[row[place] if place < len(row) else "" for place in places] for _, row in table.rows]
    times = times_of([row[2] for row in rows])
    return [message(row[1], _typed(row[3]), time, row[0]) for row, time in zip(rows, times, strict=True)]


def from_text(text: str) -> list[Piece]:
    if not _PREAMBLE.match(text):
        return []
    _, *parts = _STAMP.split("\n".join(map(str.rstrip, text.splitlines())))
    sent = zip(parts[1::3], parts[2::3], times_of(parts[::3]), strict=True)
    return [message(sender, _typed(_APPENDED.split(body, 1)[0]), time) for sender, body, time in sent]


def _typed(text: str) -> str:
    return "" if _NOTICE.fullmatch(text.strip()) else text
