"""Parts of one work and shared assignments, which a test must not learn from."""

import random

import pytest

import whowrote
from scribes import corpus_of, prose, scriptorium, text_of
from whowrote.study.assignments import assignments
from whowrote.study.groups import groups, works
from whowrote.study.parts import parts_of_works
from whowrote.text.corpus import Corpus
from whowrote.text.levelling import Levelling, levelled_corpus


def sprinkled(source, words, every):
    own, rng = source.split(), random.Random(source)
    own[::every] = rng.choices(words, k=len(own[::every]))
    return " ".join(own)


def titles_by(corpus, numbers):
    found = {}
    for text, number in zip(corpus.texts, numbers.tolist(), strict=True):
        found.setdefault(number, []).append(text.document.title)
    return sorted(map(sorted, found.values()))


def codes(result):
    return {finding.code for finding in result.findings}


@pytest.mark.parametrize(
    ("titles", "count"),
    [
        (["Emma, chapter 1", "Emma, chapter 2", "Persuasion, chapter 1"], 2),
        (["Emma_ch01", "emma_ch02", "Emma - Part IV"], 1),
        (["Paper No. 1", "Paper No. 2", "work3"], 3),
        (["Ann excerpt 1", "Ann excerpt 2", "March 3"], 3),
    ],
)
def test_titles_can_mark_the_parts_of_a_work(titles, count):
    corpus = Corpus(text_of(prose("Ann", 100, title), "Ann", f"{title}.txt") for title in titles)
    assert len(set(works(corpus).tolist())) == count


def test_chapters_are_known_by_their_names_and_cannot_flatter_the_test():
    """Each book has a writer of its own, so only its other chapters could give a passage away."""
    known = {
        author: [
            sprinkled(prose(book, 1300, chapter), [f"{book}a", f"{book}o"], 60)
            for book in (f"{author}x", f"{author}y", f"{author}z")
            for chapter in range(2)
        ]
        for author in ("Ann", "Ben", "Cyd")
    }
    corpus = corpus_of(**known)
    expected = [[f"{author}-{at}", f"{author}-{at + 1}"] for author in known for at in (0, 2, 4)]
    assert titles_by(corpus, works(corpus)) == expected
    assert titles_by(corpus, groups(levelled_corpus(corpus, Levelling(case=True)))) == expected
    result = whowrote.validate(corpus, words=500)
    assert result.accuracy < 0.7
    assert "parts-of-one-work" in codes(result)


def test_excerpts_of_one_novel_each_give_no_error_rate():
    texts = [text_of(prose(name, 300, at), name, f"Book, excerpt {at}.txt") for name in "AB" for at in range(3)]
    result = whowrote.validate(Corpus(texts))
    assert (result.accuracy, "one-text" in codes(result)) == (None, True)


def test_an_assignment_is_held_out_whole():
    subjects = [[f"{subject}{letter}" for letter in "abcdefghijkl"] for subject in ("sea", "war", "law")]
    students = [f"S{number}" for number in range(8)]
    essays = {name: [sprinkled(prose(name, 400, at), subjects[at], 4) for at in range(3)] for name in students}
    corpus = corpus_of(**essays)
    assert titles_by(corpus, groups(corpus)) == [[f"{name}-{at}" for name in students] for at in range(3)]
    result = whowrote.validate(corpus, words=400)
    assert (result.accuracy, "shared-assignments" in codes(result)) == (1, True)


def test_separate_works_stay_apart(federalist):
    assert assignments(scriptorium([f"S{number}" for number in range(8)], works=3, words=400)) == ()
    papers = corpus_of(**{author: texts for author, texts in federalist.items() if author})
    assert parts_of_works(papers) == ()
    assert len(set(groups(papers).tolist())) >= len(papers.texts) - 3
