"""WhatsApp's text export. Its stamps and notices follow the phone's language and region, so they are known by shape."""

import re

from whowrote.ingest.cleanup import with_plain_newlines
from whowrote.ingest.formats.chat.message import message
from whowrote.ingest.formats.piece import Piece
from whowrote.ingest.formats.times import DATE, times_of

_MARKS = "\u200e\u200f\u202a\u202b\u202c\ufeff"
_DAY = "(?P<date>{})".format(DATE.replace(r"(\d", rf"[{_MARKS}]?(?:\d").replace("})(", f"}})[{_MARKS}]?("))
# Around the clock stand words such as “à”, “klo”, “下午” and “p. m.”
_WORDS = r"[^\d\n\[\]]{0,20}?"
_CLOCK = r"\d\d?(?:[:.]|\sh\s)\d\d(?:[:.]\d\d)?"
_START = rf"(?m)^[{_MARKS} ]*"
_IPHONE = re.compile(rf"{_START}\[{_DAY}{_WORDS}{_CLOCK}{_WORDS}\]:? ")
_FORMS = (
    _IPHONE,
    re.compile(rf"{_START}{_DAY}{_WORDS}{_CLOCK}{_WORDS}(?:\s[-–]|:) "),  # Android, and old iPhones
    re.compile(rf"{_START}\[{_WORDS}{_CLOCK}{_WORDS}{_DAY}\] "),  # copied from WhatsApp Web
)
_SENDER = re.compile(r"(.{1,60}?)(?:\s?:(?: |$)|：)", re.MULTILINE)
_PASTED_MESSAGES = re.compile(rf"{_START}\[[^\]\n]{{0,25}}{_CLOCK}[^\]\n]{{0,25}}\] [^:\n]{{1,60}}: (?s:.*)")
# An iPhone starts its own words with a left-to-right mark.
_MARKED_NOTICE = re.compile(r"\A\u200e(?s:.*)|\A.* • \u200e.*|\u200e.{1,100}\Z")
_NOTICE = re.compile(
    r"\A(?:<\w[^<>\n]*>|\S.{0,200}\.\w{2,4} \([^()\d\n]{2,30}\))$"  # a picture left out, or a file attached
    r"|\s<(?=[^<>\n]*[^\x00-\x1f!-~])[^\W\d][^<>\n]{4,60}>\Z"  # edited
    r"|\A[^\W\d]{1,20} ?: https://maps\.google\.\S+\Z|\A\w{4,12}:\n.*(?:\n\w+ ?: .*\(.*\d.*\))+\s*\Z"  # a place, a poll
    r"|\A(?i:null|(?:image|video|audio|sticker|GIF|document|contact card) omitted|missed (?:voice|video) call"
    r"|live location shared|waiting for this message.*|messages (?:and calls|to this \w+) are .*end-to-end encrypt.*"
    # Android marks a deleted message by its words alone.
    r"|this message was deleted|you deleted this message"
    r"|diese nachricht wurde gelöscht|du hast diese nachricht gelöscht"
    r"|se eliminó este mensaje|eliminaste este mensaje|este mensaje fue eliminado|ce message a été supprimé"
    r"|vous avez supprimé ce message|(?:es[st]a )?mensagem (?:foi )?apagada|você apagou es[st]a mensagem"
    r"|questo messaggio è stato eliminato|hai eliminato questo messaggio|dit bericht is verwijderd"
    r"|(?:u hebt|je hebt) dit bericht verwijderd|(?:данное|это) сообщение (?:было )?удалено|вы удалили данное сообщение"
    r"|bu mesaj silindi|pesan ini (?:telah )?dihapus|このメッセージは削除されました|此訊息已刪除|这条消息已被删除"
    r"|삭제된 메시지입니다|تم حذف هذه الرسالة)[.。]?\Z",
    re.MULTILINE,
)
_FORWARDED = re.compile(r"\u200e?\[Forwarded[^\]\n]*\]")
_LINES_ABOVE = 3


def from_text(text: str) -> list[Piece]:
    start = _plain(text[:1000]).lstrip()
    first = min(filter(None, (form.search(start) for form in _FORMS)), key=re.Match.start, default=None)
    if not first or start.count("\n", 0, first.start()) > _LINES_ABOVE:
        return []
    text = _plain(text)
    stamps = list(first.re.finditer(text))
    ends = [stamp.start() for stamp in stamps[1:]] + [len(text)]
    # The file is in order of time, so the day is enough, and the hour need not be read in every language.
    days = times_of([re.sub(f"[{_MARKS}]", "", stamp["date"]) for stamp in stamps])
    found = []
    for stamp, end, day in zip(stamps, ends, days, strict=True):
        line = text[stamp.end() : end].strip()
        if (sender := _SENDER.match(line)) and _is_name(sender[1]):
            body = line[sender.end() :]
            found.append(message(sender[1].strip(_MARKS + "~ \u202f"), _typed(body, first.re is _IPHONE), day))
    # A diary has such stamps too, but not a name after most of them.
    return found if len(stamps) > 1 and 3 * len(found) > len(stamps) else []


def _plain(text: str) -> str:
    return with_plain_newlines(text).replace("\xa0", " ")


def _is_name(words: str) -> bool:
    """A notice has no sender, though a group's name that it quotes may hold a colon."""
    return len(words.split()) < 7 and len(re.findall('["“”„«»]', words)) % 2 == 0


def _typed(body: str, is_iphone: bool) -> str:
    if _FORWARDED.match(body):
        return ""
    body = _MARKED_NOTICE.sub("", body) if is_iphone else body
    return _NOTICE.sub("", _PASTED_MESSAGES.sub("", body).strip(_MARKS + " \n"))
