"""Builds the studies of two sides, a class and a set of accounts."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from typing import Any

from whowrote.api.sources import Gatherer, Sources
from whowrote.api.study import load, project_path, saved_settings
from whowrote.errors import WhowroteError
from whowrote.ingest.exclusions import Exclusions
from whowrote.present.comparison import several_names
from whowrote.results.documents import AsideKind, Document, Side
from whowrote.results.layout import Layout
from whowrote.settings import Settings
from whowrote.storage.project import Role, open_project
from whowrote.study.loose_files import are_loose, each_by_itself
from whowrote.study.study import Study
from whowrote.text.corpus import Corpus, Text


def load_sides(first: Sources | Study, second: Sources | None, **options: Any) -> Study:
    return _loaded({"first": first, "second": second, "cohort": None}, **options)


def load_class(
    earlier: Sources | Study, submissions: Sources | None, names: Mapping[str, str] | None = None, **options: Any
) -> Study:
    study = _loaded({"earlier": earlier, "submitted": submissions}, **options)
    return replace(study, questioned=_renamed(study, names)) if names else study


def load_accounts(texts: Sources | Study, **options: Any) -> Study:
    return _loaded({"accounts": texts}, **options)


def _loaded(
    given: Mapping[Role, Sources | Study | None],
    *,
    settings: Settings | None = None,
    exclude: Collection[str] = (),
    reference: Sources | None = None,
    leave_out: Sequence[AsideKind] = (),
    layout: Layout | None = None,
    **changes: Any,
) -> Study:
    """The roles are those of the known texts, the questioned ones and the reference authors, in that order."""
    leading = next(iter(given.values()))
    settings = (settings or saved_settings(leading) or Settings()).with_changes(changes)
    gatherer, path = Gatherer(clean=settings.cleans, layout=layout), project_path(leading)
    saved = path and open_project(path.read_bytes(), path.name, settings)
    study = leading if isinstance(leading, Study) else Study(Corpus(()), settings=settings)
    texts = [study.corpus.texts, study.questioned, study.corpus.comparison]
    for place, (role, sources) in enumerate(given.items()):
        if saved and (place == 0 or sources is None):
            texts[place] = tuple(map(Text, saved.used(role)))
        elif sources is not None and not isinstance(sources, Study):
            texts[place] = tuple(map(Text, _documents(gatherer, role, sources, texts[0])))
    exclusions = Exclusions(exclude)
    known, asked = (tuple(text for text in own if not _is_among(text.document, exclusions)) for own in texts[:2])
    corpus = study.corpus if known == study.corpus.texts else Corpus(known, texts[2])
    findings = (*study.known_findings, *gatherer.findings, *exclusions.findings())
    study = replace(study, corpus=corpus, questioned=asked, known_findings=findings)
    return load(study, settings=settings, reference=reference, leave_out=leave_out, layout=layout, labelled=False)


def _documents(gatherer: Gatherer, role: Role, sources: Sources, known: Sequence[Text]) -> list[Document]:
    if role in ("first", "second"):
        found = gatherer.documents(sources, "questioned")
        gatherer.findings += several_names(role, {document.author for document in found if document.author})
        return [replace(one, name=one.name.replace("Questioned text", f"The {role} text")) for one in found]
    # A mapping's keys are students, and not the names of their submissions.
    side: Side = "questioned" if role == "submitted" and not isinstance(sources, Mapping) else "known"
    before = len(gatherer.findings)
    found = gatherer.documents(sources, side, need_authors=True)
    guesses = [finding for finding in gatherer.findings[before:] if finding.code == "assumed-author"]
    if role == "earlier" or not are_loose(found, guesses, {text.document.author or "" for text in known}):
        return found
    gatherer.findings.remove(guesses[0])
    return each_by_itself(found, "submitted" if role == "submitted" else "accounts")


def _is_among(document: Document, exclusions: Exclusions) -> bool:
    return exclusions.match(document.author, document.title, *document.name.split("/"))


def _renamed(study: Study, names: Mapping[str, str]) -> tuple[Text, ...]:
    claimed = [text.document.author or text.document.name for text in study.questioned]
    for name, student in names.items():
        if name not in claimed or student not in study.corpus.authors:
            missing = (
                f"earlier work has the name “{student}”" if name in claimed else f"submission has the name “{name}”"
            )
            raise WhowroteError("no-such-name", f"No {missing}. Give it as the results spell it.")
    return tuple(
        text.relabelled(author=names[name], title=text.document.title, name=text.document.name)
        if name in names
        else text
        for name, text in zip(claimed, study.questioned, strict=True)
    )
