"""Texts for the tests of frequencies, maps and keywords."""

import re
from functools import cache

import scribes
from whowrote.ingest import read_paths
from whowrote.text.corpus import Text


def text(words, author="A", title="work"):
    return scribes.text_of(words, author, title)


def prose(author, work, words=1500):
    """Without punctuation, so that a test can count it with split()."""
    return re.sub("[,.;]", "", scribes.prose(author, words, work))


def shelf(authors=3, works=3, words=1500):
    return [text(prose(a, w, words), f"Author {a}", f"Work {w}") for a in range(authors) for w in range(works)]


@cache
def corpus_texts(shared, name, clean=True):
    return [Text(document) for document in read_paths([shared / "corpora" / f"{name}.zip"], clean=clean).documents]


def by(texts, *authors):
    return [one for one in texts if one.document.author in authors]
