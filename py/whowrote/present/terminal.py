"""Results as plain text, for the command line."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from textwrap import fill, shorten

from whowrote.present import rounding
from whowrote.present.accounts import linkage_view
from whowrote.present.answers import CAUTION, AnswerView, attribution_view
from whowrote.present.classes import class_view
from whowrote.present.comparison import comparison_view
from whowrote.present.display import Table, names
from whowrote.present.evidence import concordance_view, habits_table, total
from whowrote.present.hapaxes import hapaxes_view
from whowrote.present.keywords import keywords_view
from whowrote.present.maps import classification_view, fork_labels, map_view
from whowrote.present.refusals import no_pulls
from whowrote.present.reliability import validation_view
from whowrote.present.rolling import rolling_view
from whowrote.present.transitions import transitions_view
from whowrote.present.wording import counted
from whowrote.results.accounts import Linkage
from whowrote.results.attribution import Answer, Attribution
from whowrote.results.classes import ClassCheck
from whowrote.results.comparison import Comparison
from whowrote.results.documents import Preview
from whowrote.results.evidence import Concordance, Evidence
from whowrote.results.exploration import Classification, Clusters, FrequencyTable, Keywords, TextMap, Tree
from whowrote.results.hapaxes import Hapaxes
from whowrote.results.opinions import Opinions
from whowrote.results.rolling import Rolling
from whowrote.results.transitions import Transitions
from whowrote.results.validation import Validation

_WIDTH = 100
_PAIRS = 10
_MISTAKES, _HAPAXES, _SCORES, _STRETCHES_EACH_WAY = 8, 25, 3, 3
_OPENING_CHARACTERS = 60


def tabulated(table: Table, rows: Sequence[int] | None = None) -> str:
    """Numbers are flush right, and a cell's note follows it in brackets."""
    shown = range(table.length) if rows is None else rows
    columns = []
    for column in table.columns:
        notes = column.notes or ("",) * table.length
        cells = [column.label, *(column.texts[row] + f" ({notes[row]})" * bool(notes[row]) for row in shown)]
        width = max(map(len, cells))
        columns.append([cell.rjust(width) if column.kind == "number" else cell.ljust(width) for cell in cells])
    lines = ["  ".join(row).rstrip() for row in zip(*columns, strict=True)] if shown else []
    return "\n".join([*lines, *([_paragraph(table.note)] if table.note else [])])


def attribution(result: Attribution) -> str:
    view = attribution_view(result)
    answers = ("\n".join(_answer(*pair)) for pair in zip(result.results, view.answers, strict=True))
    return _blocks(*answers, view.summary and f"{view.summary}.", CAUTION)


def _answer(answer: Answer, view: AnswerView) -> Iterator[str]:
    yield f"{answer.name} ({view.length}): {answer.headline}"
    shared = (f"{lead}: “{one.excerpt}”" for lead, one in zip(view.overlaps, answer.overlaps, strict=True))
    ratio = [f"Likelihood ratio: {view.scale.figure}."] if view.scale else []
    for paragraph in (answer.lead, *answer.details, *ratio, *answer.advice, *shared):
        yield _paragraph(paragraph, "  ")
    if view.bars:
        width = max(len(bar.label) for bar in view.bars)
        yield f"\n  {view.caption}"
        yield from (f"    {bar.label:<{width}}  {bar.note}" for bar in view.bars)


def comparison(result: Comparison) -> str:
    view = comparison_view(result)
    standing = [view.standing.caption] if view.standing else []
    answer = (_paragraph(told, "  ") for told in (result.sentence, *standing, *result.advice))
    habits = _titled(view.shared, view.parting)
    note = _paragraph(view.habits_note) if habits else None
    return _blocks("\n".join((f"{view.lengths}: {result.headline}", *answer)), *habits, note, _cautions(view.cautions))


def class_check(result: ClassCheck) -> str:
    view = class_view(result)
    rows = replace(view.table, columns=tuple(replace(column, notes=()) for column in view.table.columns))
    reasons = (_paragraph(f"{row.student or row.claimed}: {row.sentence}") for row in result.results if row.not_checked)
    answer = _paragraph(f"{result.headline}. {result.sentence}")
    pairs = _titled(view.passages, view.one_hand)
    return _blocks(answer, tabulated(rows), "\n".join(reasons), *pairs, _cautions(view.cautions))


def linkage(result: Linkage) -> str:
    shown = _PAIRS + sum(pair.is_linked for pair in result.pairs)
    view, answer = linkage_view(replace(result, pairs=result.pairs[:shown])), f"{result.headline}. {result.sentence}"
    return _blocks(_paragraph(answer), *_titled(view.groups, view.table), _cautions(view.cautions))


def _titled(*tables: Table) -> list[str]:
    return [f"{table.title}\n{tabulated(table)}" for table in tables if table.length]


def _cautions(cautions: Sequence[str]) -> str:
    return _paragraph(" ".join(cautions))


def validation(result: Validation) -> str:
    view, cells = validation_view(result), result.confusion
    mistakes = [row for row, cell in enumerate(cells) if cell.author != cell.given]
    commonest = sorted(mistakes, key=lambda row: -cells[row].count)[:_MISTAKES]
    tables = _titled(view.by_length, view.by_method, view.misfits)
    confusion = f"Commonest mistakes\n{tabulated(view.confusion, commonest)}" if commonest else None
    return _blocks(_paragraph(f"{view.headline}. {result.sentence}"), *tables, confusion)


