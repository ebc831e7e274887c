"""Project Gutenberg's header, credits, bracketed notes and licence."""

import re

_MARGIN = 40_000
_PROJECT = r"(?:the\s+|this\s+)?project\s+gutenberg"
# Each starts with one fixed character, outside the caseless group, so that the search can skip to it.
_START = re.compile(
    rf"\*(?is:\*\*\s*start\s+of\s+{_PROJECT}[^*]{{0,400}}\*+|end\*?\s*the\s+small\s+print!.{{0,200}}?\*end\*)"
)
_OLDEST_START = re.compile(r'\[(?i:"Small Print" V[\d.]+\])')
_END = re.compile(
    rf"\*\*\*\s*(?:end\s+of\s+{_PROJECT}|start:\s+full\s+license)|End\s+of\s+{_PROJECT}(?:['’]s|\s+e-?(?:book|text))",
    re.IGNORECASE,
)
_CREDIT = re.compile(
    r"\s*(?:\[?(?:this\s+)?(?:e-?text|e-?book|file)\s+(?:was\s+)?)?"
    r"(?:(?:produced|prepared|scanned|transcribed|digiti[sz]ed)\s+(?:by|from|and)\b|note:\s+project\s+gutenberg)"
    r".{0,600}?(?:\n\s*\n|$)",
    re.IGNORECASE | re.DOTALL,
)
# The old Shakespeare files repeat a copyright notice between their acts.
_INSERT = re.compile(r"<<THIS\s+ELECTRONIC\s+VERSION[^<>]{0,1000}>>")
_BRACKETED = re.compile(
    r"\[(?:Illustration|Footnote|Sidenote|Pg \w|Transcriber['’]s [Nn]ote)(?:[^\[\]]|\[[^\[\]]*\]){0,5000}+\]"
)


def without_boilerplate(text: str) -> str:
    """The book or books between Project Gutenberg's markers; any other text as it is."""
    text = _INSERT.sub("", text) if "<" in text else text
    if "gutenberg" not in (text[:_MARGIN] + text[-_MARGIN:]).lower():
        return text
    first, *books = (book for part in _START.split(text) for book in _OLDEST_START.split(part))
    if not books:
        return _before_licence(first)
    # What precedes the first start marker is a header, unless another book ends there.
    unmarked = [_before_licence(first)] if len(first) > _MARGIN else []
    return _BRACKETED.sub("", "\n\n".join([*unmarked, *(_before_licence(_after_credits(book)) for book in books)]))


def _after_credits(book: str) -> str:
    start = 0
    while (credit := _CREDIT.match(book, start)) and credit.end() < len(book):
        start = credit.end()
    return book[start:]


def _before_licence(book: str) -> str:
    end = _END.search(book, max(0, len(book) - _MARGIN))
    return book[: end.start()] if end else book
