"""The difference between two authors' scores, shared out among the tokens of a text."""

import numpy as np

from whowrote.encoders.views import VIEWS, samples_between, streams, view_keys
from whowrote.maths.arrays import Floats, Ints
from whowrote.methods.habits.ngram_ridge import NgramRidge
from whowrote.methods.protocol import Contributions
from whowrote.progress import track
from whowrote.text.tokens import Tokens

PHRASE_SIZES = (2, 3)
ENDING_SIZES = (2, 3, 4)


def contributions(model: NgramRidge, tokens: Tokens, edges: Ints, first: int, second: int) -> Contributions:
    """For the mean of the samples between these edges."""
    count = len(tokens)
    shares = np.full(count, float(model.ridge.intercept[first] - model.ridge.intercept[second]) / count)
    phrases: dict[int, Floats] = {size: np.zeros(count) for size in PHRASE_SIZES}
    endings: dict[int, Floats] = {size: np.zeros(count) for size in ENDING_SIZES}
    symbols = streams(tokens, model.common)
    keys = [*view_keys(symbols)]
    bounds = [symbols[view.stream].firsts.take(edges).tolist() for view in VIEWS]
    places = {name: stream.places() for name, stream in symbols.items()}
    contrast = model.weights[:, first].astype(np.float64) - model.weights[:, second]
    for view, grams in zip(VIEWS, _gram_contributions(model, tokens, edges, contrast, keys, bounds), strict=True):
        stream = symbols[view.stream]
        if not len(grams):
            continue
        by_symbol = np.convolve(grams, np.full(view.size, 1 / view.size))
        shares += np.bincount(places[view.stream], by_symbol, count)
        if view.stream == "letters":
            # A token's letters follow its own space, and an ending takes in the next token's.
            closing = np.flatnonzero(stream.symbols[view.size - 1 :] == ord(" "))
            for size in ENDING_SIZES:
                if view.size <= size + 1:
                    endings[size] += np.bincount(places["letters"].take(closing), grams.take(closing), count)
        elif view.stream != "punctuation" and view.size in phrases:
            phrases[view.size][: len(grams)] += grams
    return Contributions(tokens, shares, phrases, endings, model.common.holds(tokens))


def _gram_contributions(
    model: NgramRidge, tokens: Tokens, edges: Ints, contrast: Floats, keys: list[Ints], bounds: list[list[int]]
) -> list[Floats]:
    """For each view, each n-gram's equal share of what its feature adds in its sample."""
    vocabulary = model.space.vocabulary
    samples = samples_between(tokens, edges, model.common)
    grams: list[Floats] = [np.zeros(len(own)) for own in keys]
    slots = np.zeros(len(vocabulary), np.intp)
    for number, sample in enumerate(track(samples, "Weighing each word")):
        columns, values = vocabulary.vector(sample)
        slots[columns] = np.arange(len(columns))
        parts = [own[at[number] : at[number + 1]] for own, at in zip(keys, bounds, strict=True)]
        found, places = vocabulary.keys.find(np.concatenate(parts))
        features = slots.take(places)
        each = values * contrast.take(columns) / (np.bincount(features, minlength=len(columns)) * len(samples))
        flat = np.zeros(sum(map(len, parts)))
        flat[found] = each.take(features)
        start = 0
        for own, at, part in zip(grams, bounds, parts, strict=True):
            own[at[number] : at[number] + len(part)] = flat[start : start + len(part)]
            start += len(part)
    return grams
