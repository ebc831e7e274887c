"""Words in a text that may be someone else's: quoted passages, bibliographies, and lines that recur across texts."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence

from whowrote.ingest.divisions import is_mark

Span = tuple[int, int]

_QUOTED_WORDS = 5
# A single mark is also an apostrophe: it opens only before a word, and closes only after one.
_SINGLY_QUOTED = r"{0}(?<![^\s(\[—:]{0})(?=\w)(?:[^{0}{1}]++|(?<=\w){1}(?=\w))++(?<=\S){1}(?!\w)"
_QUOTED = {
    '"': re.compile(r'"(?<!\w")(?=\S)[^"]*+(?<=\S)"'),
    **{marks[0]: re.compile(_SINGLY_QUOTED.format(*marks)) for marks in ("''", "‘’")},
    **{marks[0]: re.compile(f"{marks[0]}[^{marks}]*+[{marks[1:]}]") for marks in ("“”", "„“”", "「」", "『』")},
    "«": re.compile("«[^«»]*+»|»[^«»]*+«"),
}
_MAIL_QUOTE = re.compile(r"\n *>.*")
_UNINDENTED = re.compile(r"\n\S")
_PARAGRAPH = re.compile(r"\S.*(?:\n[ \t]*\S.*)*")
_LINE = re.compile(r"\S.*")

_BIBLIOGRAPHY = re.compile(
    r"\n[ \t#*\d.]{0,12}(?:(?:select(?:ed)? )?bibliogra(?:phy|phie|f[ií]a|fie)"
    r"|r[eé]f[eéê]r[eéê]n(?:ces|cias|ce list|zen)"
    r"(?: bibliogr\w+)?|works (?:cited|consulted)|literature cited|sources|further reading|literatur(?:verzeichnis)?"
    r"|quellen(?:verzeichnis)?|riferimenti(?: bibliografici)?|obras citadas|literatuur|literatura|kaynakça"
    r"|(?:список )?литератур[аы]|библиография|βιβλιογραφία|参考文献|參考文獻|참고 ?문헌|المراجع)[ \t:*：]*(?=\n)",
    re.IGNORECASE,
)
_ENTRY_SIGN = re.compile(r"(?<!\d)(?:1[5-9]|20)\d\d(?!\d)|n\.d\.|https?://")
_ENTRY_LENGTH = 450

# A letterhead or a prompt stands near an end of its text, so the middle of a book is not searched.
_END_LENGTH = 10_000
_EDGE_LINES = 8
_SHORT, _LONG = 8, 40
_COPY_SHARE = 0.75
_LONGEST_PROMPT = 5000


def quotations(text: str) -> list[Span]:
    """Passages of five words or more in quotation marks, lines marked with >, and indented blocks."""
    paragraphs = list(_PARAGRAPH.finditer(text))
    spans = [
        match.span()
        for mark, pattern in _QUOTED.items()
        if mark in text
        # Paragraph by paragraph, so that one unclosed mark cannot turn the rest inside out.
        for paragraph in paragraphs
        for match in pattern.finditer(text, *paragraph.span())
        if _is_passage(match[0])
    ]
    spans += [(match.start(), match.end() - 1) for match in _MAIL_QUOTE.finditer("\n" + text)]
    indented = [paragraph for paragraph in paragraphs if text.endswith(("   ", "\t"), 0, paragraph.start())]
    # Where most paragraphs are indented, that is only how they were typed.
    if 2 * len(indented) <= len(paragraphs):
        spans += [block.span() for block in indented if _is_block(block[0])]
    return merged(spans)


def _is_block(paragraph: str) -> bool:
    return len(paragraph.split()) >= 2 * _QUOTED_WORDS and not _UNINDENTED.search(paragraph)


def _is_passage(quoted: str) -> bool:
    if " " not in quoted:
        return quoted[1] >= "\u0e00" and len(quoted) > 2 * _QUOTED_WORDS
    return len(quoted.split(None, _QUOTED_WORDS)) >= _QUOTED_WORDS


def bibliographies(text: str) -> list[Span]:
    """A heading such as “References”, and what follows for as long as years keep coming."""
    spans = []
    for heading in _BIBLIOGRAPHY.finditer(text, max(0, len(text) - 10 * _END_LENGTH)):
        end = heading.end()
        while sign := _ENTRY_SIGN.search(text, end, end + _ENTRY_LENGTH):
            end = sign.end()
        if end > heading.end():
            rest = text[end : end + _ENTRY_LENGTH].partition("\n\n")[0]
            spans.append((heading.start(), end + len(rest if len(rest) < _ENTRY_LENGTH else rest.partition("\n")[0])))
    return merged(spans)


def recurring(texts: Sequence[str]) -> list[tuple[tuple[str, ...], list[Span]]]:
    """For each text, the wordings of lines and paragraphs that another has too, and where they stand.

    Copies of other texts keep theirs.
    """
    if len(texts) < 2:
        return [((), []) for _ in texts]
    units = [_units(text) for text in texts]
    counts = Counter(key for own in units for key in {key for key, _ in own})
    found: list[tuple[tuple[str, ...], list[Span]]] = []
    for text, own in zip(texts, units, strict=True):
        shared = [(key, span) for key, span in own if counts[key] > 1]
        spans = merged(span for _, span in shared)
        found.append(((), []) if _is_copy(text, spans) else (tuple(sorted({key for key, _ in shared})), spans))
    return found


def lines_worded(text: str, wordings: Iterable[str]) -> list[Span]:
    wanted = set(wordings)
    return merged(span for key, span in _units(text) if key in wanted) if wanted else []


def _is_copy(text: str, shared: list[Span]) -> bool:
    """Whether so much recurs that the texts overlap, which is another matter than a prompt or a letterhead."""
    return length(shared) > min(_COPY_SHARE * len(text), _LONGEST_PROMPT)


def _units(text: str) -> list[tuple[str, Span]]:
    ends = (
        [(0, len(text))] if len(text) <= 2 * _END_LENGTH else [(0, _END_LENGTH), (len(text) - _END_LENGTH, len(text))]
    )
    lines = [match.span() for start, end in ends for match in _LINE.finditer(text, start, end)]
    paragraphs = [match.span() for start, end in ends for match in _PARAGRAPH.finditer(text, start, end)]
    edges = {*lines[:_EDGE_LINES], *lines[-_EDGE_LINES:]}
    return [
        (_wording(text[start:end]), (start, end))
        for start, end in {*lines, *paragraphs}
        if end - start >= (_SHORT if (start, end) in edges else _LONG) and not is_mark(text[start:end])
    ]


def _wording(line: str) -> str:
    line = line.lower().replace(" ", "").replace("\n", "")
    return line if line.isascii() else re.sub("[“”]", '"', line.replace("’", "'").replace("‘", "'"))


def merged(spans: Iterable[Span]) -> list[Span]:
    joined: list[Span] = []
    for start, end in sorted(spans):
        if joined and start <= joined[-1][1]:
            joined[-1] = (joined[-1][0], max(end, joined[-1][1]))
        else:
            joined.append((start, end))
    return joined


def length(spans: Iterable[Span]) -> int:
    return sum(end - start for start, end in spans)


def without(text: str, spans: Iterable[Span]) -> str:
    edges = [0, *(edge for span in merged(spans) for edge in span), len(text)]
    return " ".join(text[start:end] for start, end in zip(edges[::2], edges[1::2], strict=True))
