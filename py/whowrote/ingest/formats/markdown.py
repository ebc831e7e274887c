"""Markdown, by way of HTML."""

import re

from markdown_it import MarkdownIt

from whowrote.ingest.cleanup import with_plain_newlines
from whowrote.ingest.decoding import decode
from whowrote.ingest.formats import html
from whowrote.ingest.formats.piece import WEB_ADDRESS, Piece, removals

_FRONT_MATTER = re.compile(r"\A(---|\+\+\+)[ \t]*\n(?:#.*\n|\n){0,9}[\w-]+ *[:=](?:.*\n){1,200}?(?:\1|\.\.\.)[ \t]*\n")
_NOTE = re.compile(r"^\[\^[^\]\n]{1,50}\]:.*(?:\n(?!\[\^)\S.*|\n+(?: {2}|\t).*)*|\[\^[^\]\n]{1,50}\]", re.MULTILINE)
# Pandoc's notes within a sentence, and its attributes for headings and pictures.
_INLINE_NOTE = re.compile(r"\^\[(?:[^\[\]]|\[[^\[\]]*\]){1,2000}\]")
_ATTRIBUTES = re.compile(r"\{(?:[#.][A-Za-z]|width=|height=|-(?=\}))[^{}\n]{0,200}\}")


def read(data: bytes) -> list[Piece]:
    source, headers = _FRONT_MATTER.subn("", with_plain_newlines(decode(data)))
    source, notes = _NOTE.subn("", source)
    source, inline_notes = _INLINE_NOTE.subn("", _ATTRIBUTES.sub("", source))
    markup = MarkdownIt("commonmark", {"breaks": True}).enable(["table", "strikethrough"]).render(source)
    piece = html.body(markup, {"code": "code", "s": "deletions"})
    text, addresses = WEB_ADDRESS.subn("", piece.text)
    counts = {"header": headers, "notes": notes + inline_notes, "addresses": addresses}
    kinds = [removal.kind for removal in piece.removed] + [kind for kind in counts if counts[kind]]
    return [Piece(text, removals(kinds))]
