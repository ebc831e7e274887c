"""Which accounts are one person?"""

import math
from dataclasses import dataclass, replace

from whowrote.cache import memoized
from whowrote.decision import links
from whowrote.decision.pairs import outcome_of, stated_ratio
from whowrote.methods.habits.training_set import MOST_AUTHORS
from whowrote.present import accounts as words
from whowrote.results.accounts import AccountPair, Linkage
from whowrote.results.comparison import Comparison
from whowrote.study.accounts import Accounts
from whowrote.study.study import Study
from whowrote.tasks.findings import about_settings
from whowrote.tasks.pair_habits import with_habits
from whowrote.tasks.ratios import Ratios, all_pairs

_PAIRS_LISTED = 300
_CLEAR_DISCOUNT = math.log(2)


@dataclass(frozen=True)
class _Linked:
    accounts: Accounts
    ratios: Ratios
    threshold: float
    groups: list[list[int]]

    def pair(self, first: int, second: int) -> AccountPair:
        names = sorted(self.accounts.corpus.authors[number] for number in (first, second))
        return AccountPair(
            names[0],
            names[1],
            stated_ratio(self.ratios.logs[first, second], links.MOST_RATIO),
            any(first in group and second in group for group in self.groups),
            bool(self.ratios.discounts[first, second] >= _CLEAR_DISCOUNT),
        )


def link(study: Study) -> Linkage:
    """Each author of the known texts is an account, and so is each text that has none."""
    linked = _linked(study)
    accounts, names = linked.accounts, linked.accounts.corpus.authors
    strongest = links.strongest_pairs(linked.ratios.logs, _PAIRS_LISTED, math.log(linked.threshold))
    result = Linkage(
        "",
        "",
        len(names),
        linked.threshold,
        tuple(linked.pair(*pair) for pair in strongest),
        tuple(tuple(sorted(names[number] for number in group)) for group in linked.groups),
        tuple(sorted((*accounts.short, *accounts.copied, *accounts.foreign))),
        (*about_settings(study), *words.findings(accounts), *linked.ratios.findings),
    )
    return words.worded(result)


def linked_pair(study: Study, first: str, second: str) -> Comparison:
    """Two of the accounts side by side, with the ratio that they have among the others."""
    linked = _linked(study)
    corpus = linked.accounts.corpus
    words.require_two_of(corpus.authors, first, second)
    numbers = corpus.authors.index(first), corpus.authors.index(second)
    pair, sides = linked.pair(*numbers), (corpus.by_author[first], corpus.by_author[second])
    outcome = "author" if pair.is_linked else outcome_of(pair.likelihood_ratio, alike=math.inf)
    first_words, second_words = (sum(text.words for text in side) for side in sides)
    blank = Comparison(first, second, first_words, second_words, outcome, pair.likelihood_ratio, "", "")
    result = words.pair_comparison(blank, pair, linked.threshold, linked.ratios.levelling_of(numbers))
    others = [text for text in corpus.texts if text.document.author not in (first, second)]
    return with_habits(result, study.by_default_method(), *sides, others)


@memoized
def _linked(study: Study) -> _Linked:
    named = Accounts.named(study.corpus.texts)
    if not 2 <= len(named) <= MOST_AUTHORS:
        raise words.wrong_number(list(named), MOST_AUTHORS)
    accounts = Accounts.of(named)
    if len(accounts.corpus.authors) < 2:
        raise words.too_few_left(accounts)
    ratios = all_pairs(replace(study.by_default_method(), corpus=accounts.corpus, questioned=()))
    threshold = links.threshold(ratios.logs)
    return _Linked(accounts, ratios, threshold, links.groups_of(ratios.logs, math.log(threshold)))
