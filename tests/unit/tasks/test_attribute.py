import random
import textwrap
import unicodedata
from functools import cache

import pytest
from hypothesis import given, strategies as st

import whowrote
from scribes import corpus_of, prose, scriptorium, text_of
from whowrote.assets import AssetUnavailable
from whowrote.errors import WhowroteError
from whowrote.methods import METHODS
from whowrote.settings import Settings
from whowrote.study.study import Study
from whowrote.tasks.attribute import attribute
from whowrote.text import overlap
from whowrote.text.corpus import Corpus

CORPUS = scriptorium(works=3, words=1500)
ENGLISH = "It was late when she came to the house, and he had not been there for a week, as all of them knew. "


def ask(source, corpus=CORPUS, **settings):
    return attribute(Study(corpus, [text_of(source)], settings=Settings(**settings))).results[0]


def codes(corpus, source=None):
    result = attribute(Study(corpus, [text_of(source or prose("Ann", 600, 9))]))
    return {finding.code for finding in result.findings}


def test_names_the_author_with_a_measured_error_rate():
    answer = ask(prose("Ben", 1000, 9))
    assert (answer.outcome, answer.verdict) == ("author", "Ben")
    assert sum(candidate.probability for candidate in answer.candidates) == pytest.approx(1)
    assert f"wrong for 0 of {answer.error_rate.total} held-out passages" in answer.sentence


def test_outsiders_are_not_named():
    outcomes = [ask(prose(f"Stranger {number}", 2500)).outcome for number in range(10)]
    assert outcomes.count("author") <= 1
    assert outcomes.count("none") >= 5


def test_short_texts_still_get_a_leaning():
    answer = ask(prose("Ben", 30, 9), scriptorium(works=1, words=80))
    assert (answer.outcome, answer.verdict, answer.error_rate) == ("unsure", None, None)
    assert answer.headline == f"Can’t tell: leans to {answer.candidates[0].author}"
    assert answer.advice
    assert answer.candidates[0].probability > 1 / 3


@pytest.mark.parametrize("method", [name for name in METHODS if name != "habits"])
def test_uncalibrated_methods_give_no_probability(method):
    assert {candidate.probability for candidate in ask(prose("Ben", 500, 9), method=method).candidates} == {None}


@pytest.mark.parametrize("method", ["habits", "markov"])
def test_a_tie_is_called_a_tie(method):
    answer = ask(prose("Ann", 500, 9), corpus_of(Ann=prose("Ann", 900), Twin=prose("Ann", 900)), method=method)
    assert (answer.verdict, answer.headline) == (None, "Can’t tell: a tie")


def test_a_copy_is_called_a_copy():
    answer = ask(prose("Cy", 1500, 1)[500:3500])
    assert (answer.outcome, answer.verdict, answer.overlaps[0].title) == ("copied", None, "Cy-1")


def test_a_quotation_cannot_decide_the_verdict():
    own = prose("Ben", 600, 9)
    answer = ask(f"{own} {prose('Cy', 1500, 1)}")
    assert answer.overlaps[0].words == 1500
    assert answer.candidates == ask(own).candidates


def test_one_author_needs_texts_to_compare_with():
    def offline(name):
        raise AssetUnavailable(name)

    alone = scriptorium(["Ann"], works=3)
    (answer,) = attribute(Study(alone, (text_of(prose("Ann", 1000, 9)),), assets=offline)).results
    assert (answer.outcome, answer.likelihood_ratio) == ("unsure", None)
    assert "reference authors" in answer.advice[0]

    compared = Corpus(alone.texts, scriptorium(["Ben", "Cy", "Di", "Ed"]).texts)
    own, other = (ask(prose(writer, 1000, 9), compared) for writer in ("Ann", "Ben"))
    assert [candidate.author for candidate in own.candidates] == ["Ann"]
    assert (own.verdict, other.verdict) == ("Ann", None)
    assert own.likelihood_ratio > 10 > 0.1 > other.likelihood_ratio


def test_sound_texts_raise_no_finding():
    assert codes(CORPUS) == set()


def test_each_trap_has_its_finding():
    ann, ben = ([prose(writer, 1200, work) for work in range(2)] for writer in ("Ann", "Ben"))
    assert codes(corpus_of(Ann=ann, Ben=prose("Ben", 300))) == {"too-little-text", "unequal-amounts", "one-text"}
    assert codes(corpus_of(Ann=[*ann, ann[0]], Ben=ben)) == {"duplicate"}
    assert codes(corpus_of(Ann=ann, Ben=[ben[0], ben[1] + " " + ann[0][:1500]])) == {"shared-passages"}
    assert codes(corpus_of(Ann=ann, Ben=[*ben, prose("Ben", 600, script="Greek")])) == {"different-language"}
    assert codes(CORPUS, prose("Ann", 200, 9)) == {"short-questioned"}


