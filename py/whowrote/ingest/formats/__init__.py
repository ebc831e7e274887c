"""One module per file format, each with `read(data) -> list[Piece]`, imported when first needed."""

import re
from importlib import import_module

from whowrote.errors import WhowroteError
from whowrote.ingest.formats.piece import Piece

SUFFIXES = {
    "package": "docx docm dotx odt ott epub xlsx xlsm",
    "pdf": "pdf",
    "html": "html htm xhtml",
    "xml": "xml tei fodt fb2 alto",
    "markdown": "md markdown mdown rmd qmd",
    "mail": "eml emlx mbox mbx mht mhtml",
    "delimited": "csv tsv tab",
    "records": "json jsonl ndjson",
}
_BY_SUFFIX = {suffix: module for module, suffixes in SUFFIXES.items() for suffix in suffixes.split()}
# What a file starts with counts for more than its name.
_SIGNATURE = re.compile(
    rb"(?P<package>PK\x03\x04)|(?:\xef\xbb\xbf)?\s*(?:(?P<pdf>%PDF-\d)|(?P<rtf>\{\\rtf)"
    rb"|(?P<html>(?i:<!doctype html|<html))|(?P<xml><(?:TEI|alto|PcGts)\b|<\?xml )|"
    # A mailbox, or a message with a header that only a program would write.
    rb"(?P<mail>From \S+ .*\d\d:\d\d.*\n[\w-]+:|(?:From .*\n)?(?:[\w-]+:.*\n(?:[ \t].*\n)*)*?"
    rb"(?i:message-id|return-path|delivered-to|mime-version):))"
)
_NOT_READ = {
    "Save its prose as .txt": "css js py r ipynb svg ini yml yaml toml bib tex ics vcf ps",
    "Subtitles are not read: save the words alone as .txt": "srt vtt ass ssa sub sbv smi ttml dfxp lrc",
    "Unpack it and add its files": "gz tgz tar bz2 xz 7z rar",
    "It is only a link: download the document as .docx": "gdoc gsheet url webloc lnk",
    "Convert it to .epub": "mobi azw azw3 djvu",
    "Export its mail as .mbox": "pst ost olm",
}
_REMEDIES = {suffix: remedy for remedy, suffixes in _NOT_READ.items() for suffix in suffixes.split()}
_COMPOUND_FILE = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1"


def read_pieces(name: str, data: bytes) -> list[Piece]:
    if not data:
        return []
    suffix = name.lower().rpartition(".")[2] if "." in name else ""
    if data.startswith(_COMPOUND_FILE):
        raise _old_office(suffix, data)
    if remedy := _REMEDIES.get(suffix):
        raise WhowroteError("unsupported", f"is a .{suffix} file, not a text format that is read. {remedy}.")
    signature = _SIGNATURE.match(data[:1000])
    module = (signature and signature.lastgroup) or _BY_SUFFIX.get(suffix, "plain")
    if module == "xml" and _BY_SUFFIX.get(suffix) == "html":
        module = "html"
    pieces: list[Piece] = import_module(f"{__name__}.{module}").read(data)
    return pieces


def _old_office(suffix: str, data: bytes) -> WhowroteError:
    if "EncryptedPackage".encode("utf-16-le") in data:
        return WhowroteError("password", "is locked with a password. Save a copy without one and add that.")
    kind, remedy = {"xls": ("an old Excel", ".xlsx"), "msg": ("an Outlook", ".eml")}.get(
        suffix, ("an old Office", ".docx")
    )
    return WhowroteError("legacy", f"is {kind} file, which cannot be read. Save it as {remedy} and add it again.")
