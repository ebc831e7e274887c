"""Slack's export: a file of messages for each channel and day, and users.json, which names the senders."""

import re
from html import unescape
from typing import Any

from whowrote.ingest.formats.chat.message import message, objects_with
from whowrote.ingest.formats.piece import Piece
from whowrote.ingest.formats.times import time_of

_TYPED = (None, "thread_broadcast", "me_message", "file_share")
# Mentions and links. A link's label is the sender's own.
_MARKUP = re.compile(r"<(?:https?:[^<>|]*\|([^<>]*)|[^<>]*)>")


def from_json(items: Any) -> list[Piece]:
    if users := objects_with(items, "id", "name", "profile"):
        return [message(_name(user["profile"]) or user["name"], "", account=user["id"]) for user in users]
    return [
        message(_name(sent.get("user_profile")), _text(sent), time_of(str(sent["ts"])), sent.get("user"))
        for sent in objects_with(items, "type", "ts")
    ]


def _name(profile: dict[str, str] | None) -> str:
    return (profile.get("real_name") or profile.get("display_name") or "") if profile else ""


def _text(sent: dict[str, Any]) -> str:
    if sent.get("subtype") not in _TYPED or sent.get("bot_id") or sent.get("user") in (None, "USLACKBOT"):
        return ""
    return unescape(_MARKUP.sub(r"\1", sent.get("text") or ""))
