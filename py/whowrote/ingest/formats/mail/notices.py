"""Notices that an employer's mail server adds to every message."""

import re

# A legal notice speaks of a wrong recipient, and of most of the rest.
_WRONG_RECIPIENT = re.compile(
    r"intended (?:\w+ )?(?:recipient|only|solely|for the)|addressee|(?:in|by) (?:error|mistake)|adressat|irrtümlich"
    r"|destinata[ir]|(?:par|por|per) (?:erreur|error|errore|engano)|geadresseerde|av misstag|ved en fe[ij]l"
)
_OTHER_SIGNS = [
    re.compile(r"confiden[ct]|privileged|vertraulich|riservat|vertrouwelijk|konfidenti|fortrolig"),
    re.compile(
        r"\b(?:this|diese|ce|cet|est[ea]|quest[oa]|dit|deze|detta|denne) (?:\w+ )?(?:e-?mail|m[ae][ins]|"
        r"communication|transmission|nachricht|courriel|correo|bericht|meddelande|e-post)"
    ),
    re.compile(
        r"notify|(?:the|den|al|il|o) (?:sender|absender|remitente|mittente|remetente)|expéditeur|afzender|a[vf]s[äe]nd"
    ),
    re.compile(r"prohibited|unauthori[sz]ed|disclos|delete|destroy|gestattet|interdit|prohib|proib|vietat|verwijder"),
]
_FEWEST_OTHERS = 3
_HEADING = re.compile(
    r"\W*(?:(?:confidentiality|legal|important|e-?mail) )?(?:notice|note|disclaimer)\W*", re.IGNORECASE
)
_BANNER = re.compile(
    r"^.{0,40}(?:this (?:e-?mail|message) (?:originated|came|was sent|is) from (?:outside|an external)"
    r"|please consider the environment before printing|this (?:e-?mail|message) has been (?:checked|scanned) for)"
    r".*(?:\n.*(?:links|attachments|is safe|www\.|viruses).*){0,2}",
    re.IGNORECASE | re.MULTILINE,
)


def without_notices(text: str) -> str:
    paragraphs = re.split(r"(\n\s*\n)", _BANNER.sub("", text))
    for place in range(0, len(paragraphs), 2):
        if _is_notice(paragraphs[place]):
            lines = paragraphs[place].split("\n")
            first = next((n for n, line in enumerate(lines) if _signs(line) or _HEADING.fullmatch(line)), 0)
            # A message does not open with its notice.
            if place or first:
                paragraphs[place] = "\n".join(lines[:first])
            if place and _HEADING.fullmatch(paragraphs[place - 2]):
                paragraphs[place - 2] = ""
    return "".join(paragraphs)


def _is_notice(paragraph: str) -> bool:
    words = " ".join(paragraph.lower().split())
    return _WRONG_RECIPIENT.search(words) is not None and _signs(words) >= _FEWEST_OTHERS


def _signs(words: str) -> int:
    return sum(sign.search(words.lower()) is not None for sign in _OTHER_SIGNS)
