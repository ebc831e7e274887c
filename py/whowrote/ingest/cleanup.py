"""Level what belongs to the printer or the program and not to the author.

Each step is a `str.replace` or a pattern that starts with a fixed character, which both skip along at C speed.
"""

import re
import unicodedata
from functools import cache

import numpy as np

from whowrote.ingest import divisions, hyphens, mojibake
from whowrote.ingest.divisions import Division
from whowrote.ingest.gutenberg import without_boilerplate
from whowrote.results.documents import Removal

_ORDINARY = bytes(range(0x20, 0x7F)).replace(b"_", b"").replace(b"`", b"") + b"\n"
_PLAIN = (
    dict.fromkeys("“”„‟«»″＂", '"')
    | dict.fromkeys("‘’‚‛‹›`´ʼ′＇", "'")
    | dict.fromkeys("–‒―⸺⸻﹘", "—")
    | dict.fromkeys("‐‑−", "-")
    | dict.fromkeys("\v\f\x85\u2028", "\n")
    # Word processors draw a list's bullets without storing them, so only some formats have them.
    | dict.fromkeys("•◦▪‣\uf076\uf095\uf0a7\uf0b7\uf0d8\uf0fc", " ")
    | dict.fromkeys("_\u0640\u034f\ufffc", "")
    | {"\t": " ", "\u2029": "\n\n", "…": "...", "ſ": "s", "ĳ": "ij", "Ĳ": "IJ", "\u200c": "\u200c", "\u200d": "\u200d"}
)
# Ligatures, Arabic presentation forms, radicals that PDFs give for ideographs, and wide, narrow or styled letters.
_GLYPH = re.compile("[\ufb00-\ufdff\ufe70-\ufefc\u2e80-\u2fdf０-９Ａ-Ｚａ-ｚ\uff66-\uff9f\U0001d400-\U0001d7ff]")
_SELECTOR = re.compile("[\ufe00-\ufe0f\U000e0100-\U000e01ef]")
_UNSPACED = "\u0e00-\u0fff\u1000-\u109f\u1780-\u17ff\u3001-\u30ff\u3400-\u9fff\uff01-\uff65\U00020000-\U0003ffff"
_WRAP_IN_UNSPACED = rf"\n(?<=[{_UNSPACED}]\n)(?=[{_UNSPACED}])"
# Joiners spell words in Persian and Indic scripts. Anywhere else they are only invisible.
_STRAY_JOINERS = re.compile("(?<![\u0600-\u0dff])[\u200c\u200d]+")
_BROKEN_WORD = re.compile(r"[\xad¬](?:(?<=\xad)|(?<=\w¬))[ \t]*\n[ \t]*")
_TYPED_DASH = re.compile(r"-(?:-+|(?<!\S-)(?!\S))")
_RANGE = re.compile(r"—(?<=\d—)(?=\d)")
_PARAGRAPH_LENGTH = 100


def clean(source: str) -> tuple[str, tuple[Removal, ...]]:
    """The text to analyse, one paragraph to a line with a blank line between, and what was cut from it."""
    return _cleaned(source)[:2]


def untouched(source: str) -> str:
    """The text to analyse without clean-up."""
    return divisions.unmarked(with_plain_newlines(source))


def divisions_of(source: str, *, clean: bool = True) -> tuple[Division, ...]:
    """Where the acts, scenes or chapters start in what `clean`, or else `untouched`, makes of this source."""
    return _cleaned(source)[2] if clean else divisions.located(*divisions.blanked(with_plain_newlines(source)))[1]


def _cleaned(source: str) -> tuple[str, tuple[Removal, ...], tuple[Division, ...]]:
    lines = with_plain_newlines(source)
    book = without_boilerplate(lines)
    cut = len(book) < len(lines)
    removed = (Removal("gutenberg", "Project Gutenberg's header and licence"),) if cut else ()
    book, labels = divisions.blanked(book)
    unusual = _unusual(book)
    book, mended = mojibake.mended(book, unusual)
    unusual = _unusual(book) if mended else unusual
    text = _level_dashes(_unwrap(_level_characters(book, unusual), any(map(_is_unspaced, unusual))))
    text = unicodedata.normalize("NFC", text) if any(map(_may_compose, unusual)) else text
    text, found = divisions.located(text, labels)
    lost = (Removal("lost-letters", "Letters that a wrong encoding lost (\ufffd)"),) if "\ufffd" in unusual else ()
    return text, removed + mended + lost, found


