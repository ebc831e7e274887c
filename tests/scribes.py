"""Generated writers with habits of their own, and quick ways to make texts and corpora."""

import random
import re

from hypothesis import strategies as st

from whowrote.ingest import read_paths, read_text
from whowrote.text.corpus import Corpus, Text

SCRIPTS = {
    "Latin": ("etaoinshrdlucmfwypvbg", " "),
    "Greek": ("αεοιτνηυρπκμλωδγχθφβά", " "),
    "Cyrillic": ("оеаинтсрвлкмдпуяыгзбч", " "),
    "Arabic": ("الميونهرتبعكدفقسحجشصخ", " "),
    "Devanagari": (["का", "के", "की", "रा", "ने", "सि", "मु", "त", "प", "ल", "हो", "वी", "द", "ज", "ब", "गु"], " "),
    "Chinese": ([chr(point) for point in range(0x4E00, 0x4E00 + 300)], ""),
    "Thai": (
        [letter + mark for letter in "กทนรมวลดสคบตปจหยอชพง" for mark in ["", *"\u0e31\u0e34\u0e35\u0e38\u0e48"]],
        "",
    ),
}

untidy_texts = st.text("abcAB é'’\",.-_\n1Жσς我们的\u0301😀", max_size=60)


def prose(writer, words, work=0, script="Latin"):
    """All writers share a vocabulary, and each prefers other parts of it."""
    letters, space = SCRIPTS[script]
    language, habits, chance = random.Random(script), random.Random(writer), random.Random(f"{writer} {work}")
    vocabulary = ["".join(language.choices(letters, k=language.randint(1, 6 if space else 2))) for _ in range(500)]
    weights = [habits.lognormvariate(0, 1.2) / (rank + 5) for rank in range(len(vocabulary))]
    marks = chance.choices(["", ",", ".", ";"], [30, 1 + 3 * habits.random(), 2, habits.random()], k=words)
    return space.join(map("".join, zip(chance.choices(vocabulary, weights, k=words), marks, strict=True)))


def printed(writer, words=2000, work=0, script="Latin"):
    """With a capital at the start of each sentence."""
    return re.sub(r"(^|\. )\w", lambda start: start[0].upper(), prose(writer, words, work, script))


def chat(accounts, words=1200):
    """WhatsApp's export of ten-word messages, from {account: its writer}."""
    said = {account: prose(writer, words, account).split() for account, writer in accounts.items()}
    return "".join(
        f"{1 + 20 * start // words}/03/2026, 18:12 - {account}: {' '.join(own[start : start + 10])}\n"
        for start in range(0, words, 10)
        for account, own in said.items()
    )


def text_of(source, author=None, name="letter.txt"):
    return Text(read_text(source, author=author, title=name.removesuffix(".txt"), name=name))


def corpus_of(**sources):
    """Each author's one text, or list of texts."""
    works = {author: [given] if isinstance(given, str) else given for author, given in sources.items()}
    return Corpus(
        text_of(source, author, f"{author}-{number}.txt")
        for author, given in works.items()
        for number, source in enumerate(given)
    )


def scriptorium(writers=("Ann", "Ben", "Cy"), works=2, words=800, script="Latin"):
    return corpus_of(**{writer: [prose(writer, words, work, script) for work in range(works)] for writer in writers})


def texts_in(path):
    return [Text(document) for document in read_paths([path]).documents]


def by_author(corpus, scores):
    return dict(zip(corpus.authors, scores.tolist(), strict=True))
