"""Rich Text Format."""

import re
from dataclasses import dataclass, replace
from encodings import search_function

from whowrote.errors import WhowroteError
from whowrote.ingest import limits
from whowrote.ingest.formats.piece import Piece, removals

_TOKEN = re.compile(rb"\\([a-zA-Z]+)(-?\d{1,10})? ?|\\'([0-9a-fA-F]{2})|\\(.)|([{}])|([^\\{}\r\n]+)", re.DOTALL)
_CHARACTERS = {
    **dict.fromkeys(["par", "\n", "\r", "cell", "nestcell", "row", "sect", "page", "column", "shptxt"], "\n"),
    **dict.fromkeys(["tab", "emspace", "enspace", "qmspace", "~"], " "),
    **{"line": "\n", "emdash": "—", "endash": "–", "bullet": "•", "-": "\xad", "_": "-"},
    **{"lquote": "‘", "rquote": "’", "ldblquote": "“", "rdblquote": "”", "zwj": "\u200d", "zwnj": "\u200c"},
}
# Groups that are not running text. Most others of that kind start with \*.
_SILENT = "fonttbl colortbl stylesheet info pict object fldinst listtext pntext sp shprslt nonshppict xe tc NeXTGraphic"
_GROUPS = {
    **dict.fromkeys(_SILENT.split(), "hidden"),
    **dict.fromkeys((edge + page for edge in ("header", "footer") for page in ("", "l", "r", "f")), "margins"),
    "annotation": "comments",
    "footnote": "notes",
}
_SWITCHES = {"v": "hidden", "deleted": "deletions", "mvf": "deletions"}
_CODE_PAGES = {"mac": "mac_roman", "pc": "cp437", "pca": "cp850"}
_CHARSETS = {
    **{0: "cp1252", 128: "cp932", 129: "cp949", 130: "johab", 134: "cp936", 136: "cp950", 161: "cp1253"},
    **{162: "cp1254", 163: "cp1258", 177: "cp1255", 178: "cp1256", 186: "cp1257", 204: "cp1251", 222: "cp874"},
    **{238: "cp1250", 254: "cp437", 255: "cp850", 77: "mac_roman", 78: "cp932", 79: "cp949", 80: "cp936"},
    **{81: "cp950", 83: "cp1255", 84: "mac_arabic", 85: "mac_greek", 86: "mac_turkish", 87: "cp874"},
    **{88: "mac_latin2", 89: "mac_cyrillic"},
}


@dataclass(frozen=True)
class _Group:
    """What a group inherits from the one around it."""

    left_out: str = ""
    outer: str = ""
    """What `left_out` was before \\*, which stands before some groups that are known all the same."""
    switches: frozenset[str] = frozenset()
    font: int | None = None
    stand_ins: int = 1
    """How many characters follow each \\u, for programs that do not know it."""


def read(data: bytes) -> list[Piece]:
    reader, place = _Reader(), data.index(b"{")
    while token := _TOKEN.search(data, place):
        place = token.end()
        word, number, byte, symbol, brace, run = token.groups()
        if word == b"bin":
            place += max(0, int(number or 0))
        elif byte or run or symbol in (b"\\", b"{", b"}"):
            reader.add(bytes([int(byte, 16)]) if byte else run or symbol)
        elif not brace:
            reader.obey((word or symbol).decode("latin-1"), None if number is None else int(number))
        elif reader.turn(is_opening=brace == b"{") == 0:
            # Characters beyond the basic plane come as two halves.
            text = "".join(reader.parts).encode("utf-16", "surrogatepass").decode("utf-16", "replace")
            return [Piece(re.sub(r"[\r\n]+", "\n\n", text), removals(reader.left_out))]
    raise ValueError("the document is not closed")


class _Reader:
    def __init__(self) -> None:
        self.parts: list[str] = []
        self.left_out: set[str] = set()
        self.group = _Group()
        self.around: list[_Group] = []
        self.encoding, self.default_font = "cp1252", 0
        self.fonts: dict[int | None, str] = {}
        self.undecoded = bytearray()
        self.to_skip = 0

    def turn(self, *, is_opening: bool) -> int:
        """Open or close a group, and give the new depth."""
        self._flush()
        if not is_opening:
            self.group = self.around.pop()
        elif len(self.around) < limits.MARKUP_DEPTH:
            self.around.append(self.group)
        else:
            raise WhowroteError("too-deep", f"nests over {limits.MARKUP_DEPTH:,} groups. Save its text as .txt.")
        return len(self.around)

    def add(self, data: bytes) -> None:
        data, self.to_skip = data[self.to_skip :], max(0, self.to_skip - len(data))
        if data and self._is_shown():
            self.undecoded += data

    def obey(self, word: str, number: int | None) -> None:
        self._flush()
        group = self.group
        if word == "u" and number is not None:
            self._write(chr(number % 0x10000))
            self.to_skip = group.stand_ins
        elif word in _CHARACTERS:
            self._write(_CHARACTERS[word])
        elif word == "*":
            self.group = replace(group, left_out=group.left_out or "hidden", outer=group.left_out)
        elif word in _GROUPS:
            self.group = replace(group, left_out=group.outer or _GROUPS[word])
        elif word == "shpinst":  # holds a text box
            self.group = replace(group, left_out=group.outer)
        elif word in _SWITCHES:
            self.group = replace(group, switches=group.switches - {word} if number == 0 else group.switches | {word})
        elif word == "plain":
            self.group = replace(group, switches=frozenset(), font=None)
        elif word == "f":
            self.group = replace(group, font=number)
        elif word == "uc":
            self.group = replace(group, stand_ins=max(0, number or 0))
        elif word == "fcharset" and number in _CHARSETS:
            self.fonts[group.font] = _CHARSETS[number]
        elif word == "deff":
            self.default_font = number or 0
        elif word in _CODE_PAGES:
            self.encoding = _CODE_PAGES[word]
        elif word == "ansicpg":
            name = "mac_roman" if number == 10000 else f"cp{number}"
            self.encoding = name if search_function(name) else self.encoding

    def _is_shown(self) -> bool:
        kinds = [self.group.left_out] if self.group.left_out else [_SWITCHES[word] for word in self.group.switches]
        self.left_out.update(kinds)
        return not kinds

    def _write(self, text: str) -> None:
        if self._is_shown():
            self.parts.append(text)

    def _flush(self) -> None:
        self.to_skip = 0
        if self.undecoded:
            font = self.default_font if self.group.font is None else self.group.font
            self.parts.append(self.undecoded.decode(self.fonts.get(font, self.encoding), "replace"))
            self.undecoded.clear()
