"""Random studies of every shape: few authors or many, little text or much, of one kind or mixed, plain or marked."""

import random
import re
import string
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from training.calibration.pools import Pool, Writer

_AUTHORS = (1, 1, 1, 1, 1, 2, 2, 3, 3, 3, 3, 5, 10, 10, 11, 25, 45)
_USUAL_AUTHORS = (1, 1, 2, 3, 3, 3, 4, 8, 10, 12)
_PROLIFIC = 8
_ALPHABETS = (string.ascii_lowercase, "αβγδεζηθικλμνξοπρστυφχψωάέ", "աբգդեզէըթժիլխծկհձղճմյնշոչպ")
_OTHER_SCRIPTS = ("ru", "zh", "ja")
_TEXTS = (1, 1, 1, 2, 2, 2, 3, 3, 3, 5, 7, 40)
_KNOWN_WORDS = (70, 150, 300, 300, 500, 600, 600, 1500, 2500, 2500, 10_000, 10_000)
_ASKED_WORDS = (60, 100, 150, 250, 300, 500, 600, 600, 1000, 1000, 2500, 6000)
_MOST_KNOWN_WORDS = 600_000
_UNEQUAL, _MIXED, _SAME_SUBJECT, _MARKED, _FOREIGN = 0.25, 0.1, 0.35, 0.16, 0.1
_MISREAD = dict(zip("aceghilmnorstuv", "oecqbl1nuevsfny", strict=True))


@dataclass(frozen=True)
class Drawn:
    """Authors are numbers in strings. A questioned text by an outsider has None."""

    corpus: str
    known: list[tuple[str, str]]
    questioned: list[tuple[str | None, str]]


