"""Single messages and mailboxes. The sender is the author."""

import re
from collections import Counter
from dataclasses import replace
from email import message_from_bytes, policy
from email.message import EmailMessage
from email.utils import parseaddr
from encodings import search_function

from whowrote.errors import WhowroteError
from whowrote.ingest import limits
from whowrote.ingest.cleanup import with_plain_newlines
from whowrote.ingest.decoding import decode
from whowrote.ingest.formats import html
from whowrote.ingest.formats.piece import Piece, removals
from whowrote.ingest.formats.prose import Role
from whowrote.progress import track

_SEPARATOR = re.compile(rb"\nFrom \S+ .*\d\d:\d\d.*\n(?=[\w-]+:)")
_HTML_PARTS: dict[str, Role] = {
    **dict.fromkeys(["blockquote", "gmail_quote", "yahoo_quoted", "moz-cite-prefix", "protonmail_quote"], "replies"),
    **dict.fromkeys(["gmail_signature", "moz-signature", "signature"], "signature"),
}
_FROM = r"\*?(?:From|Von|De|Da|Van|Od|От) ?:"
_WROTE = r"(?:wrote|writes|schrieb|écrit|escribió|escreveu|scritto|schreef|skrev|napisał|писал|пишет|写道)"
_EARLIER_MAIL = re.compile(
    r"^[ \t]*(?:-{2,} ?(?:original|forwarded|ursprüngliche|weitergeleitete|message|mensaje|messaggio|mensagem).{0,40}--"
    rf"|begin forwarded message:|(?:_{{10,}}\s{{1,9}})?{_FROM}.+\n+(?:.+\n)?\*?"
    r"(?:sent|date|to|gesendet|datum|an|envoyé|enviad[oa](?: el| em)?|inviato|verzonden|fecha|data) ?:)",
    re.IGNORECASE | re.MULTILINE,
)
_QUOTED_LINES = re.compile(r"^[ \t]*>.*\n?", re.MULTILINE)
_ATTRIBUTION = re.compile(
    rf"^(?:(?:On|Am|Le|El|Em|Il|Op) .{{0,200}}\n)??(?=.*{_WROTE}|.*@).{{0,300}}[:：][ \t]*$(?=\s*(?:>|\Z))",
    re.MULTILINE,
)
_UNMARKED_REPLY = re.compile(
    rf"^(?:On|Am|Le|El|Em|Il|Op) .{{0,60}}\d.{{0,200}}{_WROTE}.{{0,100}}:[ \t]*$", re.MULTILINE
)
_SIGNATURE = re.compile(
    r"^(?:-- |--(?=(?:\n.{0,100}){1,12}\s*\Z)|"
    r"(?:Sent from (?:my|Mail|Outlook|Yahoo)|Get Outlook for|Envoyé de mon|Enviado desde mi"
    r"|Von meinem) .{1,30})$",
    re.MULTILINE,
)


def read(data: bytes) -> list[Piece]:
    first, *messages = _SEPARATOR.split(b"\n" + data.removeprefix(b"\xef\xbb\xbf").lstrip(), limits.TEXTS + 1)
    if not messages:
        return [replace(_message(first[1:])[1], title=None)]
    if len(messages) > limits.TEXTS:
        raise WhowroteError("too-large", f"holds more than {limits.TEXTS:,} messages. Export fewer.")
    found = [_message(re.sub(rb"\n>(?=>*From )", b"\n", message)) for message in track(messages, "Reading mail")]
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


def _message(data: bytes) -> tuple[str, Piece]:
    message = message_from_bytes(data, policy=policy.default)
    name, address = _sender(message)
    text, kinds = _body(message)
    if message.is_multipart() and any(part.get_filename() for part in message.walk()):
        kinds.append("attachments")
    own = _QUOTED_LINES.sub("\n", _ATTRIBUTION.sub("", _before(_EARLIER_MAIL, text)))
    own = _before(_UNMARKED_REPLY, own)
    unsigned = _before(_SIGNATURE, own)
    kinds += ["replies"] * (own != text) + ["signature"] * (unsigned != own)
    return address, Piece(
        unsigned, removals(kinds), name or address or None, _header(message, "subject") or "No subject"
    )


def _before(pattern: re.Pattern[str], text: str) -> str:
    found = pattern.search(text)
    return text[: found.start()] if found else text


def _header(message: EmailMessage, name: str) -> str:
    """Parsed as free text, which never fails; one odd header must not cost a whole mailbox."""
    raw = next((value for key, value in message.raw_items() if key.lower() == name), "")
    return str(policy.default.header_factory("subject", " ".join(raw.split())))


def _sender(message: EmailMessage) -> tuple[str, str]:
    sender = _header(message, "from")
    if named := re.fullmatch(r"(.*)<([^<>]*)>\s*", sender):
        return named[1].strip(" \"'"), named[2].lower()
    name, address = parseaddr(sender)
    return (name, address.lower()) if "@" in address else (sender, "")


def _decoded(payload: bytes, charset: str | None) -> str:
    """Mail states its encoding, and as in a browser, Latin-1 stands for Windows-1252."""
    if charset is None or charset == "us-ascii" or not search_function(charset):
        return decode(payload)
    return payload.decode({"iso-8859-1": "cp1252", "gb2312": "gb18030"}.get(charset, charset), "replace")


def _body(message: EmailMessage) -> tuple[str, list[str]]:
    part = message.get_body(("plain", "html"))
    payload = part and part.get_payload(decode=True)
    if part is None or not isinstance(payload, bytes):
        return "", []
    text = with_plain_newlines(_decoded(payload, part.get_content_charset()))
    if part.get_content_subtype() == "html":
        piece = html.body(text, _HTML_PARTS)
        return piece.text, [removal.kind for removal in piece.removed]
    if str(part.get_param("delsp", "")).lower() == "yes":
        text = re.sub(r"(?<!^--) \n(?!>)", "", text, flags=re.MULTILINE)
    return text, []
