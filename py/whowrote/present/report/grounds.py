"""The sections on what one answer rests on."""

from collections.abc import Callable

from whowrote.present.opinions import opinions_view
from whowrote.present.palette import author_colours
from whowrote.present.report.dossier import Dossier, Grounds
from whowrote.present.report.evidence import evidence_section
from whowrote.present.report.heatmaps import transitions_section
from whowrote.present.report.markup import Content, drawn, tag
from whowrote.results.opinions import Opinions


def grounds(dossier: Dossier, found: Grounds) -> Content:
    def section[Part](title: str, part: Part | str | None, write: Callable[[Dossier, Part], Content]) -> Content:
        if part is None:
            return None
        content = tag("p.note", part) if isinstance(part, str) else write(dossier, part)
        return [tag("h2" if dossier.is_single else "h3", title), content]

    return [
        section("The evidence", found.evidence, evidence_section),
        section("Which character follows which", found.transitions, transitions_section),
        section("What each method says", found.opinions, _opinions),
    ]


def _opinions(dossier: Dossier, result: Opinions) -> Content:
    view = opinions_view(result)
    silent = (tag("p.note", tag("b", f"{one.subject}. "), one.text) for one in view.silent)
    return [tag("p", result.sentence), drawn(view.table, author_colours(dossier.colour_order)), silent]
