import numpy as np
import pytest
from scipy.spatial.distance import cdist

from exploring import by, corpus_texts, prose, shelf, text
from whowrote.methods import fitted
from whowrote.settings import Settings
from whowrote.study.study import Study
from whowrote.text.corpus import Corpus


@pytest.mark.parametrize(("method", "metric"), [("delta", "cityblock"), ("cosine-delta", "cosine")])
@pytest.mark.parametrize("rule", ["mean", "nearest"])
def test_scores_match_the_definition(method, metric, rule):
    corpus, questioned = Corpus(shelf()), text(prose(1, 9))
    model = fitted(Study(corpus, settings=Settings(method, features=30, rule=rule)))
    words = [one.document.text.split() for one in (*corpus.texts, questioned)]
    rows = np.array([[one.count(word) / len(one) for word in model.table.features] for one in words])
    standard = (rows - rows[:-1].mean(axis=0)) / rows[:-1].std(axis=0, ddof=1)
    works = [standard[:-1][corpus.labels == author] for author in range(3)]
    targets = [own.mean(axis=0, keepdims=True) for own in works] if rule == "mean" else works
    expected = [cdist(standard[-1:], own, metric).min() / (30 if method == "delta" else 1) for own in targets]
    assert -model.scores(questioned) == pytest.approx(expected)


@pytest.mark.parametrize(("preset", "parts"), [(None, 8), ("stylo", 1)])
def test_with_one_text_each_the_deviations_come_from_their_parts(preset, parts):
    corpus, questioned = Corpus(shelf(2, 1, words=800)), text(prose(1, 9))
    model = fitted(Study(corpus, settings=Settings("delta", features=5, preset=preset)))

    def rates(words):
        return np.array([np.mean(np.array(words) == word) for word in model.table.features])

    known = [one.document.text.split() for one in corpus.texts]
    deviations = np.std([rates(part) for words in known for part in np.array_split(words, parts)], axis=0, ddof=1)
    expected = [np.mean(abs(rates(words) - rates(questioned.document.text.split())) / deviations) for words in known]
    assert -model.scores(questioned) == pytest.approx(expected)


@pytest.mark.parametrize("method", ["delta", "cosine-delta", "imposters"])
def test_the_disputed_federalist_papers_go_to_madison(shared, method):
    papers = corpus_texts(shared, "federalist")
    corpus = Corpus(by(papers, "Hamilton", "Madison", "Jay"))
    model = fitted(Study(corpus, settings=Settings(method)))
    assert [corpus.authors[model.scores(paper).argmax()] for paper in by(papers, "disputed")] == ["Madison"] * 12


@pytest.mark.parametrize("settings", [Settings("delta", features=100), Settings("cosine-delta")])
def test_number_64_goes_to_jay(shared, settings):
    papers = by(corpus_texts(shared, "federalist"), "Hamilton", "Madison", "Jay")
    (held_out,) = (paper for paper in papers if paper.document.title.endswith("64"))
    corpus = Corpus(paper for paper in papers if paper is not held_out)
    assert corpus.authors[fitted(Study(corpus, settings=settings)).scores(held_out).argmax()] == "Jay"
