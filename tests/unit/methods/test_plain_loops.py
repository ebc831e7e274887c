"""The vectorised Markov and hapax code against the definitions, written as plain loops."""

import math
import re
from collections import Counter
from itertools import chain, pairwise
from statistics import fmean, geometric_mean

import pytest
from hypothesis import given, strategies as st

from scribes import corpus_of, prose, text_of, untidy_texts
from whowrote.errors import WhowroteError
from whowrote.methods import fitted
from whowrote.methods.hapax import PASSAGE_TOKENS
from whowrote.settings import Settings
from whowrote.study.study import Study
from whowrote.text.rounds import equal_samples

generated = st.builds(prose, st.sampled_from(["Ann", "Ben"]), st.integers(1, 900), st.integers(0, 9))
sources = st.builds("{} {} a".format, untidy_texts, generated | untidy_texts)
cases = given(st.lists(st.lists(sources, min_size=1, max_size=2), min_size=1, max_size=3), sources)


def check(works, source, expected, **settings):
    corpus, text = corpus_of(**{f"Author{number}": texts for number, texts in enumerate(works)}), text_of(source)
    model, scores = fitted(Study(corpus, settings=Settings(**settings))), expected(corpus, text)
    if scores is None:
        with pytest.raises(WhowroteError):
            model.scores(text)
    else:
        assert model.scores(text).tolist() == pytest.approx(scores, rel=1e-9)


def spelt(tokens, first=0, stop=None):
    folded = (tokens.spell(number).replace("ς", "σ").replace("’", "'") for number in tokens.ids[first:stop])
    return [re.sub("^'", '"', token) for token in folded]


def rounds_of(corpus):
    samples = [[spelt(*span) for span in spans] for spans in equal_samples(corpus, 10**6)]
    return [samples[first : first + len(corpus.authors)] for first in range(0, len(samples), len(corpus.authors))]


def characters(tokens):
    return re.sub("([我们的]\u0301*) (?=[我们的])", r"\1", " ".join(tokens)) + " "


def events(string, order):
    padded = " " * order + string
    return [(padded[place : place + order], character) for place, character in enumerate(string)]


def witten_bell(string, order, states):
    followers = {}
    for length in range(order + 1):
        for history, character in events(string, length):
            followers.setdefault(history, Counter())[character] += 1

    def probability(history, character):
        lower = probability(history[1:], character) if history else 1 / states
        seen = followers.get(history)
        return (seen[character] + len(seen) * lower) / (seen.total() + len(seen)) if seen else lower

    return probability


def mean_mixed_logs(rows):
    return [
        fmean(column) for column in zip(*([math.log((p + fmean(row)) / 2) for p in row] for row in rows), strict=True)
    ]


@pytest.mark.parametrize("order", [1, 2, 3, 4])
@given(st.lists(st.lists(untidy_texts.map("{} a".format), min_size=1, max_size=2), min_size=1, max_size=3), sources)
def test_markov(order, works, source):
    def expected(corpus, text):
        rounds = [[characters(chain(*sample)) for sample in samples] for samples in rounds_of(corpus)]
        alphabet, string = set("".join(map("".join, rounds))), characters(spelt(text.tokens))
        if not any(character.isalnum() for character in alphabet & set(string)):
            return None
        chains = [[witten_bell(sample, order, len(alphabet) + 1) for sample in samples] for samples in rounds]
        return mean_mixed_logs([p(*event) for p in authors] for authors in chains for event in events(string, order))

    check(works, source, expected, method="markov", markov_order=order)


def placed_words(tokens):
    for place, (token, following) in enumerate(pairwise([*tokens, " "])):
        if token[0].isalnum():
            yield place, token
        if token[0] in "我们的" and following[0] in "我们的":
            yield place, token + following


@cases
def test_hapax(works, source):
    def expected(corpus, text):
        tokens = spelt(text.tokens)
        passages = [Counter() for _ in range(max(round(len(tokens) / PASSAGE_TOKENS), 1))]
        for place, word in placed_words(tokens):
            passages[place * len(passages) // len(tokens)][word] += 1
        hapaxes = [word for passage in passages for word, uses in passage.items() if uses == 1]
        rounds = [
            [Counter(word for block in sample for _, word in placed_words(block)) for sample in samples]
            for samples in rounds_of(corpus)
        ]
        rows = [[own[word] / max(own.total(), 1) for own in authors] for authors in rounds for word in hapaxes]
        return mean_mixed_logs(row for row in rows if any(row)) or None

    check(works, source, expected, method="hapax")


def pieces(text):
    return re.findall(r"\w+|[^\w\s]+", text.document.source)


def letter_pairs(text):
    return [pair for pair in pairwise(" ".join(pieces(text)).lower()) if re.fullmatch("[a-z ]+", "".join(pair))]


@cases
def test_markov_classic(works, source):
    def expected(corpus, text):
        authors = [
            Counter(pair for work in texts for pair in letter_pairs(work)) for texts in corpus.by_author.values()
        ]
        rows = [Counter(first for first, _ in counts.elements()) for counts in authors]
        used = [pair for pair in letter_pairs(text) if all(pair in counts for counts in authors)]
        scores = [
            sum(math.log(own[pair] / row[pair[0]]) for pair in used) for own, row in zip(authors, rows, strict=True)
        ]
        return scores if used else None

    check(works, source, expected, method="markov-classic")


@cases
def test_hapax_classic(works, source):
    def counted(texts):
        return Counter(piece.lower() for text in texts for piece in pieces(text))

    def expected(corpus, text):
        authors = [counted(texts) for texts in corpus.by_author.values()]
        shared = [word for word, uses in counted([text]).items() if uses == 1 and all(word in own for own in authors)]
        return [geometric_mean(own[word] / own.total() for word in shared) for own in authors] if shared else None

    check(works, source, expected, method="hapax-classic")
