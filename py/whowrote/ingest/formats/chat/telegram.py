"""Telegram Desktop's exports: result.json, or messages.html."""

from typing import Any

from whowrote.ingest.formats.chat import page
from whowrote.ingest.formats.chat.message import message, objects_with
from whowrote.ingest.formats.piece import Piece
from whowrote.ingest.formats.times import time_of

_CLASSES: dict[str, page.Part] = {
    "default": "message",
    "from_name": "sender",
    "date": "time",
    "text": "text",
    **dict.fromkeys(["page_header", "service", "forwarded", "reply_to", "media_wrap", "reactions"], "other"),
}
_NOT_OWN = {"blockquote", "code", "pre", "link", "email", "mention", "mention_name", "bot_command"}


def from_page(markup: str) -> list[Piece]:
    return page.messages(markup, _CLASSES) if 'class="message default clearfix' in markup else []


def from_json(export: Any) -> list[Piece]:
    """One chat, or all those of an account."""
    if not isinstance(export, dict):
        return []
    lists = (export.get(key) for key in ("chats", "left_chats"))
    chats = [export, *(chat for each in lists if isinstance(each, dict) for chat in objects_with(each.get("list")))]
    return [
        message(sent["from"] or "Deleted Account", _text(sent), time_of(sent["date"]), sent.get("from_id"))
        for chat in chats
        for sent in objects_with(chat.get("messages"), "date", "text")
        if "from" in sent  # A notice has an "actor" instead.
    ]


def _text(sent: dict[str, Any]) -> str:
    if "forwarded_from" in sent or "via_bot" in sent:
        return ""
    runs = text if isinstance(text := sent["text"], list) else [text]
    return "".join(run if isinstance(run, str) else run["text"] * (run["type"] not in _NOT_OWN) for run in runs)
