import random
import re
from itertools import combinations

import pytest

import scribes
import whowrote
from whowrote import WhowroteError
from whowrote.api.roles import load_accounts
from whowrote.tasks.link import linked_pair


def prose(*arguments, **options):
    """In short words, since a liking for some long ones is a subject and no style."""
    return re.sub(r"(\w{3})\w+", r"\1", scribes.prose(*arguments, **options))


STRANGERS = {f"user{n:02}": prose(n, 700) for n in range(14)}


def about(subject, text):
    """One word in six is from the subject's own vocabulary."""
    chance, terms = random.Random(text), [f"{subject}{a}{b}" for a in "aeiou" for b in "klmnp"]
    return " ".join(chance.choice(terms) if chance.random() < 1 / 6 else word for word in text.split())


@pytest.fixture(scope="module")
def forum():
    post = prose("poster", 500)
    accounts = {f"{name}{n}": prose(name, 700, n) for name, count in (("ann", 3), ("ben", 2)) for n in range(count)}
    accounts |= {name: f"{prose(name, 700)} {post}" for name in ("cy", "di")}
    accounts |= {name: about("zyx", prose(name, 700)) for name in ("fan", "critic")}
    accounts |= {"lurker": prose("lurker", 30), "greek": prose("ann", 700, script="Greek")}
    return load_accounts(STRANGERS | accounts)


def test_groups_are_found_and_a_subject_or_a_quotation_makes_none(forum):
    result = whowrote.link(forum)
    assert sorted(result.groups) == [("ann0", "ann1", "ann2"), ("ben0", "ben1")]
    assert result.left_out == ("greek", "lurker")


def test_every_pair_is_listed_once_strongest_first(forum):
    result = whowrote.link(forum)
    ratios = [pair.likelihood_ratio for pair in result.pairs]
    assert ratios == sorted(ratios, reverse=True)
    assert len({(pair.first, pair.second) for pair in result.pairs}) == len(ratios) == 23 * 22 // 2
    together = {pair for group in result.groups for pair in combinations(group, 2)}
    assert {(pair.first, pair.second) for pair in result.pairs if pair.is_linked} == together


def test_a_pair_opens_to_the_same_ratio_either_way_round(forum):
    pair = whowrote.link(forum).pairs[0]
    for names in (pair.first, pair.second), (pair.second, pair.first):
        opened = linked_pair(forum, *names)
        assert (opened.likelihood_ratio, opened.outcome) == (pair.likelihood_ratio, "author")
        assert opened.shared


def test_texts_with_no_author_are_accounts():
    result = whowrote.link([*STRANGERS.values(), prose(0, 700, "again")])
    assert result.groups == (("Known text 1", "Known text 15"),)


def test_two_accounts_get_the_ratio_of_a_comparison(federalist):
    first, second = federalist["Hamilton"][5], federalist["Jay"][1]
    (pair,) = whowrote.link({"one": first, "other": second}).pairs
    assert pair.likelihood_ratio == pytest.approx(whowrote.compare(first, second).likelihood_ratio, rel=0.01)


@pytest.mark.parametrize(
    ("accounts", "message"),
    [
        ({"ann": [prose("ann", 300, n) for n in range(2)]}, "under one name, “ann”"),
        ({"ann": prose("ann", 300), "ben": prose("ben", 20)}, "ben was left out for having fewer than 100 words"),
        ({f"user{n}": "A few words, no more." for n in range(1001)}, "limit is 1,000"),
    ],
    ids=["one", "one left", "too many"],
)
def test_refusals(accounts, message):
    with pytest.raises(WhowroteError, match=message):
        whowrote.link(accounts)
