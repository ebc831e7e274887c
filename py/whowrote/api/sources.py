"""What users pass as texts, turned into documents."""

import os
import re
from collections import Counter
from collections.abc import Collection, Iterable, Mapping
from dataclasses import replace
from os import PathLike

from whowrote.api.frames import is_pandas, read_frame
from whowrote.errors import WhowroteError
from whowrote.ingest import read_files, read_paths, read_text
from whowrote.ingest.exclusions import Exclusions
from whowrote.ingest.formats import chat
from whowrote.ingest.formats.piece import has_words
from whowrote.ingest.naming import folded
from whowrote.ingest.omissions import kept_source
from whowrote.ingest.refusals import quoted
from whowrote.results.attribution import Finding
from whowrote.results.documents import Document, Side
from whowrote.results.layout import Guess, Layout

type Source = str | PathLike[str] | Document
"""A text, or the path of a file, folder or zip."""
type Sources = Source | Iterable[Source] | Mapping[str, Source | Iterable[Source]]
"""A mapping's keys are authors for known texts, and names for questioned ones. pandas' tables count as iterables."""

_LONGEST_PATH = 1000
_PATH_LIKE = re.compile(r"(?:[~.]{0,2}/|[A-Za-z]:\\).*|.*\w\.[A-Za-z][A-Za-z0-9]{1,4}|.*[/\\]")
_SENTENCE = re.compile(r"[.,;:!?] .* |[\u0e00-\u109f\u1780-\u17ff\u3001-\u9fff\uff01-\uff1f]{20}")
_FEWEST_WORDS = 3


def is_path(source: object) -> bool:
    """Whether a source names a file. A string that could be a mistyped path is refused, not analysed as a text."""
    if not isinstance(source, str):
        return isinstance(source, PathLike)
    if len(source) > _LONGEST_PATH or "\n" in source or not source.strip():
        return False
    if os.path.lexists(os.path.expanduser(source)):  # noqa: PTH111 (Path raises on strings that no path could be)
        return True
    is_terse = len(source.split()) < _FEWEST_WORDS and not source.endswith(tuple('.!?。！？"”'))
    if (is_terse or _PATH_LIKE.fullmatch(source)) and not _SENTENCE.search(source):
        raise WhowroteError(
            "not-found",
            f"There is no file or folder “{source}”. Check the path, or wrap a text in whowrote.read_text().",
        )
    return False