def test_a_text_in_another_language_gets_no_author():
    source = prose("Ann", 600, script="Greek")
    assert codes(CORPUS, source) == {"different-language"}
    assert ask(source).outcome == "unsure"


def test_goes_on_without_a_download_but_hides_no_other_failure():
    def ask_with(error):
        def fail(name):
            raise error(name)

        corpus = corpus_of(Ann=ENGLISH, Ben=ENGLISH.replace("house", "mill"))
        return attribute(Study(corpus, (text_of("It was so."),), assets=fail))

    offline = ask_with(AssetUnavailable)
    assert (offline.language, "no-reference" in {finding.code for finding in offline.findings}) == (None, True)
    with pytest.raises(OSError, match="npz"):
        ask_with(OSError)


def test_bad_input_names_the_text():
    with pytest.raises(WhowroteError, match=r"letter\.txt has no words"):
        ask("...")
    with pytest.raises(WhowroteError, match="no known texts"):
        ask("words", Corpus([]))


def test_one_unusable_text_does_not_spoil_a_batch():
    results = attribute(Study(CORPUS, [text_of("?"), text_of(prose("Cy", 900, 9))])).results
    assert [answer.verdict for answer in results] == [None, "Cy"]


def retyped(source, quotes, dash, width, form):
    source = source.replace("<", quotes[0]).replace(">", quotes[1]).replace("~", dash)
    wrapped = textwrap.fill(source, width, break_long_words=False, break_on_hyphens=False)
    return unicodedata.normalize(form, wrapped)


def test_a_mixed_batch_has_the_answers_that_its_texts_have_alone():
    own = [prose(writer, words, 9) for writer in ("Ann", "Ben", "Stranger") for words in (30, 400, 1300)]
    sources = [*own, own[1].upper(), CORPUS.texts[0].document.text, own[4].upper()]
    together = attribute(Study(CORPUS, [*map(text_of, sources)])).results
    assert together == tuple(map(ask, sources))
    assert {"author", "unsure", "copied"} <= {answer.outcome for answer in together}


def dialogue(writer, work):
    return " ".join(f"<{prose(writer, 40, (work, line))}> café~{prose(writer, 9, line)}" for line in range(6))


@cache
def answer_typed(style, order, *company):
    known = {writer: [retyped(dialogue(writer, work), *style) for work in order] for writer in ("Ann", "Ben")}
    result = whowrote.attribute(known, [*company, retyped(dialogue("Ben", 9), *style)]).results[-1]
    return result.outcome, result.sentence, result.candidates


@given(
    st.sampled_from(['""', "“”", "‘’", "''", "«»", "„“"]),
    st.sampled_from(["—", " — ", "--", " -- ", " – "]),
    st.integers(30, 200),
    st.sampled_from(["NFC", "NFD"]),
    st.randoms(use_true_random=False),
)
def test_typing_names_order_and_company_play_no_part(quotes, dash, width, form, rng: random.Random):
    plain = answer_typed(('""', "—", 10_000, "NFC"), (0, 1, 2))
    assert answer_typed((quotes, dash, width, form), tuple(rng.sample(range(3), 3)), prose("Cy", 60)) == plain

    def answer(style, order, company):
        known = {writer: [retyped(dialogue(writer, work), *style) for work in order] for writer in ("Ann", "Ben")}
        result = whowrote.attribute(known, [*company, retyped(dialogue("Ben", 9), *style)]).results[-1]
        return result.outcome, result.sentence, result.candidates

    plain = answer(('""', "—", 10_000, "NFC"), [0, 1, 2], [])
    assert answer((quotes, dash, width, form), rng.sample(range(3), 3), [prose("Cy", 60)]) == plain


def test_threads_and_a_dropped_index_change_no_answer(monkeypatch):
    def answers():
        corpus = scriptorium(works=3, words=1500)
        copying = f"{prose('Ben', 900, 9)} {corpus.texts[0].document.text[:600]}"
        first = attribute(Study(corpus, [text_of(prose(name, 1200, 8)) for name in ("Ann", "Ben", "Ann")]))
        return first.results, ask(copying, corpus)

    plain = answers()
    monkeypatch.setattr("whowrote.parallel.THREADS", 3)
    monkeypatch.setattr("whowrote.parallel._LEAST_ENTRIES", 0)
    monkeypatch.setattr(overlap, "_TOKENS_OF_A_KEPT_INDEX", 0)
    assert answers() == plain
    assert plain[1].overlaps
