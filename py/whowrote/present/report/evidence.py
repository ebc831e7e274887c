"""The habits and passages that an answer rests on."""

from collections.abc import Sequence
from dataclasses import replace

from whowrote.present.evidence import habits_table, total
from whowrote.present.palette import author_colours
from whowrote.present.report.dossier import Dossier
from whowrote.present.report.heatmaps import pair_colours, shade_class
from whowrote.present.report.markup import Content, Html, drawn, named, tag
from whowrote.results.evidence import Evidence, Stretch

_HABITS_AMONG_OTHERS = 12
_QUOTED_ALONE, _QUOTED_AMONG_OTHERS = 20_000, 2000  # characters of a text that is shown whole
_LONGEST_PASSAGE = 400
_PASSAGES_EACH_WAY = 2
_DARKEST = 0.4  # of an author's colour, so that black text stays readable on it


def evidence_section(dossier: Dossier, result: Evidence) -> Content:
    colours = author_colours(dossier.colour_order, (result.first, result.second))
    listed = result if dossier.is_single else replace(result, habits=result.habits[:_HABITS_AMONG_OTHERS])
    longest = _QUOTED_ALONE if dossier.is_single else _QUOTED_AMONG_OTHERS
    return tag(
        "div",
        tag("p", total(result), " These habits weigh most, by the default method." * bool(result.habits)),
        drawn(habits_table(listed), colours),
        (tag("p.note", finding.message) for finding in result.findings),
        _passages(result, longest) if dossier.excerpts else None,
        style=pair_colours(colours[result.first], colours[result.second]),
    )


def _passages(evidence: Evidence, longest_in_full: int) -> Content:
    """The whole text, coloured, if it has at most that many characters, or else its most telling stretches."""
    key = [
        [_coloured(Stretch("Underlined", 1, 1)), " favours ", named(evidence.first), "; "],
        [_coloured(Stretch("italic", -1, -1)), " favours ", named(evidence.second), "."],
    ]
    if sum(len(stretch.text) for stretch in evidence.stretches) <= longest_in_full:
        return [tag("p", key), _quoted(evidence.stretches)]
    telling = evidence.strongest(1, _PASSAGES_EACH_WAY) + evidence.strongest(-1, _PASSAGES_EACH_WAY)
    return [tag("p", "The stretches that pull hardest. ", key), (_quoted([_shortened(one)]) for one in telling)]


def _shortened(stretch: Stretch) -> Stretch:
    text = " ".join(stretch.text.split())
    return replace(stretch, text=text[:_LONGEST_PASSAGE] + "…" * (len(text) > _LONGEST_PASSAGE))


def _quoted(stretches: Sequence[Stretch]) -> Html:
    return tag("blockquote", map(_coloured, stretches), dir="auto")


def _coloured(stretch: Stretch) -> Html:
    side = "" if abs(stretch.shade) < 0.25 else ".first" if stretch.shade > 0 else ".second"
    return tag(f"span{side}.{shade_class('pair', stretch.shade * _DARKEST)}", stretch.text)
