import random

import pytest

from scribes import corpus_of, text_of, texts_in
from whowrote.study.study import Study
from whowrote.tasks.attribute import attribute
from whowrote.tasks.validate import validate
from whowrote.text.corpus import Corpus


@pytest.fixture(scope="module")
def papers(shared):
    texts = texts_in(shared / "corpora/federalist.zip")
    known = [text for text in texts if text.document.author in ("Hamilton", "Madison", "Jay")]
    return known, [text for text in texts if text.document.author == "disputed"]


def test_the_disputed_papers_are_madisons(papers):
    known, disputed = papers
    answers = attribute(Study(Corpus(known), disputed)).results
    assert [answer.candidates[0].author for answer in answers] == ["Madison"] * 12
    assert [answer.verdict for answer in answers].count("Madison") >= 9


def test_a_text_of_another_kind_does_not_go_to_whoever_has_least_text(papers, shared):
    books = texts_in(shared / "corpora/austen-twain-doyle.zip")[::3]
    passages = [text_of(" ".join(book.document.text.split()[9000:11000])) for book in books]
    assert {answer.outcome for answer in attribute(Study(Corpus(papers[0]), passages)).results} == {"none"}


def test_shuffled_names_validate_at_chance(papers):
    known = random.Random(0).sample(papers[0], 69)
    shuffled = Corpus(
        text.relabelled(author="ABC"[at % 3], title=str(at), name=str(at)) for at, text in enumerate(known)
    )
    assert validate(Study(shuffled)).accuracy == pytest.approx(1 / 3, abs=0.12)


@pytest.fixture(scope="module")
def novelists(shared):
    books = sorted(texts_in(shared / "corpora/austen-twain-doyle.zip"), key=lambda text: text.document.name)
    return {name: [text for text in books if name in text.document.author] for name in ("Austen", "Twain")}


def passage(text, length, start=None):
    words = text.document.text.split()
    return " ".join(words[start or len(words) // 2 :][:length])


def first_books(novelists, start=None):
    return corpus_of(**{name: passage(books[0], 8000, start) for name, books in novelists.items()})


def verdicts(corpus, passages):
    return [answer.verdict for answer in attribute(Study(corpus, list(map(text_of, passages)))).results]


def test_one_austen_novel_is_named_from_another(novelists):
    others = [passage(book, 3000) for book in novelists["Austen"][1:]]
    assert set(verdicts(first_books(novelists), others)) == {"Austen"}


def test_an_authors_own_book_in_dialect_is_not_taken_for_another_kind(novelists):
    (finn,) = (book for book in novelists["Twain"] if "huck" in book.document.name.lower())
    assert verdicts(first_books(novelists, 5000), [passage(finn, 3000, 5000)]) == ["Twain"]


@pytest.mark.parametrize("length", [400, 5000])
def test_essays_do_not_go_to_a_novelist(novelists, papers, length):
    essays = [passage(paper, length, 50) for paper in papers[1]]
    assert verdicts(first_books(novelists), essays).count(None) >= 11
