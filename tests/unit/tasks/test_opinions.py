from scribes import corpus_of, prose, scriptorium, text_of
from whowrote.methods import METHODS
from whowrote.settings import Settings
from whowrote.study.study import Study
from whowrote.tasks.opinions import opinions

MARKOV = Settings(method="markov")


def by_method(result):
    return {opinion.method.name: opinion for opinion in result.opinions}


def test_every_method_speaks_and_the_chosen_one_first():
    result = opinions(Study(scriptorium(), settings=Settings(method="hapax")), text_of(prose("Ben", 600, work=9)))
    assert set(by_method(result)) == set(METHODS)
    assert (result.opinions[0].method.name, result.opinions[0].summary) == ("hapax", "Most like Ben")
    assert result.agree


def test_the_published_methods_have_no_say():
    corpus = corpus_of(
        Ann=[prose("Ann", 4000, work) for work in range(2)], Ben=[prose("Ben", 250, n) for n in range(2)]
    )
    result = opinions(Study(corpus, settings=MARKOV), text_of(prose("Ann", 4000, work=9)))
    assert by_method(result)["hapax-classic"].author == "Ben"
    assert result.agree
    assert "known biases" in result.sentence


def test_disagreement_names_both_sides():
    corpus = corpus_of(Ann="banana bandana cabana panama", Ben="of it we so")
    result = opinions(Study(corpus, settings=MARKOV), text_of("bananas bandanas cabanas panamas bananas of"))
    assert not result.agree
    assert "Ann comes first by Markov chain" in result.sentence
    assert by_method(result)["hapax"].author == "Ben"


def test_a_method_with_nothing_to_score_says_so():
    result = opinions(Study(scriptorium(script="Greek"), settings=MARKOV), text_of(prose("Ben", 600, 9, "Greek")))
    classic = by_method(result)["markov-classic"]
    assert (classic.author, classic.candidates) == (None, ())
    assert "nothing to score" in classic.summary


def test_a_tie_is_called_a_tie():
    source = prose("Ann", 300)
    first = opinions(
        Study(corpus_of(Ben=source, Ann=source), settings=MARKOV), text_of(prose("Ann", 300, work=9))
    ).opinions[0]
    assert (first.author, first.summary) == (None, "A tie between Ann and Ben")
    assert [candidate.bar for candidate in first.candidates] == [1, 1]


def test_a_long_quotation_sways_no_method():
    corpus, own = scriptorium(), prose("Ben", 400, work=9)
    quoting = text_of(f"{own}\n\n{corpus.by_author['Ann'][0].document.text[:8000]}")
    heard, alone = (opinions(Study(corpus, settings=MARKOV), text).opinions for text in (quoting, text_of(own)))
    assert [opinion.author for opinion in heard] == [opinion.author for opinion in alone]
    assert heard[0].author == "Ben"
