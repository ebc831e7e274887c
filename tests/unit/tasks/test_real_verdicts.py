import random

import pytest

from scribes import corpus_of, text_of, texts_in
from whowrote.features.corpus import Corpus
from whowrote.settings import Settings
from whowrote.tasks.attribute import attribute
from whowrote.tasks.validate import validate


@pytest.fixture(scope="module")
def papers(shared):
    texts = texts_in(shared / "corpora/federalist.zip")
    known = [text for text in texts if text.document.author in ("Hamilton", "Madison", "Jay")]
    return known, [text for text in texts if text.document.author == "disputed"]


def test_the_disputed_papers_are_madisons(papers):
    known, disputed = papers
    answers = attribute(Corpus(known), disputed, Settings()).results
    assert [answer.candidates[0].author for answer in answers] == ["Madison"] * 12
    assert [answer.verdict for answer in answers].count("Madison") >= 9


def test_a_text_of_another_kind_does_not_go_to_whoever_has_least_text(papers, shared):
    books = texts_in(shared / "corpora/austen-twain-doyle.zip")[::3]
    passages = [text_of(" ".join(book.document.text.split()[9000:11000])) for book in books]
    assert {answer.outcome for answer in attribute(Corpus(papers[0]), passages, Settings()).results} == {"none"}


def test_shuffled_names_validate_at_chance(papers):
    known = random.Random(0).sample(papers[0], 69)
    shuffled = Corpus(
        text.relabelled(author="ABC"[at % 3], title=str(at), name=str(at)) for at, text in enumerate(known)
    )
    assert validate(shuffled, Settings()).accuracy == pytest.approx(1 / 3, abs=0.12)


def test_one_austen_novel_is_named_from_another_and_essays_are_not(shared, papers):
    books = sorted(texts_in(shared / "corpora/austen-twain-doyle.zip"), key=lambda text: text.document.name)
    austen, twain = ([text for text in books if name in text.document.author] for name in ("Austen", "Twain"))

    def middle(text, length):
        words = text.document.text.split()
        return " ".join(words[len(words) // 2 :][:length])

    corpus = corpus_of(Austen=middle(austen[0], 8000), Twain=middle(twain[0], 8000))
    answers = attribute(corpus, [text_of(middle(text, 3000)) for text in austen[1:]], Settings()).results
    assert {answer.verdict for answer in answers} == {"Austen"}
    essays = attribute(corpus, papers[1], Settings()).results
    assert [answer.verdict for answer in essays].count(None) >= 11
