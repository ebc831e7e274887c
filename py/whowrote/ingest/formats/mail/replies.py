"""The part of a mail that its sender wrote: no quoted replies, forwarded mail, signature or link targets."""

import re

from whowrote.ingest.formats.mail.notices import without_notices

_FROM = (
    r"\*?(?:From|Von|De|De la|Da|Van|Od|От|Від|Från|Fra|Frá|Lähettäjä|Feladó|Kimden|Gönderen|Από"
    r"|发件人|寄件者|差出人|보낸 사람) ?[:：]"
)
_LABEL = r"\*?[^\W\d][\w -]{0,19}[:：]"
_TIME = r"\d[:.h]\d\d"
_SECOND_HEADER = (
    r"\*?(?:sent|date|to|gesendet|datum|an|envoyé|enviad[oa](?: el| em)?|inviato|verzonden|fecha|data|wysłano|skickat"
    r"|lähetetty|päivämäärä|dato|elküldve|gönderildi|odesláno|trimis|στάλθηκε|надіслано"
    r"|sendt|отправлено|кому|发送时间|收件人|寄件日期|送信日時|보낸 날짜) ?[:：]"
)
_WROTE = (
    r"(?:wrote|writes|schrieb|écrit|escribió|escreveu|scritto|schreef|skrev"
    r"|kirjoitti|írta|napsal|yazdı|napisał|писал|пишет|写道)"
)
_EARLIER_MAIL = re.compile(
    r"^[ \t]*(?:-{2,} ?(?:original|forwarded|ursprüngliche|weitergeleitete|message|mensaje|messaggio|mensagem"
    r"|исходное|пересылаемое|原始邮件).{0,120}--"
    rf"|begin forwarded message:|(?:_{{10,}}\s{{1,9}}|-{{3,}}[\w ]{{5,40}}-{{3,}}\s{{1,9}})?"
    rf"(?:{_FROM}.+\n+(?:.+\n)?{_SECOND_HEADER}"
    # In any language: a sender's address, then a time, among four labelled lines.
    rf"|{_LABEL}(?=.*@).+\n(?=(?:.*\n)?.*{_TIME})(?:{_LABEL}.*\n){{3}}))",
    re.IGNORECASE | re.MULTILINE,
)
# What Outlook and Thunderbird put first when they save a message as text. A memo has no address and was not “sent”.
SAVED_HEADER = re.compile(
    rf"\s*(?:{_LABEL}.*\n){{0,2}}?{_FROM}[ \t]*(?=.*@|.*\n.*{_TIME})(?P<sender>.+)\n"
    rf"(?={_SECOND_HEADER}|{_LABEL}.*\n{_SECOND_HEADER})(?:{_LABEL}.*\n)+(?=\s*\n)",
    re.IGNORECASE,
)
_QUOTED_LINES = re.compile(r"^[ \t]*>.*\n?", re.MULTILINE)
_ATTRIBUTION = re.compile(
    rf"^(?:(?:On|Am|Le|El|Em|Il|Op) .{{0,200}}\n|(?=.*{_TIME})(?=.*{_WROTE}).{{0,200}}[^:\n]\n)??"
    rf"(?=.*{_WROTE}|.*@).{{0,300}}[:：][ \t]*$(?=\s*(?:>|\Z))",
    re.MULTILINE,
)
_UNMARKED_REPLY = re.compile(
    rf"^(?:On|Am|Le|El|Em|Il|Op) (?=.*(?:\d[:.h]\d\d|\d/\d|@)|.*\d, [^,]*{_WROTE} ?:)"
    rf".{{0,60}}\d.{{0,200}}{_WROTE}.{{0,100}}:[ \t]*$"
    rf"|^(?=.*{_TIME})(?=.*<\S+@\S+>).{{0,300}}:[ \t]*$",
    re.MULTILINE,
)
_SIGNATURE = re.compile(
    r"^(?:-- +|--(?=(?:\n.{0,100}){1,12}\s*\Z)|"
    r"-----BEGIN PGP SIGNATURE-----|-{5,} next part -{5,}|_{20,}(?=\n.{1,80} mailing list\b)|"
    r"(?:Sent from (?:my|Mail|Outlook|Yahoo)|Get Outlook for|Envoyé de mon|Enviado desde mi"
    r"|Von meinem|Skickat från|Sendt fra|Inviato da|Verstuurd vanaf|Enviado do meu) .{1,30}|Lähetetty iP\w+)$",
    re.MULTILINE,
)
_SIGNED = re.compile(r"-----BEGIN PGP SIGNED MESSAGE-----\n(?:\w+: .*\n)*")
# Mail programs write these into the plain copy of a message, for its links and pictures.
_TARGET = re.compile(r"<(?:https?|mailto|tel):[^\s<>]*>|\[(?:cid|image):[^\[\]\n]*\]")


def own_words(text: str, *, is_unquoted: bool) -> tuple[str, list[str]]:
    """What is left, and the kinds of things that were cut. `is_unquoted`: the quoted passages are already gone."""
    unlinked = _TARGET.sub("", text)
    own = _QUOTED_LINES.sub("\n", _ATTRIBUTION.sub("", _before(_EARLIER_MAIL, unlinked)))
    own = _UNMARKED_REPLY.sub("", own) if is_unquoted else _before(_UNMARKED_REPLY, own)
    unsigned = without_notices(_before(_SIGNATURE, _SIGNED.sub("", own)))
    cuts = {"addresses": unlinked != text, "replies": own != unlinked, "signature": unsigned != own}
    return unsigned, [kind for kind in cuts if cuts[kind]]


def _before(pattern: re.Pattern[str], text: str) -> str:
    found = pattern.search(text)
    return text[: found.start()] if found else text