def draw(pools: Sequence[Pool], seed: int) -> Drawn:
    rng = random.Random(seed)
    (pool,) = rng.choices(pools, [pool.share for pool in pools])
    writers = [_with_later(rng, writer) for writer in rng.sample(pool.writers, len(pool.writers))]
    size = min(rng.choice(_AUTHORS), len(writers) * 4 // 5)
    inside, outside, strangers = writers[:size], writers[size:], []
    kindred = [other for other in pools if other.language == pool.language and other.corpus != pool.corpus]
    if kindred and 1 < size < 12 and rng.random() < _MIXED:
        other = rng.choice(kindred).writers
        strangers = [_with_later(rng, one) for one in rng.sample(other, min(rng.randrange(1, size), len(other)))]
        inside = inside[: size - len(strangers)]

    usual, is_unequal, is_joined = _amount(rng, size), rng.random() < _UNEQUAL, rng.random() < 0.7
    known = [
        (str(number), text)
        for number, writer in enumerate(inside + strangers)
        for text in _texts(rng, writer.earlier, *(_amount(rng, size) if is_unequal else usual), is_joined)
    ]
    asked: list[tuple[str | None, list[str]]] = [
        (str(number), writer.later)
        for number, writer in enumerate(inside)
        for _ in range(min(-(-8 // len(inside)), 2 * len(writer.later) + 1))
    ]
    # Earlier works are those on the known texts' assignments, where there are any.
    asked += [(None, w.earlier if rng.random() < _SAME_SUBJECT else w.later) for w in rng.choices(outside, k=8)]
    questioned = [(author, _texts(rng, works, 1, rng.choice(_ASKED_WORDS), True)[0]) for author, works in asked]

    drawn = _perhaps_marked(rng, Drawn(pool.corpus, known, questioned))
    known, questioned = drawn.known, drawn.questioned
    if rng.random() < _FOREIGN:
        cipher = _cipher(rng)
        known = [(author, text.translate(cipher)) for author, text in known]
        questioned = [(author, text.translate(cipher)) for author, text in questioned]
    return Drawn(pool.corpus, known, questioned)


def draw_usual(pools: Sequence[Pool], seed: int, *, even: bool = False) -> Drawn:
    """The commonest study: a few writers of one kind, each with the same few texts, such as a class's first essays.

    If `even`, those who have all that text come first. Otherwise most studies have someone with far less.
    """
    rng = random.Random(seed)
    (pool,) = rng.choices(pools, [pool.share**1.5 for pool in pools])
    writers = [_with_later(rng, writer) for writer in rng.sample(pool.writers, len(pool.writers))]
    size, texts = min(rng.choice(_USUAL_AUTHORS), len(writers) * 4 // 5), rng.choice((1, 1, 2, 2, 3))
    words = rng.choice((1500, 2500) if len(writers[0].earlier[0]) > 50_000 else (200, 300, 500, 700))
    if even:
        writers.sort(key=lambda writer: len(_texts(rng, writer.earlier, texts, words, True, first=0)) < texts)
    known = [
        (str(number), text)
        for number, writer in enumerate(writers[:size])
        for text in _texts(rng, writer.earlier, texts, words, True, first=0)
    ]
    asked = [*[*enumerate(writers[:size])] * -(-6 // size), *((None, one) for one in rng.choices(writers[size:], k=8))]
    questioned = [
        (None if number is None else str(number), _texts(rng, writer.later, 1, length, True)[0])
        for number, writer in asked
        for length in [round(words * rng.choice((0.3, 0.5, 0.7, 1)))]
    ]
    return _perhaps_marked(rng, Drawn(pool.corpus, known, questioned))


def draw_archive(pools: Sequence[Pool], seed: int) -> Drawn:
    """Many works by each of several or many writers, as in an archive of news, mail or posts."""
    rng = random.Random(seed)
    prolific = [(pool, [one for one in pool.writers if one.later and len(one.earlier) >= _PROLIFIC]) for pool in pools]
    prolific = [(pool, writers) for pool, writers in prolific if len(writers) >= 2 * _PROLIFIC]
    ((pool, writers),) = rng.choices(prolific, [pool.share**2 for pool, _ in prolific])
    writers, texts = rng.sample(writers, len(writers)), rng.choice((10, 20, 50))
    size = min(rng.choice((3, 6, 12, 25, 45)), len(writers) - 4)
    known = [(str(n), text) for n in range(size) for text in _texts(rng, writers[n].earlier, texts, 1000, False)]
    asked = [*rng.choices(range(size), k=40), *rng.choices(range(size, len(writers)), k=12)]
    questioned = [(str(n) if n < size else None, _texts(rng, writers[n].later, 1, 600, False)[0]) for n in asked]
    return Drawn(pool.corpus, known, questioned)


def draw_foreign(pools: Sequence[Pool], seed: int) -> Drawn:
    """A lone candidate in a language that has no background, in our alphabet or another."""
    rng = random.Random(seed)
    drawn = rng.choice((draw, draw_usual))([pool for pool in pools if pool.language not in _OTHER_SCRIPTS], seed)
    cipher = _cipher(rng, rng.choice(_ALPHABETS))
    known = [(author, text.translate(cipher)) for author, text in drawn.known if author == "0"]
    asked = [(author, text.translate(cipher)) for author, text in drawn.questioned if author in ("0", None)]
    return Drawn(drawn.corpus, known, asked)


def _perhaps_marked(rng: random.Random, drawn: Drawn) -> Drawn:
    """One author's texts or everyone's, and all the questioned ones."""
    if rng.random() >= _MARKED:
        return drawn
    mark, marked = rng.choice(_marks(rng)), {"0"} if rng.random() < 0.7 else {author for author, _ in drawn.known}
    known = [(author, mark(text) if author in marked else text) for author, text in drawn.known]
    return Drawn(drawn.corpus, known, [(author, mark(text)) for author, text in drawn.questioned])


def draw_narrow(pools: Sequence[Pool], seed: int) -> Drawn:
    """As if all were of one office, school or century: they share formulas, or turns that other people lack."""
    drawn, rng = draw(pools, seed), random.Random(seed)
    words = " ".join(text[:3000] for _, text in drawn.known).split()
    commonest = [word for word, _ in Counter(words).most_common(150) if word.isalpha()]
    turns = {word: rng.choice(words) for word in rng.sample(commonest, min(rng.choice((0, 8, 20)), len(commonest)))}
    formulas = [
        " ".join(rng.choices(words, k=rng.randrange(4, 13))) for _ in range(rng.randrange(0 if turns else 1, 4))
    ]

    def in_house(text: str) -> str:
        turned = (turns[word] if word in turns and rng.random() < 0.5 else word for word in text.split(" "))
        return "\n\n".join([*formulas[:1], " ".join(turned), *formulas[1:2]]).replace(
            ". ", f". {' '.join(formulas[2:])} ", 1
        )

    known = [(author, in_house(text)) for author, text in drawn.known]
    return Drawn(drawn.corpus, known, [(author, in_house(text)) for author, text in drawn.questioned])


def _with_later(rng: random.Random, writer: Writer) -> Writer:
    if writer.later:
        return writer
    aside, *works = rng.sample(writer.earlier, len(writer.earlier))
    return Writer(works, [aside] * 3)


def _amount(rng: random.Random, authors: int) -> tuple[int, int]:
    texts = rng.choice(_TEXTS)
    return texts, min(rng.choice(_KNOWN_WORDS), _MOST_KNOWN_WORDS // authors // min(texts, 4))


def _texts(
    rng: random.Random, works: list[str], count: int, words: int, is_joined: bool, first: int | None = None
) -> list[str]:
    """Up to `count` texts of about so many words. No work is split between two."""
    first, found, pending = rng.randrange(len(works)) if first is None else first, [], ""
    length = words * (6 if " " in works[0][:20] else 2)
    for work in works[first:] + works[:first]:
        start = rng.randrange(len(work) - length) if len(work) > 4 * length else 0
        pending += work[start : start + length] + "\n\n"
        if len(pending) >= (0.7 * length if is_joined else 150):
            found.append(pending[:length])
            pending = ""
    return found[:count] or [pending]


def _marks(rng: random.Random) -> list[Callable[[str], str]]:
    """What a source may do to every text that passes through it."""

    def unpunctuated(text: str) -> str:
        return re.sub(r"[^\w\s]", "", text)

    def misread(text: str) -> str:
        return "".join(_MISREAD[c] if c in _MISREAD and rng.random() < 0.035 else c for c in text)

    return [str.lower, str.upper, unpunctuated, lambda text: unpunctuated(text).lower(), misread]


def _cipher(rng: random.Random, alphabet: str = string.ascii_lowercase) -> dict[int, int]:
    """Other letters for the same words stand in for a language that has no background."""
    plain = string.ascii_lowercase
    other = "".join(rng.sample(alphabet, len(plain)))
    return str.maketrans(plain + plain.upper(), other + other.upper())
