"""Known texts, questioned texts and settings, loaded once for any task."""

from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from os import PathLike
from pathlib import Path
from typing import Any, TypeAlias

from whowrote.api.sources import Gatherer, Sources, is_path, refusal
from whowrote.errors import WhowroteError
from whowrote.ingest.reading import Exclusions, folded, has_words
from whowrote.ingest.refusals import naming
from whowrote.results.attribution import Finding
from whowrote.results.documents import AsideKind, Document
from whowrote.settings import Settings
from whowrote.storage import project
from whowrote.tasks.asides import asides, leaving_out
from whowrote.text.corpus import Corpus, Text


@dataclass(frozen=True)
class Study:
    """`findings` tells of skipped files and of asides. Pass a study as the known texts to reuse what was counted."""

    corpus: Corpus
    questioned: tuple[Text, ...]
    settings: Settings
    findings: tuple[Finding, ...] = ()

    def asked(self) -> tuple[Text, ...]:
        """The questioned texts, of which there must be some."""
        if not self.questioned:
            raise WhowroteError("no-questioned", "There is no questioned text. Give one after the known texts.")
        return self.questioned

    def only_asked(self) -> Text:
        if len(self.asked()) > 1:
            count = len(self.questioned)
            raise WhowroteError(
                "many-questioned", f"There are {count:,} questioned texts, and this takes one. Name it."
            )
        return self.questioned[0]

    def save(self, path: str | PathLike[str]) -> None:
        """Write a project file, which the page opens too."""
        Path(path).write_bytes(project.save_study(self.corpus, self.questioned, self.settings))


Known: TypeAlias = Sources | Corpus | Study


def load(
    known: Known,
    questioned: Sources | None = None,
    *,
    settings: Settings | None = None,
    exclude: Collection[str] = (),
    reference: Sources | None = None,
    leave_out: Sequence[AsideKind] = (),
    labelled: bool = True,
    **changes: Any,
) -> Study:
    """Read the texts of a study. `changes` are single settings, laid over `settings` or a project file's.

    `exclude` names known authors, folders or files to leave out, and `reference` holds authors who are not candidates.
    Without `questioned`, those in a project file or in stylo's secondary_set are used.
    Unless `labelled`, known texts need no authors.
    """
    path = project_path(known)
    if settings is None and (path or isinstance(known, Study)):
        settings = saved_settings(known)
    settings = Settings.from_dict((settings or Settings()).to_dict() | changes)
    gatherer = Gatherer(clean=settings.cleans)
    if isinstance(known, Study):
        gatherer.findings += known.findings
        shelves = [list(known.corpus.texts), list(known.questioned), list(known.corpus.comparison)]
    elif isinstance(known, Corpus):
        shelves = [list(known.texts), [], list(known.comparison)]
    else:
        sides = _from_project(path, settings) if path else _from_files(known, exclude, gatherer)
        shelves = [list(map(Text, documents)) for documents in sides]
    if isinstance(known, Study | Corpus) or path:
        exclusions = Exclusions(exclude)
        shelves[0] = [t for t in shelves[0] if not exclusions.match(t.document.author, t.document.title)]
        gatherer.findings += exclusions.findings()
    if isinstance(known, Study) and known.settings.cleans != settings.cleans:
        raise WhowroteError(
            "bad-setting", "These texts were loaded with another preset. Load them again with this one."
        )
    if questioned is not None:
        found = gatherer.documents(questioned, "questioned")
        shelves[1] = list(map(Text, _named_apart([d for d in found if d.side != "known"] or found)))
    if reference is not None:
        shelves[2] = shelves[2] + _with_authors(list(map(Text, gatherer.documents(reference, "known"))), gatherer)
    if labelled:
        shelves[0] = _with_authors(shelves[0], gatherer)
    if leave_out:
        shelves = _without_asides(shelves, leave_out, gatherer)
    elif not isinstance(known, Study | Corpus):
        gatherer.findings += aside_findings([*shelves[0], *shelves[1]])
    corpus = _corpus(shelves[0], shelves[2], known)
    return Study(corpus, tuple(shelves[1]), settings, tuple(dict.fromkeys(gatherer.findings)))


def aside_findings(texts: Sequence[Text]) -> list[Finding]:
    return [Finding(aside.kind, f"{aside.message} (--leave-out {aside.kind})") for aside in asides(texts)]


def project_path(known: object) -> Path | None:
    if not isinstance(known, str | PathLike) or not is_path(known) or not (path := Path(known).expanduser()).is_file():
        return None
    with naming(str(known)), path.open("rb") as file:
        return path if project.is_project(file) else None


def saved_settings(known: object) -> Settings | None:
    if isinstance(known, Study):
        return known.settings
    if path := project_path(known):
        with path.open("rb") as file:
            return project.saved_settings(file, path.name)
    return None


def _from_project(path: Path, settings: Settings) -> list[list[Document]]:
    saved = project.open_project(path.read_bytes(), path.name, settings)
    return [saved.used("known"), saved.used("questioned"), saved.used("comparison")]


def _from_files(known: Sources, exclude: Collection[str], gatherer: Gatherer) -> list[list[Document]]:
    """Known, questioned and comparison documents."""
    found = gatherer.documents(known, "known", exclude)
    asked = [document for document in found if document.side == "questioned"]
    if len(asked) == len(found):
        return [found, [], []]
    return [[document for document in found if document.side != "questioned"], asked, []]


def _with_authors(texts: list[Text], gatherer: Gatherer) -> list[Text]:
    remedy = "Put it in a folder named after its author, name it Author_Title, or fill in its table's author column."
    nameless = [
        Finding("no-author", f"{t.document.name} has no author. {remedy}") for t in texts if not t.document.author
    ]
    if len(nameless) == len(texts):
        raise refusal(nameless, "There are no known texts", "Add some, or exclude fewer.")
    gatherer.findings += nameless
    return [text for text in texts if text.document.author]


def _named_apart(documents: list[Document]) -> list[Document]:
    seen: Counter[str] = Counter()
    apart = []
    for document in documents:
        seen[document.name] += 1
        apart.append(replace(document, name=f"{document.name} ({n})") if (n := seen[document.name]) > 1 else document)
    return apart


def _without_asides(shelves: list[list[Text]], kinds: Sequence[AsideKind], gatherer: Gatherer) -> list[list[Text]]:
    shorter = iter(leaving_out([text for shelf in shelves for text in shelf], kinds, clean=gatherer.clean))
    kept = []
    for shelf in shelves:
        texts = [next(shorter) for _ in shelf]
        emptied = [
            Finding("empty", f"{text.document.name} has no words besides those left out. Leave out fewer kinds.")
            for text in texts
            if not has_words(text.document.text)
        ]
        if emptied and len(emptied) == len(texts):
            raise refusal(emptied, "", "")
        gatherer.findings += emptied
        kept.append([text for text in texts if has_words(text.document.text)])
    return kept


def _corpus(texts: list[Text], comparison: list[Text], known: Known) -> Corpus:
    """The corpus that was given if nothing in it has changed, since it remembers what was fitted to it."""
    candidates = {folded(text.document.author or "") for text in texts}
    for author in (text.document.author or "" for text in comparison):
        if folded(author) in candidates:
            raise WhowroteError(
                "same-name", f"{author} is both a candidate and a reference author. Keep one of the two."
            )
    given = known.corpus if isinstance(known, Study) else known
    if isinstance(given, Corpus) and (tuple(texts), tuple(comparison)) == (given.texts, given.comparison):
        return given
    return Corpus(texts, comparison)
