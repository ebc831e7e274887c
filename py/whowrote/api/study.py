"""Builds a study from what users pass: paths, strings, a project file or an earlier study."""

from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import replace
from os import PathLike
from pathlib import Path
from typing import Any

from whowrote.api.sources import Gatherer, Sources, is_path, refusal
from whowrote.cache import memoized
from whowrote.errors import WhowroteError
from whowrote.ingest.exclusions import Exclusions
from whowrote.ingest.formats.piece import has_words
from whowrote.ingest.naming import folded
from whowrote.ingest.refusals import naming, quoted
from whowrote.ingest.single_account import as_one_text, is_by
from whowrote.results.attribution import Finding
from whowrote.results.documents import AsideKind, Document
from whowrote.results.layout import Layout
from whowrote.settings import Settings
from whowrote.storage import project
from whowrote.study.study import Study
from whowrote.tasks.asides import asides, leaving_out
from whowrote.text.corpus import Corpus, Text

type Known = Sources | Corpus | Study
_WHY_NAMELESS = ("assumed-column", "no-column", "no-author")


def load(
    known: Known,
    questioned: Sources | None = None,
    *,
    settings: Settings | None = None,
    exclude: Collection[str] = (),
    reference: Sources | None = None,
    leave_out: Sequence[AsideKind] = (),
    layout: Layout | None = None,
    account: str | None = None,
    labelled: bool = True,
    **changes: Any,
) -> Study:
    """Read the texts of a study. `changes` are single settings, laid over `settings` or a project file's.

    `exclude` names known authors, folders or files to leave out, and `reference` holds authors who are not candidates.
    Without `questioned`, those in a project file or in stylo's secondary_set are used.
    `layout` says where files name their authors and texts. `account` is an author whose texts, joined, are the
    questioned one: it is looked for among the questioned texts if any are given, and otherwise among the known.
    Unless `labelled`, known texts need no authors.
    """
    settings = (settings or saved_settings(known) or Settings()).with_changes(changes)
    known = Study(known, settings=settings) if isinstance(known, Corpus) else known
    if isinstance(known, Study) and known.settings.cleans != settings.cleans:
        raise WhowroteError(
            "bad-setting", "These texts were loaded with another preset. Load them again with this one."
        )
    study = _less(known, exclude) if isinstance(known, Study) else _read(known, exclude, settings, layout)
    if account is not None and questioned is None:
        study = _questioning(study, account)
    study = _with_roles(replace(study, settings=settings), reference, layout, labelled=labelled)
    if questioned is not None:
        study = _asking(study, questioned, layout, account)
    if leave_out:
        return _without_asides(study, leave_out)
    if study.left_out or (isinstance(known, Study) and questioned is None):
        return study
    # The known texts of a study that is asked again are not searched again.
    found = (
        [*_known_asides(study.corpus), *aside_findings(study.questioned)]
        if isinstance(known, Study)
        else aside_findings([*study.corpus.texts, *study.questioned])
    )
    return replace(study, questioned_findings=(*study.questioned_findings, *found))


def _read(known: Sources, exclude: Collection[str], settings: Settings, layout: Layout | None) -> Study:
    if path := project_path(known):
        texts, questioned, comparison = (tuple(map(Text, role)) for role in _from_project(path, settings))
        return _less(Study(Corpus(texts, comparison), questioned), exclude)
    gatherer = Gatherer(clean=settings.cleans, layout=layout)
    texts, questioned = (tuple(map(Text, role)) for role in _from_files(known, exclude, gatherer))
    return Study(Corpus(texts), questioned, known_findings=tuple(gatherer.findings))


def _less(study: Study, exclude: Collection[str]) -> Study:
    exclusions = Exclusions(exclude)
    texts = [text for text in study.corpus.texts if not exclusions.match(text.document.author, text.document.title)]
    return _with_known(study, texts, study.corpus.comparison, exclusions.findings())


def _with_roles(study: Study, reference: Sources | None, layout: Layout | None, *, labelled: bool) -> Study:
    gatherer, comparison = Gatherer(clean=study.settings.cleans, layout=layout), list(study.corpus.comparison)
    if reference is not None:
        added = _with_authors(list(map(Text, gatherer.documents(reference, "known"))), gatherer)
        comparison += _cut_like(study, added, gatherer)
    texts = _with_authors(list(study.corpus.texts), gatherer, study.known_findings) if labelled else study.corpus.texts
    candidates = {folded(text.document.author or "") for text in texts}
    for author in (text.document.author or "" for text in comparison):
        if folded(author) in candidates:
            raise WhowroteError(
                "same-name", f"{author} is both a candidate and a reference author. Keep one of the two."
            )
    return _with_known(study, texts, comparison, gatherer.findings)


