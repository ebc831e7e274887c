"""ALTO and PAGE, in which OCR and handwriting programs write a page's regions, lines and words."""

import re
from collections.abc import Iterable, Iterator
from itertools import pairwise

from whowrote.ingest import hyphens
from whowrote.ingest.formats.parsing import Element, tree
from whowrote.ingest.formats.piece import Piece, removals

# PAGE's types of region, and the SegmOnto zones that eScriptorium writes into both formats.
_LEFT_OUT = {
    **dict.fromkeys(["page-number", "header", "footer", "catch-word", "signature-mark"], "margins"),
    **dict.fromkeys(["NumberingZone", "RunningTitleZone", "QuireMarksZone", "TopMargin", "BottomMargin"], "margins"),
    **dict.fromkeys(["footnote", "footnote-continued", "endnote", "marginalia", "MarginTextZone"], "notes"),
}
_STRUCTURE = re.compile(r"structure\s*\{[^}]*?type:\s*([\w-]+)")
Region = tuple[str, list[str]]
"""A region's type and its lines."""


def alto(markup: str) -> Piece:
    root = tree(markup)
    types = {tag.attributes.get("ID"): tag.attributes.get("LABEL", "") for tag in root.all("OtherTag")}
    areas = (area for page in root.all("Page") for area in page.children)
    return _piece(
        (types.get(block.attributes.get("TAGREFS", ""), area.tag), list(map(_alto_line, block.all("TextLine"))))
        for area in areas
        for block in area.all("TextBlock")
    )


def _alto_line(line: Element) -> str:
    words = [word.attributes for word in line.all("String")]
    text = " ".join(word.get("CONTENT", "") for word in words)
    is_broken = any(line.all("HYP")) or any(word.get("SUBS_TYPE") == "HypPart1" for word in words[-1:])
    return text.rstrip("-¬") + "\xad" if is_broken else text


def page(markup: str) -> Piece:
    root = tree(markup)
    references = sorted(root.all("RegionRefIndexed"), key=lambda each: int(each.attributes.get("index", 0)))
    order = {each.attributes.get("regionRef"): place for place, each in enumerate(references)}
    regions = sorted(_text_regions(root), key=lambda region: order.get(region.attributes.get("id"), len(order)))
    return _piece(map(_page_region, regions))


def _text_regions(element: Element) -> Iterator[Element]:
    for region in element.all("TextRegion", "TableCell"):
        if not any(child.tag == "TextRegion" for child in region.children):
            yield region


def _page_region(region: Element) -> Region:
    """A region, its lines and their words may each state the same text."""
    stated = _STRUCTURE.search(region.attributes.get("custom", ""))
    lines = [_own_text(line) or " ".join(map(_own_text, line.all("Word"))) for line in region.all("TextLine")]
    kind = region.attributes.get("type") or (stated[1] if stated else "")
    return kind, lines if any(map(str.strip, lines)) else _own_text(region).splitlines()


def _own_text(element: Element) -> str:
    versions = (child for child in element.children if child.tag == "TextEquiv")
    return next((found.text for version in versions for found in version.all("Unicode")), "")


def _piece(regions: Iterable[Region]) -> Piece:
    found = [
        (_LEFT_OUT.get(kind.partition(":")[0], ""), "\n".join(filter(None, map(str.strip, lines))))
        for kind, lines in regions
    ]
    kept = [text for kind, text in found if text and not kind]
    # A sentence runs on from one column into the next.
    ended = (text + ("\n" if following[:1].islower() else "\n\n") for text, following in pairwise([*kept, ""]))
    return Piece(hyphens.mended("".join(ended)), removals(kind for kind, text in found if text))
