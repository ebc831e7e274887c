"""What someone needs to repeat the analysis: the settings, the version and the texts' fingerprints."""

import hashlib
from collections.abc import Mapping, Sequence

from whowrote.present.report.markup import Content, named, table, tag
from whowrote.settings import Settings
from whowrote.text.corpus import Corpus, Text
from whowrote.version import __version__

_DIGESTS = (
    "Words are counted after clean-up. The SHA-256 is of the text as it was read, before clean-up, in UTF-8: "
    "for a UTF-8 text file with no byte-order mark and no passages left out, that is the file’s own."
)


def settings_record(settings: Settings) -> Content:
    rows = (
        [name.replace("_", " "), named(", ".join(value) if isinstance(value, tuple) else str(value))]
        for name, value in ({"method": settings.method} | settings.changed()).items()
    )
    return [
        table(("Setting", "Value"), rows),
        tag("p", f"All other settings have their defaults in whowrote {__version__}, which made this report."),
    ]


def amounts(corpus: Corpus) -> Content:
    rows = (
        [named(author), f"{len(texts):,}", f"{sum(text.words for text in texts):,}"]
        for author, texts in sorted(corpus.by_author.items())
    )
    return table(("Candidate", "Texts", "Words"), rows, numbers=(1, 2))


def texts_record(corpus: Corpus, questioned: Sequence[Text]) -> Content:
    shelves = {"Known texts": corpus.texts, "Reference texts": corpus.comparison}
    return [
        tag("p.note", _DIGESTS),
        tag("h3", "Questioned texts"),
        table(("Text", "Words", "SHA-256"), map(_row, questioned), numbers=(1,)),
        ([tag("h3", title), _by_author(texts)] for title, texts in shelves.items() if texts),
    ]


def listed_texts(by_heading: Mapping[str, Sequence[Text]]) -> Content:
    lists = ([tag("h3", named(heading)), _by_author(texts)] for heading, texts in by_heading.items() if texts)
    return [tag("p.note", _DIGESTS), lists]


def _by_author(texts: Sequence[Text]) -> Content:
    ordered = sorted(texts, key=lambda text: (text.document.author or "", text.document.name))
    rows = ([named(text.document.author or ""), *_row(text)] for text in ordered)
    return table(("Author", "Text", "Words", "SHA-256"), rows, numbers=(2,))


def _row(text: Text) -> list[Content]:
    document = text.document
    digest = hashlib.sha256((document.source or document.text).encode("utf-8", "surrogatepass")).hexdigest()
    return [named(document.name), f"{text.words:,}", tag("code.digest", digest)]
