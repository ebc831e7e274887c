"""Which character follows which, for each author and for a questioned text."""

import numpy as np

from whowrote.cache import memoized
from whowrote.decision.ranking import leaders, nearest_first
from whowrote.maths.arrays import Floats
from whowrote.maths.hashing import factorize, gram_keys
from whowrote.methods.markov import chain
from whowrote.present.copying import copying_findings
from whowrote.progress import track
from whowrote.results.transitions import Heatmap, PullMap, Tick, Transitions
from whowrote.study.study import Study
from whowrote.tasks.axes import Axis
from whowrote.tasks.pairing import chosen_pair
from whowrote.text.corpus import Corpus, Text
from whowrote.text.pairs import Pairs

MOST_HEATMAPS = 8
_WORDS_PER_CELL = 3
# Shades follow square roots, or a few near-certain pairs such as "qu" would leave all others pale.
_LEGEND = tuple(Tick(share**0.5, f"{share:.0%}") for share in (0, 0.05, 0.25, 0.5, 1))
CAPTION = (
    "This is the Markov method’s view at order 1: how often the character of each row is followed by that of each "
    "column. ␣ is the edge of a word or punctuation mark, ∗ pools the other characters, and pairs never seen are grey."
)


def transitions(study: Study, text: Text, first: str | None = None, second: str | None = None) -> Transitions:
    """The pull map compares `first` with `second`; either one left out is the nearest other author.

    Copied passages are left out. A text that is copied altogether is drawn whole, and has no pull map.
    """
    study.require_authors()
    corpus, question = study.corpus, study.question(text)
    pairs = _questioned_pairs(text if question.is_copied else question.original)
    examples, numbers = factorize(gram_keys(pairs.points.astype(np.uint64), 2))
    counts = np.bincount(numbers, pairs.weights)
    logs = chain(corpus, 1).pair_log_probabilities(pairs.points[examples], pairs.points[examples + 1])
    logs *= counts[:, None]
    likelihoods = logs.sum(axis=0)
    authors = [corpus.authors[number] for number in nearest_first(corpus.authors, likelihoods)]
    chosen = chosen_pair(authors, first, second)
    shown = sorted(list(dict.fromkeys(chosen + authors))[:MOST_HEATMAPS], key=authors.index)
    nearest = track(authors[:MOST_HEATMAPS], "Drawing heatmaps")
    axis = Axis.of([pairs, *(_known_pairs(corpus, author) for author in nearest)])
    pull = None
    if len(chosen) == 2 and not question.is_copied:
        cells = axis.cells(pairs).take(examples)
        columns = (counts, *(logs[:, corpus.authors.index(author)] for author in chosen))
        by_cell = np.array([np.bincount(cells, column, minlength=axis.size) for column in columns], np.float64)
        pull = _pull_map(chosen, *by_cell)
    part = f" {len(shown)} of the {len(authors)} authors are shown." if len(shown) < len(authors) else ""
    return Transitions(
        text.document.name,
        CAPTION + part,
        tuple(authors),
        axis.states,
        _LEGEND,
        _heatmap(None, pairs, axis),
        tuple(_heatmap(author, _known_pairs(corpus, author), axis) for author in shown),
        pull,
        copying_findings(corpus, question),
    )


@memoized
def _questioned_pairs(text: Text) -> Pairs:
    return Pairs.of([text])


@memoized
def _known_pairs(corpus: Corpus, author: str) -> Pairs:
    return Pairs.of(corpus.by_author[author])


def _heatmap(author: str | None, pairs: Pairs, axis: Axis) -> Heatmap:
    cells = axis.cells(pairs)
    counts = np.bincount(cells, pairs.weights, minlength=axis.size).reshape(len(axis.states), -1)
    probabilities = (counts / np.maximum(counts.sum(axis=1, keepdims=True), 1)).ravel()
    return Heatmap(
        author,
        int(counts.sum()),
        tuple(counts.ravel().astype(np.int64).tolist()),
        _rounded(probabilities, 8),
        _rounded(np.sqrt(probabilities), 3),
        pairs.commonest_words(cells, axis.size, _WORDS_PER_CELL),
    )


def _pull_map(chosen: list[str], counts: Floats, first_logs: Floats, second_logs: Floats) -> PullMap:
    """From each cell's count and its log-likelihood under either author. A pooled cell gets geometric means."""
    first, second = chosen
    tied = leaders(np.array([first_logs.sum(), second_logs.sum()])).all()
    pulls = first_logs - second_logs
    difference, largest = float(pulls.sum()), max(float(np.abs(pulls).max()), 1e-9)
    balance = (
        f"Taken together, the pairs favour neither {first} nor {second}."
        if tied
        else f"Taken together, the pairs favour {first if difference > 0 else second}: the log-likelihoods under "
        f"{first} and {second} differ by {abs(difference):,.1f}."
    )
    first_probabilities, second_probabilities = (
        _rounded(np.exp(logs / np.maximum(counts, 1)) * (counts > 0), 8) for logs in (first_logs, second_logs)
    )
    return PullMap(
        first,
        second,
        difference,
        balance,
        tuple(pulls.tolist()),
        _rounded(np.sign(pulls) * np.sqrt(np.abs(pulls) / largest), 3),
        first_probabilities,
        second_probabilities,
        tuple(Tick(shade, _signed(shade * abs(shade) * largest)) for shade in (-1.0, -0.5, 0.0, 0.5, 1.0)),
    )


def _rounded(values: Floats, decimals: int) -> tuple[float, ...]:
    return tuple(values.round(decimals).tolist())


def _signed(pull: float) -> str:
    if abs(pull) < 1e-6:
        return "0"
    return (f"{pull:+,.0f}" if abs(pull) >= 10 else f"{pull:+.2g}").replace("-", "−")
