import pytest

from exploring import by, corpus_texts, shelf, text
from whowrote.errors import WhowroteError
from whowrote.settings import Settings
from whowrote.study.study import Study
from whowrote.tasks.keywords import keywords
from whowrote.text.corpus import Corpus


def test_zeta_matches_a_plain_count():
    texts = shelf(3, 2, words=530)
    found = keywords(Study(Corpus(texts), settings=Settings(sample_words=100, exclude_words="e")), ["Author 1"])

    def slices(*authors):
        works = [one.document.text.split() for one in by(texts, *authors)]
        return [set(words[at : at + 100]) for words in works for at in range(0, 500, 100)]

    def share(word, side):
        return sum(word in one for one in side) / len(side)

    first, second = slices("Author 1"), slices("Author 0", "Author 2")
    zetas = {word: round(share(word, first) - share(word, second), 9) for word in set().union(*first, *second) - {"e"}}
    assert {one.word: one.zeta for one in found.preferred} == {w: z for w, z in zetas.items() if z > 0.1}
    assert {one.word: one.zeta for one in found.avoided} == {w: z for w, z in zetas.items() if z < -0.1}
    assert (found.second, found.first_slices, found.second_slices) == (("Author 0", "Author 2"), 10, 20)


def test_hamilton_prefers_upon_and_madison_whilst(shared):
    found = keywords(Study(Corpus(corpus_texts(shared, "federalist"))), ["Hamilton"], ["Madison"])
    assert found.slice_words == 3000
    assert "upon" in [one.word for one in found.preferred[:5]]
    assert "whilst" in [one.word for one in found.avoided[:30]]


def test_short_texts_get_short_slices_and_a_warning():
    found = keywords(Study(Corpus(shelf(2, 4, words=40))))
    assert (found.slice_words, found.first_slices) == (50, 3)
    assert [finding.code for finding in found.findings] == ["few-slices"]


@pytest.mark.parametrize(
    ("first", "second", "code"),
    [
        (["Z"], [], "unknown-author"),
        (["A"], ["A"], "same-author"),
        (["A", "B"], [], "too-few-authors"),
        ([], [], "too-little-text"),
    ],
)
def test_refusals(first, second, code):
    with pytest.raises(WhowroteError) as refusal:
        keywords(Study(Corpus([text("few words"), text("no more", "B")])), first, second)
    assert refusal.value.code == code
