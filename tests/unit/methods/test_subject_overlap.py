import math
import random
import re
from collections import Counter
from itertools import permutations
from statistics import fmean

import numpy as np
import pytest

import whowrote
from scribes import prose, text_of
from whowrote.methods.habits.subject_overlap import SubjectOverlap

SOURCES = [[prose(writer, 300, work) for work in range(works)] for writer, works in (("Ann", 2), ("Ben", 3), ("Cy", 1))]
ASKED = prose("Ann", 400, 9)


@pytest.fixture(scope="module")
def overlap():
    numbers = iter(range(6))
    classes = [{next(numbers): text_of(source) for source in own} for own in SOURCES]
    return SubjectOverlap(classes, lambda tokens: ~tokens.is_word)


def cosine(first, second):
    one, other = (
        {word: math.log1p(count) ** 2 for word, count in Counter(re.findall(r"\w{4,}", source)).items()}
        for source in (first, second)
    )
    product = sum(weight * other.get(word, 0) for word, weight in one.items())
    return product / math.hypot(*one.values()) / math.hypot(*other.values())


def test_each_class_has_the_cosine_of_its_nearest_work(overlap):
    expected = [max(cosine(ASKED, work) for work in own) for own in SOURCES]
    assert overlap.of(text_of(ASKED).tokens) == pytest.approx(expected)


def test_held_works_are_passed_over(overlap):
    held = np.array([True, False, False, True, True, True])
    expected = [cosine(ASKED, SOURCES[0][1]), cosine(ASKED, SOURCES[1][0]), 0]
    assert overlap.of(text_of(ASKED).tokens, held) == pytest.approx(expected)
    assert overlap.statistics_without(held).others == pytest.approx(cosine(SOURCES[0][1], SOURCES[1][0]))


def test_the_statistics_are_means_over_pairs_of_works(overlap):
    works = [(label, work) for label, own in enumerate(SOURCES) for work in own]
    pairs = [(first == second, cosine(one, other)) for (first, one), (second, other) in permutations(works, 2)]
    assert overlap.statistics.own == pytest.approx(fmean(value for is_own, value in pairs if is_own))
    assert overlap.statistics.others == pytest.approx(fmean(value for is_own, value in pairs if not is_own))


def test_a_window_is_read_like_a_text(overlap):
    tokens, edges = text_of(ASKED).tokens, np.array([0, 150, 400])
    expected = [overlap.of(text_of(part).tokens) for part in tokens.excerpts(edges)]
    np.testing.assert_allclose(overlap.of_windows(tokens, edges), expected)


def test_only_shared_words_bear_the_discount(overlap):
    shared = re.search(r"\w{4,}", SOURCES[2][0])[0]
    assert overlap.shares(text_of(f"{shared} unheard, {shared}").tokens, 2) == pytest.approx([0.5, 0, 0, 0.5])


def test_an_essay_on_a_rivals_subject_does_not_go_to_the_rival():
    def essay(writer, work, subject):
        chance, terms = random.Random(writer), [f"{subject}{ending}" for ending in ("al", "ing", "ers", "ish", "ity")]
        words = re.sub(r"(\w{3})\w+", r"\1", prose(writer, 500, work)).split()
        return " ".join(chance.choice(terms) if chance.random() < 0.1 else word for word in words)

    subjects = {"Ann": ("sea", "war"), "Ben": ("sea", "law"), "Cy": ("sea", "war"), "Di": ("sea", "war")}
    known = {name: [essay(name, *one) for one in enumerate(own)] for name, own in subjects.items()}
    study = whowrote.load(known)
    gaps = [whowrote.evidence(study, essay("Ann", 5, subject), "Ann", "Ben").difference for subject in ("law", "art")]
    assert gaps[0] > 0.8 * gaps[1] > 0
