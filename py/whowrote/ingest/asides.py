"""Words in a text that may be someone else's: quoted passages, bibliographies, and lines that recur across texts."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

Span = tuple[int, int]

_QUOTED_WORDS = 5
_QUOTED = re.compile('"[^"]*"|“[^“”]*”|„[^„“”]*[“”]|«[^«»]*»|»[^«»]*«|「[^「」]*」|『[^『』]*』')
_SINGLY_QUOTED = r"{0}(?<![^\s(\[—:]{0})(?=\w)(?:[^{0}{1}\n]|\n(?!\s*\n)|(?<=\w){1}(?=\w)){{1,2000}}+{1}(?!\w)"
_SINGLE_QUOTES = [re.compile(_SINGLY_QUOTED.format(*marks)) for marks in ("''", "‘’")]
_MAIL_QUOTE = re.compile(r"\n *>.*")
_INDENTED_BLOCK = re.compile(r"\n\n(?:(?: {3}|\t)[ \t]*+\S.*+\n)++(?=\s*\n|\Z)")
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
_DUPLICATE_SHARE = 0.9


def quotations(text: str) -> list[Span]:
    """Passages of five words or more in quotation marks, lines marked with >, and indented blocks."""
    spans = []
    if any(mark in text for mark in "\"'“„«»‘「『"):
        # Paragraph by paragraph, so that one unclosed mark cannot turn the rest inside out.
        for start, end in _paragraphs(text):
            for pattern in (_QUOTED, *_SINGLE_QUOTES):
                spans += [match.span() for match in pattern.finditer(text, start, end) if _is_passage(match[0])]
    spans += [(match.start(), match.end() - 1) for match in _MAIL_QUOTE.finditer("\n" + text)]
    blocks = [match.span() for match in _INDENTED_BLOCK.finditer(text) if len(match[0].split()) >= 2 * _QUOTED_WORDS]
    # Where most paragraphs are indented, that is only how they were typed.
    return merged(spans + blocks if 2 * len(blocks) <= text.count("\n\n") else spans)


def _paragraphs(text: str) -> Iterator[Span]:
    return (match.span() for match in _PARAGRAPH.finditer(text))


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


def recurring(texts: Sequence[str]) -> list[list[Span]]:
    """For each text, the lines and paragraphs that another has too. Texts that are copies of others keep theirs."""
    units = [_units(text) for text in texts]
    counts = Counter(key for own in units for key in {key for key, _ in own})
    shared = [[span for key, span in own if counts[key] > 1] for own in units]
    return [
        []
        if length(spans) > _DUPLICATE_SHARE * length(merged(span for _, span in own)) and _is_most(spans, text)
        else spans
        for spans, own, text in zip(map(merged, shared), units, texts, strict=True)
    ]


def _is_most(spans: list[Span], text: str) -> bool:
    return 2 * length(spans) > min(len(text), 2 * _END_LENGTH)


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
        if end - start >= (_SHORT if (start, end) in edges else _LONG)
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
