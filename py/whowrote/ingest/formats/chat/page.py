"""Chats exported as web pages, in which each part of a message has a class of its own."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from html.parser import HTMLParser
from typing import Literal

from whowrote.ingest.formats.chat.message import message
from whowrote.ingest.formats.piece import Piece
from whowrote.ingest.formats.times import times_of

Part = Literal["message", "sender", "time", "text", "bot", "other"]
_NESTING = {"div", "span", "a", "blockquote", "code", "pre"}
_NOT_OWN = {"blockquote", "code", "pre"}


@dataclass
class _Message:
    sender: str = ""
    account: str | None = None
    is_bot: bool = False
    stamp: str = ""
    text: list[str] = field(default_factory=list)


def messages(markup: str, parts: Mapping[str, Part]) -> list[Piece]:
    """`parts` says what each class holds. A message that names no sender continues the one before it."""
    parser = _Parser(parts)
    parser.feed(markup)
    found = [each for each in parser.found[1:] if not each.is_bot]
    times = times_of([each.stamp for each in found])
    return [message(m.sender.strip(), "".join(m.text), time, m.account) for m, time in zip(found, times, strict=True)]


class _Parser(HTMLParser):
    def __init__(self, parts: Mapping[str, Part]) -> None:
        super().__init__()
        self.parts = parts
        self.found = [_Message()]
        self.open: list[Part | None] = [None]

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        last, outer = self.found[-1], self.open[-1]
        if tag == "br" and outer == "text":
            last.text.append("\n")
        if tag not in _NESTING:
            return
        attributes = dict(attrs)
        part = next(filter(None, map(self.parts.get, (attributes.get("class") or "").split())), None)
        if outer == "other" or tag in _NOT_OWN or (outer == "sender" and not part):
            part = "other"
        elif part == "message":
            self.found.append(_Message(last.sender, last.account, last.is_bot, last.stamp))
        elif part == "sender":
            last.sender, last.account, last.is_bot = "", attributes.get("data-user-id"), False
        elif part == "time":
            last.stamp = attributes.get("title") or ""
        elif part == "bot":
            last.is_bot = True
        self.open.append(part or outer)

    def handle_endtag(self, tag: str) -> None:
        if tag in _NESTING and len(self.open) > 1:
            self.open.pop()

    def handle_data(self, data: str) -> None:
        if self.open[-1] == "text":
            self.found[-1].text.append(data)
        elif self.open[-1] == "sender":
            self.found[-1].sender += data
