"""Published figures, and accuracy on real books."""

from functools import cache

import pytest

from scribes import by_author, texts_in
from whowrote.methods import fitted
from whowrote.settings import DEFAULT_METHOD, Settings
from whowrote.study.study import Study
from whowrote.text.corpus import Corpus
from whowrote.text.published import STATES, letter_pairs, piece_counts

cached_texts = cache(texts_in)


@pytest.fixture(scope="module")
def article(shared):
    """Emma and Julius Caesar as known texts, and Sense and Sensibility."""
    emma, sense, caesar = sorted(texts_in(shared / "corpora/nltk-gutenberg.zip"), key=lambda text: text.document.name)
    known = {"Austen": emma, "Shakespeare": caesar}
    return Corpus(text.relabelled(author=author, title="", name="") for author, text in known.items()), sense


def nearest(corpus, text, **settings):
    return corpus.authors[fitted(Study(corpus, settings=Settings(**settings))).scores(text).argmax()]


def held_out_books(shared, method):
    """The true author and the nearest, for each book."""
    books = cached_texts(shared / "corpora/austen-twain-doyle.zip")
    assert len(books) == 16
    held_out = ((Corpus(other for other in books if other is not book), book) for book in books)
    return [(book.document.author, nearest(corpus, book, method=method)) for corpus, book in held_out]


def test_markov_classic_gives_the_published_figures(article):
    corpus, sense = article
    model = fitted(Study(corpus, settings=Settings(method="markov-classic")))
    h_after_t = by_author(corpus, model.probabilities[:, STATES.index("t"), STATES.index("h")])
    assert h_after_t == pytest.approx({"Austen": 0.265866, "Shakespeare": 0.322704}, abs=5e-7)
    likelihoods = {"Austen": -1_452_323.296, "Shakespeare": -1_511_151.045}
    assert by_author(corpus, model.scores(sense)) == pytest.approx(likelihoods, abs=5e-4)
    assert letter_pairs(sense).sum() == 645_861
    assert letter_pairs(sense)[model.probabilities.all(axis=0)].sum() == 638_032


def test_hapax_classic_gives_the_published_figures(article):
    corpus, sense = article
    model = fitted(Study(corpus, settings=Settings(method="hapax-classic")))
    assert (piece_counts(sense)[1] == 1).sum() == 2468
    assert len(model.shared_frequencies(sense)) == 108
    means = {"Austen": 1.161565e-05, "Shakespeare": 6.548213e-05}
    assert by_author(corpus, model.scores(sense)) == pytest.approx(means, abs=5e-12)


@pytest.mark.parametrize("method", ["markov", "hapax"])
def test_the_smoothed_methods_give_sense_and_sensibility_to_austen(article, method):
    assert nearest(*article, method=method) == "Austen"


@pytest.mark.parametrize("method", ["markov", "hapax", DEFAULT_METHOD])
def test_held_out_books_go_to_their_authors(shared, method):
    assert sum(author == named for author, named in held_out_books(shared, method)) >= 15


def test_hapax_classic_gives_every_book_to_the_author_with_least_text(shared):
    assert {named for _, named in held_out_books(shared, "hapax-classic")} == {"Doyle"}


@pytest.mark.parametrize(("method", "order", "least"), [("markov", None, 12), ("markov", 4, 12), ("hapax", None, 11)])
def test_the_disputed_federalist_papers_go_to_madison_though_hamilton_has_most_text(shared, method, order, least):
    papers = cached_texts(shared / "corpora/federalist.zip")
    corpus = Corpus(paper for paper in papers if paper.document.author in ("Hamilton", "Madison", "Jay"))
    disputed = [paper for paper in papers if paper.document.author == "disputed"]
    assert [nearest(corpus, paper, method=method, markov_order=order) for paper in disputed].count("Madison") >= least
