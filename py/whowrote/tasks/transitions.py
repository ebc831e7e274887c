"""Which character follows which, for each author and for a questioned text."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from whowrote.cache import memoized
from whowrote.decision.ranking import leaders
from whowrote.evaluation.cross_validation import cross_validate, tested_length
from whowrote.maths.arrays import Floats
from whowrote.maths.deviations import MeanShares, row_shares
from whowrote.maths.hashing import factorize, gram_keys
from whowrote.methods.markov import chain
from whowrote.present.copying import copying_findings
from whowrote.present.transitions import pull_sentence, record_sentence
from whowrote.progress import track
from whowrote.results.transitions import Heatmap, PullMap, Record, Transitions
from whowrote.study.study import Study
from whowrote.tasks.axes import Axis
from whowrote.tasks.case import case_for
from whowrote.tasks.pairing import answer_scores, chosen_pair
from whowrote.text.corpus import Corpus, Text
from whowrote.text.pairs import Pairs

MOST_HEATMAPS = 8
_WORDS_PER_CELL = 3
_AUTHORS_KEPT = 200


def transitions(study: Study, text: Text, first: str | None = None, second: str | None = None) -> Transitions:
    """The pull map compares `first` with `second`; either one left out is the answer's nearest other author.

    Copied passages are left out. A text that is copied altogether is drawn whole, and has no pull map.
    """
    study.require_authors()
    question = study.question(text)
    case, scores = case_for(_first_order(study), question), answer_scores(study, question)
    corpus, pairs, authors = case.study.corpus, _questioned_pairs(case.text), tuple(scores)
    chosen, nearest = chosen_pair(authors, first, second), authors[:MOST_HEATMAPS]
    shown = sorted(list(dict.fromkeys([*chosen, *authors]))[:MOST_HEATMAPS], key=authors.index)
    known = {author: _known_pairs(corpus, author) for author in track([*nearest, *chosen], "Drawing heatmaps")}
    axis = Axis.of([pairs, *map(known.__getitem__, nearest)])
    mean = MeanShares(np.array([axis.counts(known[author]) for author in nearest]))
    places = {author: place for place, author in enumerate(nearest)}
    result = Transitions(
        text.document.name,
        authors,
        axis.states,
        _rounded(mean.shares, 8),
        _heatmap(None, pairs, axis, mean, None),
        tuple(_heatmap(author, known[author], axis, mean, places.get(author)) for author in shown),
        None,
        findings=copying_findings(study.corpus, question),
    )
    if len(chosen) < 2 or question.is_copied:
        return result
    pull, is_tied = _pull_map(corpus, pairs, axis, chosen)
    ahead = None if scores[chosen[0]] == scores[chosen[1]] else min(chosen, key=authors.index)
    return replace(result, pull=replace(pull, sentence=pull_sentence(result, pull, ahead, is_tied=is_tied)))


def record(study: Study, text: Text) -> Record:
    """The order-1 chain in the tests that gave the answer its error rate."""
    question = study.question(text)
    length = tested_length(case_for(study, question).text.words)
    own, answers = (cross_validate(case_for(one, question).study, length) for one in (_first_order(study), study))
    return Record(own.error_rate if own else None, record_sentence(own, answers))


def tested_transitions(study: Study, text: Text, first: str | None = None, second: str | None = None) -> Transitions:
    result = transitions(study, text, first, second)
    return replace(result, record=record(study, text)) if result.pull else result


def _first_order(study: Study) -> Study:
    return replace(study, settings=replace(study.settings, method="markov", markov_order=1))


@memoized
def _questioned_pairs(text: Text) -> Pairs:
    return Pairs.of([text])


def _known_pairs(corpus: Corpus, author: str) -> Pairs:
    return memoized(_count_pairs, _AUTHORS_KEPT)(corpus, author)


def _count_pairs(corpus: Corpus, author: str) -> Pairs:
    return Pairs.of(corpus.by_author[author])


def _heatmap(author: str | None, pairs: Pairs, axis: Axis, mean: MeanShares, place: int | None) -> Heatmap:
    counts = axis.counts(pairs)
    deviations, is_clear = mean.deviations(counts, place)
    return Heatmap(
        author,
        int(counts.sum()),
        tuple(counts.ravel().astype(np.int64).tolist()),
        _rounded(row_shares(counts), 8),
        _rounded(deviations, 2),
        tuple(is_clear.ravel().tolist()),
        pairs.commonest_words(axis.cells(pairs), axis.size, _WORDS_PER_CELL),
    )


def _pull_map(corpus: Corpus, pairs: Pairs, axis: Axis, chosen: Sequence[str]) -> tuple[PullMap, bool]:
    """The map, still without its sentence, and whether it is a tie. A pooled cell gets geometric means."""
    examples, numbers = factorize(gram_keys(pairs.points.astype(np.uint64), 2))
    weights, cells = np.bincount(numbers, pairs.weights), axis.cells(pairs).take(examples)
    logs = chain(corpus, 1).pair_log_probabilities(pairs.points[examples], pairs.points[examples + 1])
    columns = (weights, *(weights * logs[:, corpus.authors.index(author)] for author in chosen))
    counts, *sides = np.array([np.bincount(cells, column, minlength=axis.size) for column in columns], np.float64)
    pulls = sides[0] - sides[1]
    first, second = (_rounded(np.exp(side / np.maximum(counts, 1)) * (counts > 0), 8) for side in sides)
    pull = PullMap(chosen[0], chosen[1], float(pulls.sum()), "", tuple(pulls.tolist()), first, second)
    return pull, bool(leaders(np.sum(sides, axis=1)).all())


def _rounded(values: Floats, decimals: int) -> tuple[float, ...]:
    return tuple(values.ravel().round(decimals).tolist())
