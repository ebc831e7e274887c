"""Tells who wrote a text, with a measured error rate, and says so when it can't tell."""

from importlib import import_module
from typing import TYPE_CHECKING

from whowrote.errors import WhowroteError as WhowroteError
from whowrote.version import __version__ as __version__

# Names load on first use, so that the page starts without the parts that it does not need yet.
_HOMES = {
    "api.attribution": ("attribute", "validate"),
    "api.explaining": ("concordance", "evidence", "rolling"),
    "api.exploration": ("classify", "cluster", "frequencies", "keywords", "text_map"),
    "api.files": ("read_frequencies",),
    "api.publishing": ("methods_paragraph",),
    "api.questions": ("check", "check_report", "compare", "compare_report", "link", "link_report"),
    "api.reading": ("text",),
    "api.reporting": ("hapaxes", "opinions", "report", "transitions"),
    "api.study": ("load",),
    "ingest": ("read_text",),
    "storage.stylo": ("gephi_edges", "stylo_table"),
    "present.citation": ("citation",),
    "present.newick": ("newick",),
    "present.spreadsheets": ("attribution_csv",),
    "results": ("to_json",),
    "results.attribution": ("Answer", "Attribution", "Candidate", "Finding"),
    "results.accounts": ("Linkage",),
    "results.classes": ("ClassCheck",),
    "results.comparison": ("Comparison",),
    "results.documents": ("Document",),
    "results.evidence": ("Concordance", "Evidence"),
    "results.layout": ("Layout",),
    "results.rolling": ("Rolling",),
    "results.validation": ("Validation",),
    "study.study": ("Study",),
    "settings": ("Settings",),
}

if TYPE_CHECKING:
    from whowrote.api.attribution import attribute as attribute, validate as validate
    from whowrote.api.explaining import concordance as concordance, evidence as evidence, rolling as rolling
    from whowrote.api.exploration import (
        classify as classify,
        cluster as cluster,
        frequencies as frequencies,
        keywords as keywords,
        text_map as text_map,
    )
    from whowrote.api.files import read_frequencies as read_frequencies
    from whowrote.api.publishing import methods_paragraph as methods_paragraph
    from whowrote.api.questions import (
        check as check,
        check_report as check_report,
        compare as compare,
        compare_report as compare_report,
        link as link,
        link_report as link_report,
    )
    from whowrote.api.reading import text as text
    from whowrote.api.reporting import (
        hapaxes as hapaxes,
        opinions as opinions,
        report as report,
        transitions as transitions,
    )
    from whowrote.api.study import load as load
    from whowrote.ingest import read_text as read_text
    from whowrote.present.citation import citation as citation
    from whowrote.present.newick import newick as newick
    from whowrote.present.spreadsheets import attribution_csv as attribution_csv
    from whowrote.results import to_json as to_json
    from whowrote.results.accounts import Linkage as Linkage
    from whowrote.results.attribution import (
        Answer as Answer,
        Attribution as Attribution,
        Candidate as Candidate,
        Finding as Finding,
    )
    from whowrote.results.classes import ClassCheck as ClassCheck
    from whowrote.results.comparison import Comparison as Comparison
    from whowrote.results.documents import Document as Document
    from whowrote.results.evidence import Concordance as Concordance, Evidence as Evidence
    from whowrote.results.layout import Layout as Layout
    from whowrote.results.rolling import Rolling as Rolling
    from whowrote.results.validation import Validation as Validation
    from whowrote.settings import Settings as Settings
    from whowrote.storage.stylo import gephi_edges as gephi_edges, stylo_table as stylo_table
    from whowrote.study.study import Study as Study
else:
    __all__ = ["WhowroteError", *(name for names in _HOMES.values() for name in names)]

    # A folder takes its name here when it is first imported, and `text` is the function's.
    import_module("whowrote.text")
    del text

    def __getattr__(name: str) -> object:
        if name == "sklearn":
            return import_module("whowrote.sklearn")
        for module, names in _HOMES.items():
            if name in names:
                return getattr(import_module(f"whowrote.{module}"), name)
        raise AttributeError(f"module 'whowrote' has no attribute {name!r}")

    def __dir__() -> list[str]:
        return __all__
