"""Single messages and mailboxes. The sender is the author."""

import re
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from email import message_from_bytes
from email.headerregistry import HeaderRegistry
from email.message import Message
from email.utils import parseaddr
from encodings import search_function

from whowrote.errors import WhowroteError
from whowrote.ingest import limits
from whowrote.ingest.cleanup import with_plain_newlines
from whowrote.ingest.decoding import decode
from whowrote.ingest.formats import html, plain
from whowrote.ingest.formats.mail.replies import own_words
from whowrote.ingest.formats.piece import Piece, removals
from whowrote.ingest.formats.prose import Role
from whowrote.ingest.formats.times import time_of
from whowrote.progress import track

# Some programs write no date here, and then two headers must follow.
_SEPARATOR = re.compile(rb"\nFrom (?:\S+ .*\d\d:\d\d.*\n(?=[\w-]+:)|\S* ?\r?\n(?=[\w-]+:.*\n(?:[\w-]+:|[ \t])))")
_APPLE_LENGTH = re.compile(rb"(\d{1,9}) *\n(?=[\w-]+:)")
# Spaces may be added in transit after quoted-printable's soft line break (RFC 2045, 6.7), and Python then misses it.
_PADDED_BREAK = re.compile(rb"=[ \t]+(?=\r?\n)")
_HTML_PARTS: dict[str, Role] = {
    **dict.fromkeys(["blockquote", "gmail_quote", "yahoo_quoted", "moz-cite-prefix", "protonmail_quote"], "replies"),
    **dict.fromkeys(["gmail_signature", "moz-signature", "signature"], "signature"),
}
# Lists and sites send many people's words from one address.
_RELAY = re.compile(r"(?:no-?reply|do-?not-?reply|notifications?)@")
_HEADERS = HeaderRegistry()


def read(data: bytes) -> list[Piece]:
    data = data.removeprefix(b"\xef\xbb\xbf").lstrip()
    if length := _APPLE_LENGTH.match(data):
        data = data[length.end() :][: int(length[1])]
    data = _PADDED_BREAK.sub(b"=", data if b"\n" in data else data.replace(b"\r", b"\n"))
    _, *messages = _SEPARATOR.split(b"\n" + data, limits.TEXTS + 1)
    if not messages:
        return _single(data)
    if len(messages) > limits.TEXTS:
        raise WhowroteError("too-large", f"holds more than {limits.TEXTS:,} messages. Export fewer.")
    found = [
        _piece(message_from_bytes(re.sub(rb"\n>(?=>*From )", b"\n", message)))
        for message in track(messages, "Reading mail")
    ]
    # One address is one author, under the name that it most often gives.
    names = Counter((address, piece.author) for address, piece in found if piece.author != address)
    usual = dict(key for key, _ in reversed(names.most_common()))
    return [
        replace(
            piece,
            author=usual.get(address, piece.author) if address else piece.author,
            title=f"{number}. {piece.title}",
        )
        for number, (address, piece) in enumerate(found, 1)
    ]


def _single(data: bytes) -> list[Piece]:
    if data.startswith((b"\xff\xfe", b"\xfe\xff")):
        raise WhowroteError("damaged", "is mail that an editor saved as UTF-16. Save it again from the mail program.")
    message = message_from_bytes(data)
    if not any(header in message for header in ("from", "to", "subject", "content-type")):
        return plain.read(data)
    if _is_web_page(message):
        return [html.page(next(_text(part) for part in message.walk() if part.get_content_type() == "text/html"))]
    return [replace(_piece(message)[1], title=None)]


def _is_web_page(message: Message) -> bool:
    """Browsers and Word save a page with its pictures in the form of a mail."""
    is_addressed = "to" in message or "@" in _header(message, "from")
    return message.get_content_type() == "multipart/related" and not is_addressed


def _piece(message: Message) -> tuple[str, Piece]:
    name, address = _sender(message)
    parts = list(_body(message))
    kinds = [removal.kind for part in parts for removal in part.removed]
    text, cuts = own_words("\n\n".join(part.text for part in parts), is_unquoted="replies" in kinds)
    subject, time = _header(message, "subject") or "No subject", time_of(_header(message, "date"))
    return address, Piece(text, removals(kinds + cuts), name or address or None, subject, "mail", time=time)


def _header(message: Message, name: str) -> str:
    """Parsed as free text, which never fails; one odd header must not cost a whole mailbox."""
    raw = next((value for key, value in message.raw_items() if key.lower() == name), "")
    if not raw.isascii():
        with suppress(WhowroteError):
            raw = decode(raw.encode("ascii", "surrogateescape"))
    return str(_HEADERS("subject", " ".join(raw.split())))


def _sender(message: Message) -> tuple[str, str]:
    sender = _header(message, "from")
    if named := re.fullmatch(r"(.*)<([^<>]*)>\s*", sender):
        name, via, _ = named[1].partition(" via ")
        name, address = name.strip(" \"'"), named[2].lower()
        return name, "" if name and (via or _RELAY.match(address)) else address
    name, address = parseaddr(re.sub(r"^(\S+) at (?=\S+ \()", r"\1@", sender))  # as in a list's archive
    return (name, address.lower()) if "@" in address else (sender, "")


def _body(part: Message) -> Iterator[Piece]:
    """A picture in the middle of a message splits its text into several parts."""
    kind = part.get_content_type()
    inner = [each for each in part.get_payload() if isinstance(each, Message)] if part.is_multipart() else []
    if part.get_filename() or part.get_content_disposition() == "attachment" or kind == "message/rfc822":
        yield Piece("", removals(["attachments"]))
    elif kind == "multipart/alternative":
        versions = (list(_body(each)) for each in sorted(inner, key=lambda p: p.get_content_type() != "text/plain"))
        yield from next((pieces for pieces in versions if any(piece.text.strip() for piece in pieces)), ())
    elif kind.startswith("multipart/"):
        yield from (piece for each in inner for piece in _body(each))
    elif kind == "text/html":
        yield html.body(_text(part), _HTML_PARTS)
    elif kind == "text/plain":
        is_cut_anywhere = str(part.get_param("delsp", "")).lower() == "yes"
        yield Piece(re.sub(r"(?m)(?<!^--) \n(?!>)", "", _text(part)) if is_cut_anywhere else _text(part))


def _text(part: Message) -> str:
    """Mail states its encoding, and as in a browser, Latin-1 stands for Windows-1252."""
    payload, charset = part.get_payload(decode=True), part.get_content_charset("us-ascii")
    if not isinstance(payload, bytes):
        return ""
    if charset == "us-ascii" or not search_function(charset):
        return with_plain_newlines(decode(payload))
    wider = {"iso-8859-1": "cp1252", "gb2312": "gb18030", "ks_c_5601-1987": "cp949", "shift_jis": "cp932"}
    return with_plain_newlines(payload.decode(wider.get(charset, charset), "replace"))
