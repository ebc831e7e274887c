"""The sections on each questioned text."""

from collections.abc import Sequence

from whowrote.errors import WhowroteError
from whowrote.present.report.answers import answer_in_full, opinions_table
from whowrote.present.report.evidence import habits_table, passages
from whowrote.present.report.heatmaps import heatmaps
from whowrote.present.report.markup import Content, named, tag
from whowrote.progress import track
from whowrote.results.attribution import Answer, Attribution
from whowrote.study.study import Study
from whowrote.tasks.evidence import evidence
from whowrote.tasks.opinions import opinions
from whowrote.tasks.pairing import chosen_pair
from whowrote.tasks.transitions import CAPTION, transitions
from whowrote.text.corpus import Text

MOST_IN_FULL = 20
_QUOTED_ALONE, _QUOTED_AMONG_OTHERS = 20_000, 2000  # characters of a text that is shown whole


class Details:
    """What each answer rests on. An author's heatmap is set once, with the first text that is near to them."""

    def __init__(
        self,
        study: Study,
        attribution: Attribution,
        excerpts: bool,
        compared: tuple[str | None, str | None],
    ) -> None:
        self.study, self.attribution, self.excerpts = study, attribution, excerpts
        self.compared = compared
        self.has_rivals = len(study.corpus.authors) > 1
        self.alone = len(attribution.results) == 1
        self.drawn: set[str | None] = set()

    def answer(self, answer: Answer) -> Content:
        return answer_in_full(answer, self.attribution.method, excerpts=self.excerpts)

    def sections(self, questioned: Sequence[Text]) -> Content:
        pairs = list(zip(questioned, self.attribution.results, strict=True))[:MOST_IN_FULL]
        if self.alone:
            return self._grounds(*pairs[0], "h2")
        return [
            tag(
                "section",
                tag("h2", named(answer.name), id=f"text-{number}"),
                self.answer(answer),
                self._grounds(text, answer, "h3"),
            )
            for number, (text, answer) in enumerate(track(pairs, "Writing the report"), 1)
        ]

    def _grounds(self, text: Text, answer: Answer, heading: str) -> Content:
        nearest = [candidate.author for candidate in answer.candidates] or sorted(self.study.corpus.authors)
        pair = chosen_pair(nearest, *self.compared)
        # Every method ranks a lone candidate first, whoever wrote the text.
        parts = {"The evidence": self._evidence, "What each method says": self._opinions} if self.has_rivals else {}
        parts["Transitions"] = self._transitions
        content: list[Content] = []
        for title, part in parts.items():
            try:
                content.append([tag(heading, title), part(text, pair)])
            except WhowroteError as refusal:
                content.append([tag(heading, title), tag("p.note", refusal.message)])
        return content

    def _evidence(self, text: Text, pair: Sequence[str]) -> Content:
        result = evidence(self.study, text, *pair)
        longest = _QUOTED_ALONE if self.alone else _QUOTED_AMONG_OTHERS
        notes = [tag("p.note", finding.message) for finding in result.findings if finding.code != "whole-text"]
        return [habits_table(result), notes, passages(result, longest) if self.excerpts else None]

    def _opinions(self, text: Text, pair: Sequence[str]) -> Content:
        return opinions_table(opinions(self.study, text))

    def _transitions(self, text: Text, pair: Sequence[str]) -> Content:
        result = transitions(self.study, text, *pair)
        many = len(result.known) < len(result.authors) and not self.alone
        known = [one for one in result.known if one.author not in self.drawn and (one.author in pair or not many)]
        caption = result.caption if self.alone else None if self.drawn else CAPTION
        self.drawn.update(heatmap.author for heatmap in known)
        return [caption and tag("p.note", caption), heatmaps(result, known, excerpts=self.excerpts)]
