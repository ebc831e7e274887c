import re
from collections import Counter

import numpy as np
import pytest
from hypothesis import given, strategies as st

import whowrote
from exploring import prose, shelf, text
from whowrote.methods import fitted
from whowrote.results.exploration import FrequencyTable, Item
from whowrote.settings import CHOICES, Settings
from whowrote.study.study import Study
from whowrote.text.corpus import Corpus
from whowrote.text.frequencies import frequencies

PIECES = [*"'’^- .2\n", "--", "don", "T", "s", "ll", "ve", "é", "я", "a"]


def counted(source, **settings):
    document = whowrote.read_text(source, clean=False)
    table = whowrote.frequencies(document, **settings)
    return dict(zip(table.features, table.values[0], strict=True)), [finding.code for finding in table.findings]


def plainly(source, language):
    """stylo's steps, one after another."""
    source, kept = source.lower(), {"English": "", "English.contr": "^", "English.all": "^-"}[language]
    if kept:
        source = re.sub(r"([^\W\d_])'(t|s|d|m|ll|ve|em|im|re)\b", r"\1^\2", source)
        source = re.sub("-{2,5}", " -- ", source)
    return [word for word in re.split(f"[^a-zéя{kept}]+", source) if word.strip("-")]


@given(st.lists(st.sampled_from(PIECES), max_size=40).map("".join), st.sampled_from(CHOICES["stylo_language"]))
def test_words_are_parted_by_stylos_rules(source, language):
    source = f"a {source} shouldn't've"
    words = Counter(plainly(source, language))
    table = frequencies([text("a").with_text(source)], Settings(preset="stylo", stylo_language=language), 100)
    expected = {word: 100 * count / words.total() for word, count in words.items()}
    assert dict(zip(table.features, table.values[0], strict=True)) == pytest.approx(expected)


def test_the_preset_keeps_contractions_and_hyphens_also_in_samples():
    source = "Don't go--it's well-known - o'clock. " * 20
    expected = ["clock", "don^t", "go", "it^s", "o", "well-known"]
    assert sorted(counted(source, preset="stylo")[0]) == expected
    assert sorted(counted(source, preset="stylo", sample_words=60)[0]) == expected


@pytest.mark.parametrize("listed", ["don^t", "don't", "Don’t"])
@pytest.mark.parametrize(("preset", "name"), [("stylo", "don^t"), (None, "don't")])
def test_a_listed_contraction_stays_whole(listed, preset, name):
    assert counted("I don't know Don", preset=preset, word_list=listed)[0] == {name: 25}


def test_an_entry_that_comes_apart_is_named_and_excludes_nothing():
    found, codes = counted("well, it is well-known", exclude_words="well-known it")
    assert sorted(found) == ["is", "known", "well"]
    assert "split-words" in codes


def test_character_grams_have_stylos_names():
    assert sorted(counted("The, o", preset="stylo", unit="characters", ngram=3)[0]) == ["e   o", "h e  ", "t h e"]


def test_classify_culls_over_both_tables():
    def table(**rows):
        return FrequencyTable(tuple(Item(name, "x", name) for name in rows), ("a", "b", "c"), tuple(rows.values()))

    known, questioned = table(A=(1, 2, 3), B=(2, 1, 1)), table(Q=(1, 2, 0))
    assert "the 2 commonest" in whowrote.classify(known, questioned, culling=100, preset="stylo").basis
    assert "the 3 commonest" in whowrote.classify(known, questioned, culling=100).basis


def test_imposters_take_z_scores_from_each_rounds_texts():
    corpus, questioned = Corpus(shelf(4, 2, words=80)), text(prose(7, 0, 80))
    model = fitted(Study(corpus, settings=Settings("imposters", preset="stylo")))
    table, labels = model.delta.table, corpus.labels
    order = np.argsort(labels, kind="stable")
    varying = np.ptp(table.values, axis=0) > 0
    rows, asked, labels = table.values[order][:, varying], table.rows_for([questioned])[:, varying], labels[order]
    wins = np.zeros(4)
    for candidate in range(4):
        for columns, shuffle in zip(model.columns, model.orders, strict=True):
            present = [*np.flatnonzero(labels == candidate), *[row for row in shuffle if labels[row] != candidate][:3]]
            values = np.concatenate((rows[present], asked))[:, columns]
            values = values[:, np.ptp(values, axis=0) > 0]
            distances = np.abs((values[:-1] - values[-1]) / values.std(axis=0, ddof=1)).mean(axis=1)
            wins[candidate] += labels[present[distances.argmin()]] == candidate
    assert model.scores(questioned) == pytest.approx(wins / 100)
    assert np.ptp(wins) > 0
