"""Plain text in which a program or an archive has left its own marks."""

import re

from whowrote.errors import WhowroteError
from whowrote.ingest.cleanup import with_plain_newlines
from whowrote.ingest.formats.piece import Piece, removals

_HEAD = 2000
_TAIL = 100_000
# WebVTT, SubStation, SubRip, YouTube's SBV and MicroDVD.
_SUBTITLES = re.compile(
    r"\s*(?:WEBVTT\b|\[Script Info\]|(?:\d+\s+)?(?:\d+:)?\d\d:\d\d[,.]\d+(?: *--> *|,)\d+:\d\d|\{\d+\}\{\d+\})"
)
_LABELLED = re.compile(r"\s*+[^:：\n]{1,21}[:：]")
_DOCS_NOTES = re.compile(r"\n_{16}\s*\n\[1\] ")
_DOCS_COMMENTS = re.compile(r"\n\[a\](?=\S)")
_DOCS_MARK = re.compile(r"\[(?:\d{1,4}|[a-z]{1,2})\]")
_AOZORA_LEGEND = re.compile(r"\n-{20,}\s*\n[【［]テキスト中に現れる記号について.*?\n-{20,}", re.DOTALL)
_AOZORA_SOURCE = re.compile(r"\n(?:翻訳の)?底本[：:]")
_AOZORA_MARKS = re.compile(r"※?［＃(?:[^［］\n]|［[^［］\n]*］)*+］|《[^《》\n]*》|｜")


def subtitles() -> WhowroteError:
    return WhowroteError("unsupported", "holds subtitles, which are not read. Save the words alone as .txt.")


def piece(text: str) -> Piece:
    if _SUBTITLES.match(text[:_HEAD].removeprefix("\ufeff")):
        raise subtitles()
    lines = with_plain_newlines(text)
    return _saved_mail(lines) or _aozora(lines) or _google_docs(lines) or Piece(text)


def _saved_mail(text: str) -> Piece | None:
    if not _LABELLED.match(text):
        return None
    from whowrote.ingest.formats.mail import replies  # slow to load

    if not (header := replies.SAVED_HEADER.match(text[:_HEAD])):
        return None
    own, cuts = replies.own_words(text[header.end() :], is_unquoted=False)
    name = re.split(r"[<\[]", header["sender"])[0].strip(" \t\"'") or header["sender"].strip(" \t<>")
    return Piece(own, removals(["header", *cuts]), name, kind="mail")


def _aozora(text: str) -> Piece | None:
    """Aozora Bunko adds readings in 《》, typesetters' notes in ［＃］, a legend and a note on the edition."""
    if text.isascii():
        return None
    legend, source = _AOZORA_LEGEND.search(text[:_HEAD]), _AOZORA_SOURCE.search(text, max(0, len(text) - _TAIL))
    if not (legend or "［＃" in text or (source and re.search("入力[：:]|青空文庫", text[source.end() :]))):
        return None
    work = text[legend.end() if legend else 0 : source.start() if source else None]
    return Piece(_AOZORA_MARKS.sub("", work), removals(["header"]))


def _google_docs(text: str) -> Piece | None:
    """Notes and then comments follow the text, each after its mark."""
    kinds, marks = [], set()
    for kind, opening in (("comments", _DOCS_COMMENTS), ("notes", _DOCS_NOTES)):
        *_, found = None, *opening.finditer(text, max(0, len(text) - _TAIL))
        if found and _DOCS_MARK.findall(found[0])[0] in text[: found.start()]:
            marks.update(re.findall(f"\n({_DOCS_MARK.pattern})", text[found.start() :]))
            text = text[: found.start()]
            kinds.append(kind)
    if not kinds:
        return None
    return Piece(_DOCS_MARK.sub(lambda mark: "" if mark[0] in marks else mark[0], text), removals(kinds))
