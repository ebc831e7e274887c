"""Linear discriminant analysis of a language's sources, on the rates of the words that all of them use."""

from collections import Counter
from collections.abc import Sequence

import numpy as np

from training.writers import NOVELS, Source
from whowrote.encoders.kinds import FICTION, Kinds
from whowrote.ingest import read_text
from whowrote.text.corpus import Text
from whowrote.text.languages import counts_of
from whowrote.text.tokens import tokenize

KIND_OF = {
    NOVELS: FICTION,
    "news": "news",
    "articles": "articles",
    "tech-blogs": "articles",
    "government": "articles",
    "blogs": "blogs",
    "essays": "essays",
    "speeches": "speeches",
    "lists": "posts",
    "usenet": "posts",
    "answers": "posts",
    "comments": "posts",
    "help": "mail",
    "commits": "notes",
    "chat": "chat",
    "reviews": "reviews",
}
_WORDS, _AXES, _SHRINKAGE = 200, 8, 0.1
_WRITERS, _CHARACTERS, _LEAST_WORDS = 300, 7000, 200


def word_rates(texts: Sequence[Text]) -> dict[str, float]:
    counts: Counter[str] = Counter()
    for tokens in (text.tokens for text in texts):
        counts.update({tokens.spell(at): int(tokens.counts[at]) for at in np.flatnonzero(tokens.is_word).tolist()})
    words = sum(text.words for text in texts)
    return {word: count / words for word, count in counts.items()}


def kinds_of(sources: Sequence[Source]) -> Kinds:
    writers = [excerpts(source) for source in sources]
    rates = [word_rates(texts) for texts in writers]
    commonness = {word: sum(np.log(own.get(word, 0) + 1e-5) for own in rates) for word in rates[0]}
    words = np.unique(tokenize(" ".join(sorted(commonness, key=commonness.__getitem__)[-_WORDS:])).keys)
    profiles = [np.array([counts_of(text, words) / text.words for text in texts]) for texts in writers]
    means = np.array([own.mean(axis=0) for own in profiles])
    within = np.mean([np.cov(own.T) for own in profiles], axis=0)
    whitening = np.linalg.inv(np.linalg.cholesky(within + _SHRINKAGE * np.diag(np.diag(within)))).T
    directions = np.linalg.svd((means - means.mean(axis=0)) @ whitening, full_matrices=False)[2]
    axes = (whitening @ directions[: min(_AXES, len(sources) - 1)].T).astype(np.float32)
    usual = means.mean(axis=0)
    noise = (usual @ axes**2 - (usual @ axes) ** 2).sum()
    return Kinds(words, axes, means @ axes, [KIND_OF[source.kind] for source in sources], float(noise))


def excerpts(source: Source) -> list[Text]:
    """About a thousand words of each writer, or three such parts of each novel."""
    if source.kind == NOVELS:
        strings = [work.text[2 * at * _CHARACTERS :] for works in source.writers for work in works for at in range(3)]
    else:
        strings = ["\n\n".join(work.text for work in works) for works in source.writers[:_WRITERS]]
    texts = (Text(read_text(string[:_CHARACTERS])) for string in strings)
    return [text for text in texts if text.words >= _LEAST_WORDS]