class Gatherer:
    """Reads sources, and keeps the findings about what it skipped."""

    def __init__(self, *, clean: bool, layout: Layout | None = None) -> None:
        self.clean = clean
        self.layout = layout or Layout()
        self.findings: list[Finding] = []

    def documents(
        self, sources: Sources, side: Side, exclude: Collection[str] = (), *, need_authors: bool = False
    ) -> list[Document]:
        """Authors matter for known texts, and for questioned ones if they `need_authors`."""
        exclusions = Exclusions(exclude)
        already = len(self.findings)
        if isinstance(sources, Mapping):
            _check_keys(sources, "authors" if side == "known" else "questioned texts")
            wanted = {key.strip(): value for key, value in sources.items() if not exclusions.match(key.strip())}
            found = [document for key in wanted for document in self._under(key, wanted[key], side, exclusions)]
        else:
            need_authors = need_authors or side == "known"
            found, guess = self._read(sources, f"{side.capitalize()} text", side, exclusions, need_authors)
            self.findings += [_with_remedy(finding, guess) for finding in guess.assumed if need_authors and found]
        if not found:
            raise refusal(self.findings[already:], f"There are no {side} texts", "Add some.")
        self.findings += exclusions.findings()
        return found

    def _under(
        self, key: str, sources: Source | Iterable[Source], side: Side, exclusions: Exclusions
    ) -> list[Document]:
        already = len(self.findings)
        found, guess = self._read(sources, f"{key}'s text" if side == "known" else key, side, exclusions, False)
        if side == "known" and len(guess.senders) > 1:
            others = {sender for sender in guess.senders if folded(sender) != folded(key)}
            if len(others) == len(guess.senders):
                problem = f"{key}'s texts include a chat among {quoted(guess.senders)}"
                raise WhowroteError(
                    "several-authors", f"{problem}. Use one of these names, or give the chat by itself."
                )
            found = [document for document in found if document.author not in others]
        if not found:
            raise refusal(self.findings[already:], f"{key} has no texts", "Add some, or take the name out.")
        if side == "known":
            return [replace(document, author=key, side=None) for document in found]
        return [replace(d, name=key if len(found) == 1 else f"{key}: {d.name}", side=None) for d in found]

    def _read(
        self, sources: Source | Iterable[Source], title: str, side: Side, exclusions: Exclusions, need_authors: bool
    ) -> tuple[list[Document], Guess]:
        """Files are read together, since their paths say who wrote them, and come before strings and documents."""
        is_many = isinstance(sources, Iterable) and not isinstance(sources, str | bytes) and not is_pandas(sources)
        items: list[object] = list(sources) if is_many else [sources]  # type: ignore[arg-type]
        paths, frames, chats, others = [], [], [], []
        for number, item in enumerate(items, 1):
            name = f"{title} {number}" if len(items) > 1 else title
            if isinstance(item, str | PathLike) and is_path(item):
                paths.append(item)
            elif is_pandas(item):
                frames.append(item)
            elif isinstance(item, str) and chat.in_text(item):
                chats.append((f"{name}.txt", item.encode("utf-8-sig", "replace")))
            else:
                others.append(self._document(item, name))
        layout = self.layout if need_authors else replace(self.layout, author_from=None, author_column=None)
        reading = read_paths(paths, clean=self.clean, exclude=exclusions, layout=layout, side=side)
        tables = [read_frame(frame, side, layout, clean=self.clean, need_authors=need_authors) for frame in frames]
        tables += [read_files(chats, clean=self.clean, layout=layout, side=side)] if chats else []
        for one in (reading, *tables):
            self.findings += [*one.skipped, *(_with_remedy(note, one.guess) for note in one.guess.notes)]
        others += [document for table in tables for document in table.documents]
        kept = (document for document in others if not exclusions.match(document.author, document.title, document.name))
        return [*reading.documents, *kept], (reading if paths or not tables else tables[0]).guess

    def _document(self, item: object, title: str) -> Document:
        if isinstance(item, str):
            document = read_text(item, title=title, clean=self.clean)
        elif isinstance(item, Document):
            document = replace(item, text=read_text(kept_source(item), clean=self.clean).text)
        else:
            kind = type(item).__name__
            raise WhowroteError("not-a-text", f"{title} is of type {kind}. Give a string, a path or a Document.")
        if not has_words(document.text):
            raise WhowroteError("empty", f"{document.name} is empty: it has no words. Fill it in or take it out.")
        return document


def _with_remedy(finding: Finding, guess: Guess) -> Finding:
    """The page offers its own controls."""
    examples = ", ".join(f"{choice.author_from} gives “{choice.example}”" for choice in guess.choices[:5])
    remedy = {
        "assumed-author": f"To correct that, use --author-from: {examples}.",
        "assumed-column": "Choose the authors' column with --author-column.",
        "assumed-text": "Choose another with --text-column.",
        "pooled": "To keep them apart, use --no-pool.",
    }[finding.code]
    return Finding(finding.code, f"{finding.message} {remedy}")


def refusal(skipped: list[Finding], problem: str, remedy: str) -> WhowroteError:
    """Why nothing is left: the files' own faults if they have any."""
    if not skipped:
        return WhowroteError("no-texts", f"{problem}. {remedy}")
    more = f" {len(skipped) - 1:,} more could not be used either." if len(skipped) > 1 else ""
    return WhowroteError(skipped[0].code, skipped[0].message + more)


def _check_keys(sources: Mapping[str, object], kind: str) -> None:
    for key in sources:
        if not isinstance(key, str) or not key.strip():
            raise WhowroteError("no-name", f"One of the {kind} is named {key!r}. Give each a name in a string.")
    for name, count in Counter(folded(key.strip()) for key in sources).items():
        if count > 1:
            first = next(key.strip() for key in sources if folded(key.strip()) == name)
            raise WhowroteError("same-name", f"Two {kind} are called “{first}”. Rename one, or put them together.")
