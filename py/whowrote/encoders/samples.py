"""Texts cut into samples of about equal length, without tokenising them again."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

import numpy as np

from whowrote.cache import memoized, recall_each
from whowrote.encoders.learned import Encoder
from whowrote.encoders.views import COMMON_WORDS, SAMPLE_ENTRIES, CommonWords, Sample, samples_of_each
from whowrote.maths.arrays import Floats, Ints, gather, ranges, spread
from whowrote.maths.tally import add_up
from whowrote.parallel import in_batches
from whowrote.text.corpus import Text
from whowrote.text.tokens import Tokens

SAMPLE_WORDS = 500
_SAMPLES_KEPT = 1000  # 40 MB
_SAMPLINGS_KEPT = 2  # without a background, every edit of any text changes the common words


@memoized
def cuts(text: Text, words: int = SAMPLE_WORDS) -> Ints:
    """The tokens at which samples start, and then the number of tokens."""
    tokens = text.tokens
    count = max(round(text.words / words), 1)
    if count == 1:
        return np.array([0, len(tokens)], np.intp)
    before = tokens.words_before()
    inner = np.searchsorted(before, np.arange(1, count) * (before[-1] / count), side="right") - 1
    return np.concatenate(([0], inner, [len(tokens)])).astype(np.intp)


def sample_count(text: Text) -> int:
    return max(round(text.words / SAMPLE_WORDS), 1)


class Draw(NamedTuple):
    """Up to `most` samples of about so many `words`, spread evenly over a text."""

    text: Text
    most: int
    words: int = SAMPLE_WORDS

    @property
    def entries(self) -> float:
        """About how many it takes to count them."""
        drawn = min(self.most * self.words, self.text.words)
        return SAMPLE_ENTRIES * drawn / SAMPLE_WORDS + len(self.text.tokens)


def samples(draws: Sequence[Draw], common: CommonWords) -> list[list[Sample]]:
    return map_samples(lambda _, drawn: drawn, draws, common)


def map_samples[Value](
    function: Callable[[Draw, list[Sample]], Value],
    draws: Sequence[Draw],
    common: CommonWords,
    stage: str | None = None,
) -> list[Value]:
    """What the function makes of each draw's samples. Only a batch of them is in memory at a time."""

    def values(batch: Sequence[Draw]) -> Iterable[Value]:
        return map(function, batch, samples_of_each([_chosen(*draw) for draw in batch], common), strict=True)

    return in_batches(values, draws, [draw.entries for draw in draws], stage)


def known_samples(draws: Sequence[Draw], common: CommonWords) -> list[list[Sample]]:
    """Their texts keep them for the next fit, unless they are many."""

    def count(some: Sequence[Draw]) -> list[list[Sample]]:
        return map_samples(lambda _, drawn: drawn, some, common, "Counting habits")

    if sum(draw.most for draw in draws) > _SAMPLES_KEPT:
        return count(draws)
    return recall_each(Sample, draws, lambda draw: (draw.text.cache, (common, *draw[1:])), count, _SAMPLINGS_KEPT)


def style_vectors(text: Text, encoder: Encoder, most: int) -> Floats:
    """The learned encoder's vectors for the same samples."""
    return memoized(_style_vectors, _SAMPLINGS_KEPT)(text, encoder, min(most, sample_count(text)))


def _style_vectors(text: Text, encoder: Encoder, count: int) -> Floats:
    return encoder.vectors(*_chosen(text, count, SAMPLE_WORDS))


def _chosen(text: Text, count: int, words: int) -> tuple[Tokens, Ints]:
    """The tokens of `count` samples, and the edges between them."""
    edges, tokens = cuts(text, words), text.tokens
    if count >= len(edges) - 1:
        return tokens, edges
    kept, edges = chosen_tokens(text, count, words)
    return tokens.at(gather(tokens.starts(), kept), gather(tokens.ids, kept)), edges


def chosen_tokens(text: Text, count: int, words: int = SAMPLE_WORDS) -> tuple[Ints, Ints]:
    """The numbers of the tokens in `count` samples, and the edges between the samples among them."""
    edges = cuts(text, words)
    chosen = spread(len(edges) - 1, count)
    lengths = np.diff(edges)[chosen]
    return ranges(edges[chosen], lengths), np.concatenate(([0], np.cumsum(lengths)))


def passages(text: Text, words: int, most: int) -> list[Text]:
    """Up to `most` passages of about this length, spread over the text; all of it if it is shorter."""
    edges = cuts(text, words).tolist()
    if len(edges) == 2:
        return [text]
    return [text.with_text(text.tokens.excerpt(edges[at], edges[at + 1])) for at in spread(len(edges) - 1, most)]


def commonest_words(texts: Iterable[Text]) -> CommonWords:
    """By the root of each text's count, so that one book's hero is not taken for a common word."""
    listed = [(text.tokens.keys[text.tokens.is_word], text.tokens.counts[text.tokens.is_word]) for text in texts]
    keys, weights = add_up([(keys, np.sqrt(counts)) for keys, counts in listed])
    weights = weights.round(6)
    order = np.lexsort((keys, -weights))[:COMMON_WORDS]
    return CommonWords(keys[order[weights[order] > 2]].tobytes())
