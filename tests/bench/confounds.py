"""Cases in which something other than the author is shared with the questioned text."""

import os
import random
import re
from collections.abc import Callable, Iterator
from pathlib import Path

from cases import Case, Question, drawn, middle, read_corpus, three_works_each
from people import people

NOVELS = Path(os.environ.get("WHOWROTE_SHARED", Path(__file__).parents[3] / "shared")) / "corpora/novels-en.zip"
MISREADINGS = {"e": "c", "l": "1", "m": "rn", "h": "b", "i": "l", "n": "u", "o": "0", "t": "f", ",": "."}


def scanned(text: str) -> str:
    rng = random.Random(len(text))
    return "".join(MISREADINGS[c] if c in MISREADINGS and rng.random() < 0.045 else c for c in text)


def garbled(text: str) -> str:
    curly = text.replace("'", "’").replace('"', "“").replace("--", "—")
    return curly.encode().decode("cp1252", "ignore")


def old_spelling(text: str) -> str:
    text = re.sub(r"(?<=[a-z])y\b", "ie", re.sub(r"(?<=[a-z])v(?=[a-z])", "u", text))
    return re.sub(r"(ess|[nr]k|ee[nplm]|oo[nrk])\b", r"\1e", text).replace(";", ":")


TREATMENTS: dict[str, Callable[[str], str]] = {
    "untouched": str,
    "capitals": str.upper,
    "lower case": str.lower,
    "no punctuation": lambda text: re.sub(r"[^\w\s]", "", text),
    "scanned": scanned,
    "garbled": garbled,
    "old spelling": old_spelling,
}


def source(files: dict[str, str]) -> Iterator[Case]:
    """One rival's texts and the questioned ones come from the same source, which has left its mark on them."""
    for case in drawn(files, cases=15, candidates=3, outsiders=1, texts=2, known=2500, asked=1000):
        rival = case.known[0][0]
        for name, treat in TREATMENTS.items():
            yield Case(
                [(author, treat(text) if author == rival else text) for author, text in case.known],
                [Question(treat(q.text), q.author, name) for q in case.questions if q.author != rival],
            )


def lone(files: dict[str, str], novels: Path = NOVELS) -> Iterator[Case]:
    """Only one known author writes the questioned kind of text. Novelists are the rivals, or the reference."""
    everyone, rng = people(files, earlier=3, words=600, asked=600), random.Random(0)
    novelists = three_works_each(read_corpus(novels))
    for person in everyone[:30]:
        own = [(person.name, text) for text in person.earlier]
        others = rng.sample([other for other in everyone if other is not person], 4)
        asked = [(text, person.name) for text in person.later] + [(other.later[0], None) for other in others]
        rivals = [(a, middle(work, 2500)) for a in rng.sample(sorted(novelists), 5) for work in novelists[a][:2]]
        yield Case(own + rivals[:4], [Question(*pair, "rivals") for pair in asked])
        yield Case(own, [Question(*pair, "reference") for pair in asked], rivals)


SUITES = {"source": source, "lone": lone}