def _unusual(text: str) -> set[str]:
    return set(text.encode("utf-8", "surrogatepass").translate(None, _ORDINARY).decode("utf-8", "surrogatepass"))


def with_plain_newlines(text: str) -> str:
    if "\r" not in text:
        return text
    text = text.replace("\r\n", "\n")
    # What is left comes from a double conversion, or from an old Mac.
    return text.replace("\r\n", "\n").replace("\r", "\n") if "\r" in text else text


def _level_characters(text: str, unusual: set[str]) -> str:
    if not unusual.isdisjoint("\xad¬"):
        text = _BROKEN_WORD.sub("", text)
    if "\x1b" in unusual:
        text = re.sub(r"\x1b\[[\d;]*[mK]", "", text)
    if "`" in unusual and "``" in text:
        text = text.replace("``", '"').replace("''", '"')
    changes = {character: plain for character in unusual if (plain := _plain(character)) != character}
    if len(changes) > 50:
        text = text.translate(str.maketrans(changes))
    else:
        for character, plain in changes.items():
            text = text.replace(character, plain)
    if not unusual.isdisjoint("\u200c\u200d"):
        text = _STRAY_JOINERS.sub("", text)
    return text


@cache
def _plain(character: str) -> str:
    if character in _PLAIN:
        return _PLAIN[character]
    category = unicodedata.category(character)
    if category in ("Cc", "Cf", "Cs") or _SELECTOR.match(character):
        return ""
    if category == "Zs":
        return " "
    normal = unicodedata.normalize("NFKC" if _GLYPH.match(character) else "NFC", character)
    return normal if normal == character else "".join(map(_plain, normal))


@cache
def _may_compose(character: str) -> bool:
    return any(unicodedata.category(c)[0] == "M" or "\u1100" <= c <= "\u11ff" for c in _plain(character))


@cache
def _is_unspaced(character: str) -> bool:
    plain = _plain(character)
    return plain >= "\u0e00" and plain != "—" and re.match(f"[{_UNSPACED}]", plain) is not None


def _unwrap(text: str, has_unspaced: bool) -> str:
    lines = list(map(str.strip, text.split("\n")))
    if _is_one_paragraph_a_line(lines):
        paragraphs = lines
    else:
        text = hyphens.unwrapped("\n".join(lines))
        paragraphs = (re.sub(_WRAP_IN_UNSPACED, "", text) if has_unspaced else text).split("\n\n")
    return _single_spaced("\n\n".join([p.replace("\n", " ").strip() for p in paragraphs if p and p != "\n"]))


def _single_spaced(text: str) -> str:
    """Spaces are so common that searching a string for two is several times slower than this."""
    data = np.frombuffer(text.encode(), np.uint8)
    visible, kept = (data != ord(" ")).view(np.uint8), np.ones(len(data), np.uint8)
    np.bitwise_or(visible[1:], visible[:-1], out=kept[:-1])
    return data[kept.view(np.bool_)].tobytes().decode() if 0 in kept.tobytes() else text


def _is_one_paragraph_a_line(lines: list[str]) -> bool:
    """Wrapped lines are short, or mostly stop in mid-sentence."""
    sample = [line for line in lines[:: len(lines) // 300 | 1] if line]
    are_long = sum(map(len, sample)) > _PARAGRAPH_LENGTH * len(sample)
    return are_long and 2 * sum(line[-1].isalpha() for line in sample) <= len(sample)


def _level_dashes(text: str) -> str:
    parts = _TYPED_DASH.sub("—", text).split("—")
    if len(parts) == 1:
        return text
    first, *inner, last = (part.strip(" ") for part in parts)
    return _RANGE.sub("-", "—".join([first, *filter(None, inner), last]))
