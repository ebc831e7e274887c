"""Short messages joined into works, since nine words say next to nothing about who wrote them."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import datetime

from whowrote.ingest.formats.chat.message import LEFT_OUT, own_words
from whowrote.ingest.formats.piece import Piece
from whowrote.ingest.formats.table import UNTITLED
from whowrote.ingest.naming import Entry
from whowrote.ingest.naming.folders import Parts, side_of
from whowrote.ingest.naming.vocabulary import most
from whowrote.results.attribution import Finding
from whowrote.results.documents import Side

WORK_WORDS = 500
SHORT_WORDS = 100
# With less than four works' worth, shorter works are made, so that some can be held out in tests.
_WORKS_WANTED = 4
_MANY_MESSAGES = 5
_UNSPACED_WORD = re.compile(r"[\u3040-\u9fff]{1,2}|[\u0e00-\u109f\u1780-\u17ff]{1,4}|[^\s\u0e00-\u109f\u3040-\u9fff]+")
# Shorter messages are often repeated word for word.
_TELLING_LENGTH = 25


@dataclass(frozen=True)
class Pooling:
    """`is_optional`: there are rows or mails, which need not be joined as chats must. `notes` say that they were."""

    entries: list[Entry]
    notes: list[Finding]
    is_optional: bool


def pool(entries: Sequence[Entry], pieces_in: Counter[Parts], wanted: bool | None, side: Side) -> Pooling:
    """Known messages make several works, and a sender's questioned ones a single text."""
    by_side: dict[Side, list[Entry]] = defaultdict(list)
    for entry in entries:
        by_side[side_of(entry.path) or side].append(entry)
    found: list[Entry] = []
    notes = []
    for its_side, group in by_side.items():
        whole = its_side == "questioned"
        messages = [entry for entry in group if entry.piece.kind in ("mail", "row")]
        if wanted is None:
            # Whoever asks about a file, or about a row with a title, wants an answer for it.
            messages = [e for e in messages if e.piece.author and not (whole and _stands_alone(e, pieces_in))]
        if wanted is False or not (wanted or _are_short(messages)):
            messages = []
        joining = {id(entry) for entry in group if entry.piece.kind == "chat"} | set(map(id, messages))
        found += [entry for entry in group if id(entry) not in joining]
        found += _pooled([entry for entry in group if id(entry) in joining], whole=whole)
        if messages:
            made = "one text for each sender" if whole else "works, by sender and time"
            notes.append(Finding("pooled", f"{len(messages):,} messages were joined into {made}."))
    return Pooling(found, notes, sum(entry.piece.kind in ("mail", "row") for entry in entries) > 1)


def _stands_alone(entry: Entry, pieces_in: Counter[Parts]) -> bool:
    return pieces_in[entry.path] == 1 or (entry.piece.kind == "row" and not UNTITLED.fullmatch(entry.piece.title or ""))


def _are_short(entries: Sequence[Entry]) -> bool:
    """Whether rows or mails are rather a stream of messages than texts in their own right."""
    counts = Counter(entry.piece.author for entry in entries)
    if max(counts.values(), default=0) < _MANY_MESSAGES:
        return False
    return most(_length(entry.piece.text) < SHORT_WORDS for entry in entries[:: len(entries) // 2000 + 1])


def _pooled(entries: Sequence[Entry], *, whole: bool) -> Iterator[Entry]:
    """Each sender's messages in order of time, cut into works of equal length unless they are wanted `whole`."""
    by_sender: dict[object, list[Entry]] = defaultdict(list)
    for entry in _without_repeats(entries):
        by_sender[entry.piece.author or entry.path].append(entry)
    for sent in by_sender.values():
        sent = _in_order(sent)
        first = 0
        for last in [len(sent)] if whole else _cuts([_length(entry.piece.text) for entry in sent]):
            work = _joined([entry.piece for entry in sent[first:last]], first)
            yield Entry(sent[first].path, replace(work, title=work.author) if whole and work.author else work)
            first = last


def _length(text: str) -> int:
    return len(text.split() if text.isascii() else _UNSPACED_WORD.findall(text))


def _without_repeats(entries: Sequence[Entry]) -> Iterator[Entry]:
    """Two exports of one chat overlap, and a work that is held out must not also stay in."""
    paths: dict[object, object] = {}
    for entry in entries:
        piece = entry.piece
        is_telling = piece.time and len(piece.text) >= _TELLING_LENGTH
        if not is_telling or paths.setdefault((piece.author, piece.time, piece.text), entry.path) == entry.path:
            yield entry


def _in_order(sent: list[Entry]) -> list[Entry]:
    """A message without a time stays behind the one before it."""
    times = [datetime.min]
    for entry in sent:
        times.append(entry.piece.time or times[-1])
    return [sent[place] for place in sorted(range(len(sent)), key=times[1:].__getitem__)]


def _cuts(lengths: list[int]) -> Iterator[int]:
    left = sum(lengths)
    works = max(round(left / WORK_WORDS), min(_WORKS_WANTED, left // SHORT_WORDS), 1)
    size, held = left / works, 0
    for count, length in enumerate(lengths[:-1], 1):
        held, left = held + length, left - length
        if held + lengths[count] / 2 >= size and min(held, left) >= size / 2:
            yield count
            held = 0
    yield len(lengths)


def _joined(pieces: list[Piece], before: int) -> Piece:
    texts = [own_words(piece.text) if piece.kind == "row" else piece.text.strip() for piece in pieces]
    removed = [removal for piece in pieces for removal in piece.removed]
    removed += LEFT_OUT * any(text != piece.text.strip() for text, piece in zip(texts, pieces, strict=True))
    title = f"Message {before + 1}" if len(pieces) == 1 else f"Messages {before + 1}–{before + len(pieces)}"
    if days := [piece.time.date().isoformat() for piece in pieces if piece.time]:
        title = f"{' to '.join(dict.fromkeys([days[0], days[-1]]))}, {title.lower()}"
    return Piece("\n\n".join(filter(None, texts)), tuple(dict.fromkeys(removed)), pieces[0].author, title, "chat")