def _with_known(study: Study, texts: Sequence[Text], comparison: Sequence[Text], findings: Sequence[Finding]) -> Study:
    """The corpus stays if nothing in it has changed, and with it what was fitted."""
    is_same = (tuple(texts), tuple(comparison)) == (study.corpus.texts, study.corpus.comparison)
    corpus = study.corpus if is_same else Corpus(texts, comparison)
    return replace(study, corpus=corpus, known_findings=(*study.known_findings, *findings))


def _questioning(study: Study, account: str) -> Study:
    whole = as_one_text([text.document for text in study.corpus.texts], account)
    others = [text for text in study.corpus.texts if not is_by(text.document, account)]
    return _with_known(replace(study, questioned=(Text(whole),)), others, study.corpus.comparison, ())


def _asking(study: Study, questioned: Sources, layout: Layout | None, account: str | None) -> Study:
    gatherer = Gatherer(clean=study.settings.cleans, layout=layout)
    found = gatherer.documents(questioned, "questioned", need_authors=account is not None)
    found = found if account is None else [as_one_text(found, account)]
    texts = list(map(Text, _named_apart([d for d in found if d.side != "known"] or found)))
    texts = _cut_like(study, texts, gatherer)
    return replace(study, questioned=tuple(texts), questioned_findings=tuple(gatherer.findings))


@memoized
def _known_asides(corpus: Corpus) -> list[Finding]:
    return aside_findings(corpus.texts)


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
    """Known and questioned documents."""
    found = gatherer.documents(known, "known", exclude)
    asked = [document for document in found if document.side == "questioned"]
    if len(asked) == len(found):
        return [found, []]
    return [[document for document in found if document.side != "questioned"], asked]


def _with_authors(texts: list[Text], gatherer: Gatherer, earlier: Sequence[Finding] = ()) -> list[Text]:
    nameless = sorted(text.document.name for text in texts if not text.document.author)
    if nameless:
        who = f"{nameless[0]} has" if len(nameless) == 1 else f"{quoted(nameless, 4)} have"
        remedy = "Use a folder for each author, names such as Author_Title, or an author column; or see --author-from."
        gatherer.findings.append(Finding("no-author", f"{who} no author. {remedy}"))
    if len(nameless) == len(texts):
        causes = [finding for finding in (*earlier, *gatherer.findings) if finding.code in _WHY_NAMELESS]
        raise refusal(causes[:1], "There are no known texts", "Add some, or exclude fewer.")
    return [text for text in texts if text.document.author]


def _named_apart(documents: list[Document]) -> list[Document]:
    seen: Counter[str] = Counter()
    apart = []
    for document in documents:
        seen[document.name] += 1
        apart.append(replace(document, name=f"{document.name} ({n})") if (n := seen[document.name]) > 1 else document)
    return apart


def _without_asides(study: Study, kinds: Sequence[AsideKind]) -> Study:
    kinds = (kinds,) if isinstance(kinds, str) else tuple(kinds)  # type: ignore[assignment]
    corpus, known, asked = study.corpus, Gatherer(clean=study.settings.cleans), Gatherer(clean=study.settings.cleans)
    roles = ((corpus.texts, known), (corpus.comparison, known), (study.questioned, asked))
    cut = iter(leaving_out([text for texts, _ in roles for text in texts], kinds, clean=known.clean))
    texts, comparison, questioned = (_with_words([next(cut) for _ in own], gatherer) for own, gatherer in roles)
    left_out = tuple(dict.fromkeys((*study.left_out, *kinds)))
    findings = tuple(finding for finding in study.questioned_findings if finding.code not in kinds)
    study = replace(study, questioned=tuple(questioned), questioned_findings=(*findings, *asked.findings))
    return _with_known(replace(study, left_out=left_out), texts, comparison, known.findings)


def _cut_like(study: Study, texts: list[Text], gatherer: Gatherer) -> list[Text]:
    """Texts that join a study lose what its own have lost."""
    if not study.left_out:
        return texts
    others = (*study.corpus.texts, *study.corpus.comparison) if "recurring" in study.left_out else ()
    return _with_words(leaving_out([*others, *texts], study.left_out, clean=gatherer.clean)[len(others) :], gatherer)


def _with_words(texts: list[Text], gatherer: Gatherer) -> list[Text]:
    emptied = [
        Finding("empty", f"{text.document.name} has no words besides those left out. Leave out fewer kinds.")
        for text in texts
        if not has_words(text.document.text)
    ]
    if emptied and len(emptied) == len(texts):
        raise refusal(emptied, "", "")
    gatherer.findings += emptied
    return [text for text in texts if has_words(text.document.text)]
