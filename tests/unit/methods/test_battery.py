"""What every method must do."""

import numpy as np
import pytest

from scribes import SCRIPTS, by_author, corpus_of, prose, scriptorium, text_of
from whowrote.decision.ranking import leaders
from whowrote.errors import WhowroteError
from whowrote.methods import METHODS, PUBLISHED, method_named
from whowrote.settings import DEFAULT_METHOD, Settings
from whowrote.study.study import Study
from whowrote.text.corpus import Corpus

every_method = pytest.mark.parametrize("name", METHODS)
modern_methods = pytest.mark.parametrize("name", [name for name in METHODS if METHODS[name] not in PUBLISHED])
pytestmark = pytest.mark.filterwarnings("error::RuntimeWarning")


def fit(name, corpus):
    return METHODS[name].fit(Study(corpus, settings=Settings(method=name)))


def assert_scored_or_refused(name, corpus, text):
    try:
        scores = fit(name, corpus).scores(text)
    except WhowroteError as refusal:
        assert refusal.message.endswith(".")
        assert "\n" not in refusal.message
    else:
        assert scores.shape == (len(corpus.authors),)
        assert np.isfinite(scores).all()


def test_the_default_is_listed_first():
    assert next(iter(METHODS)) == DEFAULT_METHOD


def test_an_unknown_name_is_refused_with_the_choices():
    with pytest.raises(WhowroteError, match="markov-classic"):
        method_named("marcov")


def test_the_published_methods_name_their_bias():
    assert all("text" in method.info.caveat for method in PUBLISHED)


@every_method
def test_gives_each_author_a_finite_score(name):
    scores = fit(name, scriptorium()).scores(text_of(prose("Ann", 400, work=9)))
    assert scores.shape == (3,)
    assert np.isfinite(scores).all()


@modern_methods
@pytest.mark.parametrize("script", SCRIPTS)
def test_finds_the_writer_in_any_script(name, script):
    corpus = scriptorium(script=script)
    model = fit(name, corpus)
    for writer in corpus.authors:
        assert corpus.authors[model.scores(text_of(prose(writer, 600, 9, script))).argmax()] == writer


@every_method
def test_a_text_scores_the_same_alone_and_in_a_batch(name):
    alone = fit(name, scriptorium()).scores(text_of(prose("Ben", 300, work=9)))
    model = fit(name, scriptorium())
    model.scores(text_of(prose("Stranger", 900) + " Жук 我们"))
    assert model.scores(text_of(prose("Ben", 300, work=9))).tolist() == alone.tolist()


@every_method
def test_names_and_order_of_files_play_no_part(name):
    corpus, source = scriptorium(works=3), prose("Cy", 300, work=9)
    aliases = {"Ann": "Zoe", "Ben": "Abe", "Cy": "Max"}
    renamed = Corpus(
        text_of(text.document.source, aliases[text.document.author], f"{number}.txt")
        for number, text in enumerate(reversed(corpus.texts))
    )
    before = by_author(corpus, fit(name, corpus).scores(text_of(source)))
    after = by_author(renamed, fit(name, renamed).scores(text_of(source, "Zoe", "Zoe_letter.txt")))
    assert after == {aliases[author]: score for author, score in before.items()}


@modern_methods
def test_typography_plays_no_part(name):
    model, source = fit(name, scriptorium()), prose("Ann", 300, work=9)
    plain = model.scores(text_of(f'"{source}" she\'d said'))
    typeset = model.scores(text_of("“" + source.replace(", ", ",\r\n") + "”  she’d said"))
    assert typeset == pytest.approx(plain, rel=1e-9)


@modern_methods
def test_spaces_between_chinese_words_play_no_part(name):
    model, source = fit(name, scriptorium(script="Chinese")), prose("Ann", 300, 9, "Chinese")
    spaced = " ".join(source[start : start + 2] for start in range(0, len(source), 2))
    assert model.scores(text_of(spaced)) == pytest.approx(model.scores(text_of(source)), rel=1e-9)


@every_method
def test_authors_with_the_same_text_tie(name):
    same = [prose("Ann", 500, work) for work in range(2)]
    corpus = corpus_of(Ann=same, Twin=same, Ben=[prose("Ben", 500, work) for work in range(2)])
    scores = by_author(corpus, fit(name, corpus).scores(text_of(prose("Ann", 400, work=9))))
    assert leaders(np.array([scores["Ann"], scores["Twin"]])).all()


@every_method
@pytest.mark.parametrize("works", [1, 3])
def test_one_author_is_scored_or_refused(name, works):
    assert_scored_or_refused(name, scriptorium(["Ann"], works), text_of(prose("Ann", 300, work=9)))


@every_method
@pytest.mark.parametrize(
    "source", ["", "?!", "a", "the the the", "1984", "Жук жужжит.", "我", "x" * 5000], ids=range(8)
)
def test_odd_texts_are_scored_or_refused(name, source):
    assert_scored_or_refused(name, scriptorium(words=200), text_of(source))
    if source:
        assert_scored_or_refused(name, corpus_of(Ann=source, Ben="the cat sat"), text_of("a cat, the end"))
        assert_scored_or_refused(name, corpus_of(Ann=source, Ben=source), text_of(source))


@pytest.mark.parametrize("name", ["markov", "hapax", "markov-classic", "hapax-classic"])
def test_a_text_in_another_script_is_refused_by_name(name):
    with pytest.raises(WhowroteError, match=r"^letter\.txt .*nothing to score") as refusal:
        fit(name, scriptorium()).scores(text_of(prose("Ann", 300, script="Greek").replace(";", "")))
    assert refusal.value.code == "nothing-in-common"
