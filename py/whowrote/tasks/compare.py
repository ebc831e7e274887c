"""Are these by one person?"""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from whowrote.cache import memoized
from whowrote.decision.pairs import outcome_of, stated_ratio
from whowrote.decision.standing import standing
from whowrote.present import comparison as words
from whowrote.present.verdict import compared_with
from whowrote.results.comparison import Comparison
from whowrote.study.amounts import SIDE
from whowrote.study.question import Question
from whowrote.study.study import Study
from whowrote.tasks.case import decision_for
from whowrote.tasks.findings import about_downloads, about_settings
from whowrote.tasks.levelling import about_sources, levelled_study
from whowrote.tasks.pair_habits import with_habits
from whowrote.tasks.ratios import both_ways
from whowrote.text.corpus import Corpus, Text, joined
from whowrote.text.languages import foreign
from whowrote.text.overlap import shared_with_known, without


@dataclass(frozen=True)
class _Side:
    """`own` has its texts without what the other side has too."""

    name: str
    own: tuple[Text, ...]
    is_copied: bool
    copied_words: int

    @classmethod
    def of(cls, name: str, texts: Sequence[Text], other: Corpus) -> _Side:
        cut = (without(text, shared_with_known(other, text)) for text in texts)
        own = tuple(text.relabelled(author=name, title=text.document.title, name=name) for text in cut if text.words)
        whole = Question.of(other, joined(texts))
        return cls(name, own, whole.is_copied, whole.copied_words)

    @property
    def words(self) -> int:
        return sum(text.words for text in self.own)


def compare(study: Study) -> Comparison:
    """The known texts are the first side, whoever they are filed under, and the questioned ones the second."""
    return memoized(_compare, most=1)(study, study.questioned)


def _compare(asked: Study, questioned: tuple[Text, ...]) -> Comparison:
    study = asked.by_default_method()
    texts = [[text for text in side if text.words] for side in (study.corpus.texts, questioned)]
    if not all(texts):
        raise words.empty_side(*map(bool, texts))
    taken = {text.document.author or "" for text in study.corpus.comparison}
    names = words.side_names([[text.document for text in side] for side in texts], taken)
    first, second = (_Side.of(*side) for side in zip(names, texts, map(Corpus, texts[::-1]), strict=True))
    copied = max(first.copied_words, second.copied_words)
    blank = Comparison(first.name, second.name, first.words, second.words, "unsure", None, "", "")
    blank = replace(blank, findings=about_settings(asked))
    if first.is_copied or second.is_copied:
        return words.worded(replace(blank, outcome="copied"), "copied", copied)
    blank = replace(blank, findings=blank.findings + words.shared_passages(copied))
    if min(first.words, second.words) < SIDE.least:
        return words.worded(blank, "short")
    if any(foreign(joined(one.own), Corpus(other.own)) for one, other in ((first, second), (second, first))):
        return words.worded(blank, "foreign")
    return _weighed(blank, study, first, second)


def _weighed(blank: Comparison, study: Study, first: _Side, second: _Side) -> Comparison:
    alone = study.of(first.own)
    log_ratio = both_ways(alone, study.of(second.own))
    if log_ratio is None:
        return words.worded(blank, "no-ratio")
    ratio, question = stated_ratio(log_ratio), alone.question(joined(second.own))
    result = replace(
        blank,
        outcome=outcome_of(ratio),
        likelihood_ratio=ratio,
        standing=standing(ratio, min(first.words, second.words)),
        findings=(
            *blank.findings,
            *about_sources(alone, [question]),
            *about_downloads(levelled_study(alone, question)),
        ),
    )
    result = words.worded(result)
    result = replace(result, advice=(*compared_with(decision_for(alone, question)), *result.advice))
    return with_habits(result, study, first.own, second.own, study.corpus.comparison)
