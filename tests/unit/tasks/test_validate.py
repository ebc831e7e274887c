import random

import pytest

from scribes import corpus_of, prose, scriptorium
from whowrote.errors import WhowroteError
from whowrote.methods import METHODS
from whowrote.settings import Settings
from whowrote.study.study import Study
from whowrote.tasks.validate import validate


def test_distinct_writers_are_told_apart():
    result = validate(Study(scriptorium(works=3, words=1000)), 500, compare=True)
    assert (result.accuracy, result.right.total, result.misfits) == (1, 18, ())
    assert [(cell.author, cell.given, cell.count) for cell in result.confusion] == [(a, a, 6) for a in result.authors]
    assert [row.words for row in result.by_length] == [100, 250, 500, 1000]
    assert {row.method.name for row in result.by_method} == set(METHODS)


@pytest.mark.parametrize("method", ["habits", "cosine-delta"])
def test_names_dealt_at_random_give_chance(method):
    """Each work has a writer of its own, so any success would be a leak from the held-out work."""
    works = {author: [prose(f"{author} {work}", 1000) for work in range(12)] for author in ("Ann", "Ben", "Cy")}
    assert validate(Study(corpus_of(**works), settings=Settings(method=method)), 500).accuracy == pytest.approx(
        1 / 3, abs=0.17
    )


@pytest.mark.parametrize("method", ["habits", "markov"])
def test_copies_are_held_out_together(method):
    works = {author: [prose(f"{author} {work}", 500) for work in range(10)] for author in ("Ann", "Ben", "Cy")}
    doubled = {author: [*own, *(f"{work} the end" for work in own)] for author, own in works.items()}
    assert validate(Study(corpus_of(**doubled), settings=Settings(method=method)), 500).accuracy < 0.6


@pytest.mark.parametrize(("works", "is_said"), [(2, True), (3, False)])
def test_says_when_a_test_had_half_the_works(works, is_said):
    assert ("overstates" in validate(Study(scriptorium(works=works)), 500).sentence) == is_said


def test_a_mislabelled_work_is_pointed_out():
    works = {writer: [prose(writer, 1500, work) for work in range(4)] for writer in ("Ann", "Ben")}
    works["Ann"].append(prose("Ben", 1500, 9))
    (misfit,) = validate(Study(corpus_of(**works)), 500).misfits
    assert (misfit.title, misfit.resembles) == ("Ann-4", "Ben")


@pytest.mark.parametrize("corpus", [scriptorium(works=1), scriptorium(["Ann"], works=3)])
def test_says_so_when_nothing_can_be_held_out(corpus):
    assert validate(Study(corpus)).accuracy is None


def test_many_short_works_share_rows_and_are_still_held_out():
    rng = random.Random(0)
    works = {author: [prose(rng.random(), 40) for _ in range(400)] for author in ("Ann", "Ben")}
    assert validate(Study(corpus_of(**works)), 40).accuracy == pytest.approx(0.5, abs=0.1)


@pytest.mark.parametrize("words", [0, -5, 10**9, 2.5])
def test_a_senseless_length_is_refused(words):
    with pytest.raises(WhowroteError, match="whole number"):
        validate(Study(scriptorium()), words)
