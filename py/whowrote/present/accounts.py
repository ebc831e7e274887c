"""What is said and shown of accounts that may be one person."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from whowrote.errors import WhowroteError
from whowrote.present.answers import CAUTION
from whowrote.present.comparison import NOT_MACHINES, ComparisonView, comparison_view, ratio_sentence
from whowrote.present.display import Table, names, numbers
from whowrote.present.levelling import levelled_pair
from whowrote.present.ratio import odds
from whowrote.present.wording import counted, listed
from whowrote.results.accounts import AccountPair, Linkage
from whowrote.results.attribution import Finding
from whowrote.results.comparison import Comparison
from whowrote.study.accounts import Accounts
from whowrote.study.amounts import ACCOUNT
from whowrote.text.levelling import Levelling

CAUTIONS = (CAUTION, "Friends, and people who write in one house style, can write alike.", NOT_MACHINES)
_MOST_DRAWN = 24
_DEEPEST_UNLINKED = 0.55


@dataclass(frozen=True)
class LinkCell:
    """`pair` is its row in the table. `shade` runs from 0 to 1."""

    row: int
    column: int
    pair: int
    shade: float
    label: str
    is_linked: bool


@dataclass(frozen=True)
class LinkageView:
    """The table's rows follow the pairs. The matrix has the `names` on both sides, and a cell for each listed pair
    whose `row` comes after its `column`."""

    table: Table
    groups: Table
    names: tuple[str, ...]
    cells: tuple[LinkCell, ...]
    caption: str
    cautions: tuple[str, ...]


def linkage_view(result: Linkage) -> LinkageView:
    in_order = [*result.groups, *((pair.first, pair.second) for pair in result.pairs)]
    drawn = list(dict.fromkeys(name for group in in_order for name in group))[:_MOST_DRAWN]
    cells = (
        _cell(pair, number, sorted(map(drawn.index, (pair.first, pair.second))), result.threshold)
        for number, pair in enumerate(result.pairs)
        if pair.first in drawn and pair.second in drawn
    )
    part = f"The {len(drawn)} of {result.accounts:,} accounts with the strongest pairs. " * (
        len(drawn) < result.accounts
    )
    groups = (
        numbers("Group", range(1, len(result.groups) + 1), str),
        names("Accounts", (", ".join(group) for group in result.groups)),
    )
    return LinkageView(
        _pairs_table(result),
        Table("Groups that write like one person", groups),
        tuple(drawn),
        tuple(cells),
        f"{part}The deeper a cell, the more alike the two. Only marked cells are links.",
        CAUTIONS,
    )


def pair_view(result: Comparison) -> ComparisonView:
    return replace(comparison_view(result), cautions=CAUTIONS)


def worded(result: Linkage) -> Linkage:
    count, groups = result.accounts, result.groups
    if not groups:
        headline = f"No two of the {count:,} accounts are linked"
    elif len(groups) == 1:
        headline = f"{listed(groups[0])} write like one person"
    else:
        headline = f"{len(groups):,} groups of accounts each write like one person"
    pairs = count * (count - 1) // 2
    sentence = (
        f"{count:,} accounts make {counted(pairs, 'pair')}"
        + ", and some will look alike by chance" * (pairs > 1)
        + f", so a link takes a likelihood ratio of {odds(result.threshold)}. "
        "Accounts that are not linked may still be one person."
    )
    return replace(result, headline=headline, sentence=sentence)


def pair_comparison(blank: Comparison, pair: AccountPair, threshold: float, levelling: Levelling) -> Comparison:
    ratio, bar = pair.likelihood_ratio, odds(threshold)
    if pair.is_linked:
        standing = f"A link takes {bar} here." if ratio >= threshold else "They are linked through their group."
    elif ratio >= threshold:
        standing = "One of them is in a group that the other is unlike."
    else:
        standing = f"Among this many accounts, a link takes {bar}."
    subject = "They share much rare vocabulary, which may be their subject’s, so the ratio was lowered."
    return replace(
        blank,
        headline="Like one person" if pair.is_linked else "Not linked",
        sentence=f"{ratio_sentence(ratio)} {standing}",
        advice=(subject,) * pair.shares_subject,
        findings=tuple(levelled_pair(levelling)),
    )


def findings(accounts: Accounts) -> Iterator[Finding]:
    least = f"fewer than {ACCOUNT.least} words"
    reasons = (
        ("too-little-text", accounts.short, f"{least}. Add more of their texts."),
        ("copied", accounts.copied, f"{least} that no other account has too. Check whether they repeat others."),
        ("different-language", accounts.foreign, "another language than the rest. Link each language by itself."),
    )
    for code, left_out, reason in reasons:
        if left_out:
            yield Finding(
                code, f"{listed(left_out)} {'was' if len(left_out) == 1 else 'were'} left out for having {reason}"
            )
    if accounts.quoted_words:
        message = (
            f"{counted(accounts.quoted_words, 'word')} stand word for word in more than one account, as quotations "
            "do, and were left out."
        )
        yield Finding("shared-passages", message)


def wrong_number(accounts: Sequence[str], most: int) -> WhowroteError:
    if len(accounts) > most:
        message = f"There are {len(accounts):,} accounts, and the limit is {most:,}. Leave out the shortest."
        return WhowroteError("too-many-accounts", message)
    problem = f"All the texts are under one name, “{accounts[0]}”" if accounts else "There are no texts"
    remedy = "Add another account, or give each text a name of its own."
    return WhowroteError("one-account", f"{problem}, and linking takes two accounts or more. {remedy}")


def too_few_left(accounts: Accounts) -> WhowroteError:
    reasons = " ".join(finding.message for finding in findings(accounts) if finding.code != "shared-passages")
    return WhowroteError("one-account", f"Linking takes two accounts or more. {reasons}")


def require_two_of(accounts: Sequence[str], first: str, second: str) -> None:
    if first == second or first not in accounts or second not in accounts:
        message = f"“{first}” and “{second}” are not two of the accounts that were compared. Choose a listed pair."
        raise WhowroteError("no-such-pair", message)


def _cell(pair: AccountPair, number: int, places: Sequence[int], threshold: float) -> LinkCell:
    nearness = min(max(math.log(pair.likelihood_ratio, threshold), 0), 1)
    label = f"{pair.first} and {pair.second}: {odds(pair.likelihood_ratio)}" + ", linked" * pair.is_linked
    shade = 1.0 if pair.is_linked else round(_DEEPEST_UNLINKED * nearness, 2)
    return LinkCell(places[1], places[0], number, shade, label, pair.is_linked)


def _pairs_table(result: Linkage) -> Table:
    pairs, total = result.pairs, result.accounts * (result.accounts - 1) // 2
    subjects = ("lowered for a shared subject" * pair.shares_subject for pair in pairs)
    columns = (
        names("One", (pair.first for pair in pairs)),
        names("The other", (pair.second for pair in pairs)),
        numbers("Likelihood ratio", (pair.likelihood_ratio for pair in pairs), odds, notes=subjects),
        names("Answer", ("Linked" if pair.is_linked else "Not linked" for pair in pairs)),
    )
    part = f"The {len(pairs):,} strongest of {total:,} pairs. " * (len(pairs) < total)
    return Table("Pairs", columns, f"{part}A ratio is of one writer against two.")
