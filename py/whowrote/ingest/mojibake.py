"""Text that was once read in the wrong encoding, as in `cafÃ©`. ftfy mends it, and is imported only for such text."""

import re

from whowrote.results.documents import Removal

# What Windows-1252 and Latin-1 make of the bytes that follow the first in UTF-8.
_NEXT = "\x80-\xbf" + bytes(range(0x80, 0xA0)).decode("cp1252", "ignore")
_NEXT_CYRILLIC = re.escape(bytes(range(0x80, 0xC0)).decode("cp1251", "ignore"))
_CLOSING = "’”“»«›…–—\xa0\xad"
# A first character, and what follows it only in garbled text.
_SIGNS = {
    "â": "[€\x80]",
    "ÂÃĂ": f"[{_NEXT}]",
    "ÄÅÆÈÌĹ": f"(?![{_CLOSING}])[{_NEXT}]",
    "ÎÏÐÑÕ×ØÙĐŃ": f"[{_NEXT}][\xc2-\xdfĐŃ][{_NEXT}]",
    "àáãäåæçèéêëìíïð": f"(?![{_CLOSING}]{{2}})[{_NEXT}]{{2}}",
    "\x91\x92\x93\x94\x96\x97": "",  # Windows-1252 read as Latin-1
    "‚": "Ä[^a-zß]",  # Mac Roman
    "√": "[†-•°-º©®§£¢™≠´¨üß]",
    "Ђ": "(?<=вЂ)",  # Windows-1251
    "РС": f"[{_NEXT_CYRILLIC}][РС][{_NEXT_CYRILLIC}]",
    "Γ": "Ç",  # DOS
    "├": "[⌐¿ñ╢╝íº¡│║▒]",
}
# Windows-1252 has no character for five bytes, which programs drop or replace. One of them ends `”`.
_CUT_QUOTE = f"â€(?![{_NEXT}])"
_LEADS = "ÃÄÅÎÏÐÑ×Ù"


def mended(text: str, characters: set[str]) -> tuple[str, tuple[Removal, ...]]:
    """The text as it was written, and a note with an example. `characters` holds all of its own beyond ASCII."""
    if not any(
        re.search(f"[{present}]{rest}", text)
        for firsts, rest in _SIGNS.items()
        if (present := "".join(filter(characters.__contains__, firsts)))
    ):
        return text, ()
    import ftfy

    lines = text.split("\n")
    fixed = [line if line.isascii() else ftfy.fix_encoding(line) for line in _with_lost_bytes(text).split("\n")]
    for before, after in zip(lines, fixed, strict=True):
        if before != after:
            return "\n".join(fixed), (Removal("garbled", f"Garbled letters, now mended{_example(before, after)}"),)
    return text, ()


def _with_lost_bytes(text: str) -> str:
    """Put back the byte of a closing quotation mark. A letter could be one of five, and is marked as unknown."""
    # An editor may have straightened the last third of a dash.
    text = text.replace('â€"', "â€”")
    after = re.findall(f"{_CUT_QUOTE}(.?)", text)
    stand_in = "[?\ufffd]?" if 2 * after.count("?") > len(after) else "\ufffd?"
    text = re.sub(_CUT_QUOTE + stand_in, "â€\x9d", text)
    for lead in _LEADS:
        # Before a space, ftfy puts back a no-break space where that makes a common letter.
        cut = f"{lead}(?![{_NEXT}?\ufffd{' ' * (lead in 'ÃÅÎÐÙ')}])"
        if 2 * len(re.findall(cut, text)) < len(re.findall(f"{lead}[{_NEXT}]", text)):
            text = re.sub(cut, f"{lead}\ufffd", text)
    return text


def _example(before: str, after: str) -> str:
    pairs = ((old, new) for old, new in zip(before.split(" "), after.split(" "), strict=False) if old != new)
    old, new = next(pairs, ("", ""))
    return f" ({old} is {new})" if old.isprintable() and new.isprintable() and 0 < len(old) < 40 else ""