def evidence(result: Evidence) -> str:
    sides = (
        "\n".join(
            [f"The stretches most like {author}"]
            + [f"  {rounding.signed(one.pull):>8}  {shorten(one.text, _WIDTH, placeholder='…')}" for one in strongest]
        )
        for author, sign in ((result.first, 1), (result.second, -1))
        if (strongest := result.strongest(sign, _STRETCHES_EACH_WAY))
    )
    return _blocks(total(result), tabulated(habits_table(result)), *sides)


def concordance(result: Concordance) -> str:
    return _blocks(
        *(
            "\n".join(
                [f"{found.author or 'The questioned text'}: {count}"]
                + [f"  {line.before:>60}[{line.match}]{line.after}  ({line.title})" for line in found.lines]
            )
            for found, count in zip(result.occurrences, concordance_view(result).counts, strict=True)
        )
    )


def rolling(result: Rolling) -> str:
    openings = {window.start: " ".join(window.text.split())[:_OPENING_CHARACTERS] for window in result.windows}
    segments = rolling_view(result).segments
    begins = names("Begins", (f"{openings.get(segment.start, '')}…" for segment in result.segments))
    return _blocks(_paragraph(result.sentence), tabulated(Table(segments.title, (*segments.columns, begins))))


def opinions(result: Opinions) -> str:
    """With all the digits that published figures have."""
    lines = []
    for opinion in result.opinions:
        scores = ", ".join(f"{one.author} {rounding.exact(one.score)}" for one in opinion.candidates[:_SCORES])
        lines.append(f"{opinion.method.name:<16}{opinion.summary}" + (f" ({scores})" if scores else ""))
    return _blocks("\n".join(lines), _paragraph(result.sentence))


def pulls(result: Transitions) -> str:
    view = transitions_view(result).pull
    if view is None or result.pull is None:
        raise no_pulls()
    told = " ".join([result.pull.sentence, *([result.record.sentence] if result.record else [])])
    return _blocks(_paragraph(told), tabulated(view.strongest), "␣ is the edge of a word; ∗ is any rare character.")


def transition(result: Transitions, cell: int) -> str:
    lines = [f"{'probability':>11} {'count':>9}"]
    for heatmap in (*result.known, result.questioned):
        words = heatmap.words[cell] and f" ({heatmap.words[cell]})"
        figures = f"{rounding.decimals(heatmap.probabilities[cell], 6):>11} {heatmap.counts[cell]:>9,}"
        lines.append(f"{figures}  {heatmap.author or result.name}{words}")
    return "\n".join(lines)


def hapaxes(result: Hapaxes) -> str:
    table = tabulated(hapaxes_view(result), range(min(len(result.words), _HAPAXES))) if result.words else None
    return _blocks(result.sentence, table)


def keywords(result: Keywords) -> str:
    view = keywords_view(result)
    return _blocks(_paragraph(f"{view.strongest.title}. {view.caption}"), tabulated(view.strongest))


def classification(result: Classification) -> str:
    return tabulated(classification_view(result))


def clusters(result: Clusters) -> str:
    heading = f"{result.basis}, with Ward’s linkage."
    if result.agreement is not None:
        index = rounding.decimals(result.agreement, 3)
        heading += f"\nAgreement with the authors (adjusted Rand index; 1 is full, 0 is chance): {index}"
    groups = (
        [f"Group {number}", *(f"  {item.label}" for item in group)] for number, group in enumerate(result.groups, 1)
    )
    return _blocks(heading, *map("\n".join, groups))


def text_map(result: TextMap, tree: Tree) -> str:
    view = map_view(result)
    lines = [view.basis]
    for component, shown in (result.x, view.x), (result.y, view.y):
        lines.append(shown.name)
        for verb, sign in ("rises", 1), ("falls", -1):
            if features := [f"“{one.feature}”" for one in component.loadings[::sign] if one.weight * sign > 0]:
                lines.append(f"  It {verb} with {', '.join(features)}.")
    return _blocks("\n".join(lines), "\n".join(_outline(result, tree)))


def _outline(result: TextMap, tree: Tree) -> Iterator[str]:
    """A line for each fork, with its height or its support, and for each text."""
    children, labels = defaultdict(list), fork_labels(tree)
    for number in sorted(range(len(tree.nodes)), key=lambda number: -tree.nodes[number].row):
        children[tree.nodes[number].parent].append(number)
    waiting = [(children[None][0], "", "")]
    while waiting:
        number, joint, indent = waiting.pop()
        node = tree.nodes[number]
        yield joint + (f"┐ {labels[number]}" if node.item is None else f"─ {result.items[node.item].label}")
        for place, child in enumerate(children[number]):
            waiting.append((child, indent + ("├" if place else "└"), indent + ("│" if place else " ")))


def frequencies_written(table: FrequencyTable) -> str:
    return f"Wrote {counted(len(table.features), 'feature')} of {counted(len(table.items), 'text')}."


def preview_heading(document: Preview) -> str:
    removed = "; ".join(removal.message for removal in document.removed)
    heading = f"== {document.title}, by {document.author or 'an unknown author'} ({counted(document.words, 'word')})"
    return f"{heading}. Left out: {removed}" if removed else heading


def _paragraph(text: str, indent: str = "") -> str:
    return fill(text, _WIDTH, initial_indent=indent, subsequent_indent=indent, break_on_hyphens=False)


def _blocks(*blocks: str | None) -> str:
    return "\n\n".join(filter(None, blocks))
