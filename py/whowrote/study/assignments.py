"""Known texts by different authors on one set subject, as in a class."""

import numpy as np

from whowrote.cache import memoized
from whowrote.maths.arrays import Floats, Ints
from whowrote.maths.hashing import factorize
from whowrote.maths.products import inner
from whowrote.text.corpus import Corpus

_LEAST_AUTHORS = 3
_MOST_EACH, _MOST_TEXTS, _MOST_WORDS = 20, 3000, 6000  # on average, of an author and of a text
_SUBJECT_WORDS = 1000
_MOST_ASSIGNMENTS = 40
_PASSES = 3
_LEAST_SHARE = 0.5


@memoized
def assignments(corpus: Corpus) -> tuple[tuple[int, ...], ...]:
    """The texts of each assignment, by number. There are none unless most texts have one.

    An assignment has at most one text by each author, and its texts share more of their subject words than one
    author's texts do.
    """
    count, authors = len(corpus.texts), len(corpus.authors)
    if authors < _LEAST_AUTHORS or not 1.5 * authors <= count <= min(_MOST_EACH * authors, _MOST_TEXTS):
        return ()
    if sum(text.words for text in corpus.texts) > _MOST_WORDS * count:
        return ()
    vectors = _subject_vectors(corpus)
    if not vectors.size:
        return ()
    by_author: list[Ints] = [np.flatnonzero(corpus.labels == label) for label in range(authors)]
    clusters = _clustered(vectors, by_author, _mean_cosine([vectors[own] for own in by_author]))
    members = (np.flatnonzero(clusters == cluster).tolist() for cluster in range(_MOST_ASSIGNMENTS))
    found = tuple(tuple(own) for own in members if len(own) >= _LEAST_AUTHORS)
    return found if sum(map(len, found)) >= _LEAST_SHARE * count else ()


def _subject_vectors(corpus: Corpus) -> Floats:
    """Unit tf-idf vectors over the words that texts repeat, leaving out those that most texts have."""
    all_tokens = [text.tokens for text in corpus.texts]
    counts = np.concatenate([tokens.counts[tokens.is_word] for tokens in all_tokens])
    rows = np.repeat(np.arange(len(all_tokens), dtype=np.intp), [tokens.is_word.sum() for tokens in all_tokens])
    words = factorize(np.concatenate([tokens.keys[tokens.is_word] for tokens in all_tokens]))[1]
    texts_with, repeats = np.bincount(words), np.bincount(words, np.log(counts))
    rarity = np.log(len(all_tokens) / texts_with) * (texts_with > 1)
    chosen = np.argsort(-(repeats * rarity).round(9), kind="stable")[:_SUBJECT_WORDS]
    column_of = np.full(len(texts_with), -1, np.intp)
    column_of[chosen] = np.arange(len(chosen))
    kept = column_of.take(words) >= 0
    vectors = np.zeros((len(all_tokens), len(chosen)), np.float32)
    vectors[rows[kept], column_of.take(words[kept])] = np.log(counts[kept] + 0.2) * rarity.take(words[kept])
    units: Floats = vectors / np.sqrt((vectors**2).sum(axis=1, keepdims=True)).clip(1e-9)
    return units


def _mean_cosine(sets: list[Floats]) -> float:
    """Between different rows of one set."""
    total = sum(float((rows.sum(axis=0) ** 2).sum() - (rows**2).sum()) for rows in sets)
    return total / sum(len(rows) * (len(rows) - 1) for rows in sets)


def _clustered(vectors: Floats, by_author: list[Ints], least: float) -> Ints:
    """Author by author, each text joins the nearest cluster whose mean cosine is `least` or more, or starts one."""
    clusters = np.full(len(vectors), -1, np.intp)
    sums, sizes = np.zeros((_MOST_ASSIGNMENTS, vectors.shape[1]), np.float32), np.zeros(_MOST_ASSIGNMENTS, np.intp)
    for own in by_author * _PASSES:
        placed = own[clusters[own] >= 0]
        sums[clusters[placed]] -= vectors[placed]
        sizes[clusters[placed]] -= 1
        cosines = inner(vectors[own], sums) / sizes.clip(1)
        # A large cluster goes before a stray text that happens to be nearer, or an assignment would stay in pieces.
        merits = np.where((cosines >= least) & (sizes > 0), cosines * np.sqrt(sizes), 0)
        clusters[own] = -1
        while merits.any():
            row, cluster = divmod(int(merits.argmax()), _MOST_ASSIGNMENTS)
            clusters[own[row]], merits[row], merits[:, cluster] = cluster, 0, 0
        for text, cluster in zip(own[clusters[own] < 0].tolist(), np.flatnonzero(sizes == 0).tolist(), strict=False):
            clusters[text] = cluster
        placed = own[clusters[own] >= 0]
        sums[clusters[placed]] += vectors[placed]
        sizes[clusters[placed]] += 1
    return clusters
